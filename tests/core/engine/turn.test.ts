import { expect, test } from 'vitest';
import { eventsSeenBy, movesSeenBy } from '../../../core/engine/secrecy.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { battleRoyale } from '../../../core/games/battle-royale/index.ts';
import { lastStanding, rankByScore } from '../../../core/index.ts';

const attack = (target) => ({ type: 'attack', target });
const resign = (...seats) => seats.map((seat) => ({ seat, reason: 'resigned' }));

/** Plays the turns in order, and returns the last. */
function play(seats, turns, game = battleRoyale) {
  const scenario = { game, seats, options: game.schemas.options.parse({}), seed: 'ab'.repeat(32) };
  const next = (last, { sealed = [], ...orders }, index) =>
    playTurn(scenario, last.state, { turn: index + 1, sealed: new Map(sealed), ...orders });
  return turns.reduce(next, setUp(scenario));
}

test('moves are recorded in seat order, each with its source', () => {
  expect(play(3, [{ sealed: [[2, attack(0)]], bots: [1, 2] }]).moves).toEqual([
    { seat: 0, move: { type: 'defend' }, source: 'default' },
    { seat: 1, move: expect.any(Object), source: 'bot' },
    { seat: 2, move: attack(0), source: 'player' },
  ]);
});

test('a seat with nothing to decide gets no move', () => {
  const { moves, toMove } = play(3, [{}], { ...battleRoyale, toMove: () => [2, 0] });
  expect([moves.map(({ seat }) => seat), toMove]).toEqual([
    [0, 2],
    [0, 2],
  ]);
});

test("a removed player's move does not run", () => {
  const { moves, state, playing } = play(3, [{ sealed: [[2, attack(0)]], removed: resign(2) }]);
  expect(moves.map(({ seat }) => seat)).toEqual([0, 1]);
  expect(playing).toEqual([0, 1]);
  expect(state.fighters[0].health).toBe(20);
});

test('the one player left wins at once, with the sealed move recorded but not played', () => {
  const { result, moves, state, toMove } = play(2, [{ sealed: [[0, attack(1)]], removed: resign(1) }]);
  expect(result).toMatchObject({ winners: [0], ranks: [1, 2] });
  expect(moves).toEqual([{ seat: 0, move: attack(1), source: 'player' }]);
  expect([state.fighters[0].fatigue, toMove]).toEqual([0, []]);
});

test('if all who remain go together, they draw', () => {
  expect(play(3, [{ removed: resign(1) }, { removed: resign(2, 0) }]).result).toMatchObject({
    ranks: [1, 3, 1],
    draw: true,
  });
});

test('an agreed draw plays no move, and keeps the order of those who were out', () => {
  const last = play(4, [{ removed: resign(0) }, { removed: resign(3) }, { draw: true, sealed: [[1, attack(2)]] }]);
  expect(last).toMatchObject({ moves: [], events: [], toMove: [] });
  expect(last.result).toEqual({ ranks: [4, 1, 1, 3], winners: [], draw: true, reason: 'agreed-draw' });
});

test('a player who resigns as the others agree to a draw has no share in it', () => {
  expect(play(4, [{ removed: resign(0) }, { draw: true, removed: resign(2) }]).result.ranks).toEqual([4, 1, 3, 1]);
});

test("a bot's illegal move is never played", () => {
  expect(() => play(2, [{ bots: [0] }], { ...battleRoyale, bot: () => attack(0) })).toThrow('chose an illegal move');
});

test('a rank is 1 plus the number who did better', () => {
  expect(rankByScore([5, 9, 5, 1], 'points')).toEqual({
    ranks: [2, 1, 2, 4],
    winners: [1],
    draw: false,
    reason: 'points',
  });
  expect(lastStanding([null, 3, null])).toBeNull();
  expect(lastStanding([3, 3, 1])).toMatchObject({ ranks: [1, 1, 3], winners: [], draw: true });
});

test("players see their own moves, and others' moves and events only as the game allows", () => {
  const game = { viewMove: () => null, viewEvent: (event, viewer) => (event.to === viewer ? event : null) };
  const moves = [0, 1].map((seat) => ({ seat, move: 'pass', source: 'player' }));
  expect(movesSeenBy(game, { moves }, 1).map(({ move }) => move)).toEqual([null, 'pass']);
  expect(eventsSeenBy(game, { events: [{ to: 0 }, { to: 1 }] }, 1)).toEqual([{ to: 1 }]);
});
