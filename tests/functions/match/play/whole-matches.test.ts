import { expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { builtInGames } from '../../../../core/games/index.ts';
import { loadGames } from '../../../../functions/packaging/game-file.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { expectToFit } from '../../../support/openapi.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

/** Everyone picks a legal move at the same moment, until the end. */
async function playOut({ id, path, players }, check = () => {}) {
  for (let match = await players[0].view(id); ; match = await players[0].view(id)) {
    check(match);
    if (match.status !== 'active') return match;
    const movers = match.players.filter(({ toMove, bot }) => toMove && !bot);
    await Promise.all(
      movers.map(async ({ seat }) => {
        const { turn, items } = ok(await players[seat].get(`${path}/legal-moves`));
        ok(await players[seat].move(id, turn, items.at(-1 - ((seat + turn) % Math.min(3, items.length)))));
      }),
    );
  }
}

test.each([
  ['battle-royale', 10, 'BattleRoyale'],
  ['turn-royale', 4, 'TurnRoyale'],
  ['dice-combat', 3, 'DiceCombat'],
  ['dice-combat', 1, 'DiceCombat'],
])('%s with %i players plays to its end, and its replay verifies', async (game, seats, schema) => {
  const world = await createWorld();
  const match = await world.match({ game, seats });
  expect(outcome(await world.anyone.get(`${match.path}/replay`))).toBe('409 match-not-finished');

  const end = await playOut(match, ({ state, lastTurn }) => {
    expectToFit(['components', 'schemas', `${schema}View`], state);
    for (const event of lastTurn.events) expectToFit(['components', 'schemas', `${schema}Event`], event);
  });

  expect(end).toMatchObject({ status: 'finished', deadline: null, turn: end.lastTurn.turn });
  const replay = ok(await world.anyone.get(`${match.path}/replay`));
  expect(replay).toMatchObject({ seed: end.seed, result: end.result });
  expect(verifyReplay(replay, builtInGames)).toMatchObject({ valid: true });
  expect(world.logs).toEqual([]);
});

test("the guide's game plays over HTTP, and each hand stays with its player", async () => {
  const { current: games } = await loadGames('examples/high-card.ts');
  const world = await createWorld({ games });
  const match = await world.match({ game: 'high-card', seats: 3 });
  const deals = async (caller) => ok(await caller.get(`${match.path}/turns/0`)).events.map(({ seat }) => seat);

  expect(await Promise.all([...match.players, world.anyone].map(deals))).toEqual([[0], [1], [2], []]);
  const hands = await Promise.all(match.players.map(async (player) => (await player.view(match.id)).state.hand));
  expect((await world.anyone.view(match.id)).state.hand).toEqual([]);

  expect((await playOut(match)).status).toBe('finished');
  const replay = ok(await world.anyone.get(`${match.path}/replay`));
  expect(replay.turns[0].events.map(({ hand }) => hand)).toEqual(hands);
  expect(verifyReplay(replay, games)).toMatchObject({ valid: true });
});

test('a move that the game keeps private is null for everyone but its player, and whole in the replay', async () => {
  const world = await createWorld(withWords({ ...words, viewMove: () => null, view: () => ({}) }));
  const { id, path, players } = await world.match({ game: 'words', options: { turns: 1 } });
  ok(await players[0].move(id, 1, say('mine')));
  ok(await players[1].move(id, 1, say('theirs')));

  const moves = (turn) => turn.moves.map(({ move }) => move);
  expect(moves((await players[0].view(id)).lastTurn)).toEqual([say('mine'), null]);
  expect(moves(ok(await world.anyone.get(`${path}/turns`)).items[1])).toEqual([null, null]);
  expect(moves(ok(await world.anyone.get(`${path}/replay`)).turns[1])).toEqual([say('mine'), say('theirs')]);
});

test('bots take the last seats, are always ready, and move when the humans have', async () => {
  const world = await createWorld();
  const { id, players } = await world.match({ seats: 3, bots: 2 });
  expect((await players[0].view(id)).players).toMatchObject([
    { bot: false, ready: false },
    { seat: 1, bot: true, playerId: null, ready: true },
    { seat: 2, bot: true, playerId: null, ready: true },
  ]);
  ok(await players[0].move(id, 1, { type: 'defend' }));
  expect((await players[0].view(id)).lastTurn.moves.map(({ source }) => source)).toEqual(['player', 'bot', 'bot']);
});

test.each(['when-ready', 'at-deadline'])(
  'a match with only bots left plays itself out with no time passing (%s)',
  async (resolve) => {
    const world = await createWorld(withWords());
    const { id, path, players } = await world.match({
      game: 'words',
      seats: 3,
      bots: 2,
      resolve,
      options: { turns: 120 },
    });
    expect(ok(await players[0].post(`${path}/resign`)).status).toBe('active');
    await world.deliver();
    expect(await world.anyone.view(id)).toMatchObject({ status: 'finished', turn: 120 });
  },
);

test('a practice match with a chosen seed goes the same way every time', async () => {
  const world = await createWorld();
  const play = async () => {
    const match = await world.match({ seats: 3, bots: 2, seed: 'AB'.repeat(32) });
    await playOut(match);
    const { turns, seed } = ok(await world.anyone.get(`${match.path}/replay`));
    return { seed, turns: turns.map(({ moves, events, state }) => ({ moves, events, state })) };
  };
  const first = await play();
  expect(first.seed).toBe('ab'.repeat(32));
  expect(await play()).toEqual(first);
});

test('pieces that swap or meet end the same in any order of submission', async () => {
  const { turnRoyale } = await import('../../../../core/games/turn-royale/index.ts');
  const places = [
    [4, 5],
    [5, 5],
    [4, 2],
    [6, 2],
  ];
  const setup = (options, seats, dice) => {
    const { state } = turnRoyale.setup({ ...options, startPips: 0, pipsPerTurn: 0 }, seats, dice);
    const players = state.players.map((player, seat) => ({
      ...player,
      x: places[seat][0],
      y: places[seat][1],
      rightOfWay: false,
    }));
    return { state: { ...state, players }, events: [] };
  };
  const world = await createWorld({ games: [{ ...turnRoyale, setup }] });
  for (const order of [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
    [1, 3, 0, 2],
  ]) {
    const { id, players } = await world.match({ game: 'turn-royale', seats: 4 });
    for (const seat of order) ok(await players[seat].move(id, 1, { steps: [seat % 2 ? 'left' : 'right'] }));
    const { state, turn } = await world.anyone.view(id);
    expect([turn, state.players.map(({ x, y }) => [x, y])]).toEqual([2, places]);
  }
});

test('when the last two die together, the match and its replay say draw', async () => {
  const world = await createWorld();
  const { id, path, players } = await world.match({ options: { endurance: 3 } });
  ok(await players[0].move(id, 1, { type: 'attack', target: 1 }));
  ok(await players[1].move(id, 1, { type: 'attack', target: 0 }));

  const draw = { ranks: [1, 1], winners: [], draw: true };
  expect((await world.anyone.view(id)).result).toMatchObject(draw);
  const replay = ok(await world.anyone.get(`${path}/replay`));
  expect(replay.result).toMatchObject(draw);
  expect(verifyReplay(replay, builtInGames)).toMatchObject({ valid: true });
});
