import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { commitmentOf } from '../../../core/engine/dice.ts';
import { battleRoyaleV1 as battleRoyale } from '../../../core/games/battle-royale/index.ts';
import { builtInGames, verifyReplay } from '../../../core/index.ts';
import highCard from '../../../examples/high-card.ts';
import { pinPath, recordMatch } from '../../../scripts/pins.ts';

// Seats 0 and 2 are bots. Seats 1 and 3 miss turn 2, and seat 3 resigns in turn 3.
const text = readFileSync(pinPath(battleRoyale), 'utf8');
const pin = JSON.parse(text);
const LAST = pin.turns.length - 1;
const OTHER_SEED = 'ee'.repeat(32);
const isContest = (event) => event.type === 'contest';
const CONTEST = pin.turns.findIndex(({ events }) => events.some(isContest));

function verifyAfter(change, games = builtInGames) {
  const replay = JSON.parse(text);
  change(replay);
  return verifyReplay(replay, games);
}

const set = (object, fields) => Object.assign(object, fields);
const otherThan = ({ type }) => ({ type: type === 'reach' ? 'defend' : 'reach' });

test('a true replay verifies', () => {
  expect(verifyReplay(pin, builtInGames)).toMatchObject({ valid: true, turns: LAST, result: pin.result });
  expect(verifyReplay(recordMatch(highCard), [highCard]).valid).toBe(true);
});

test('the order of keys does not matter', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(verifyReplay(JSON.parse(text, reversed), builtInGames).valid).toBe(true);
});

test('times may be spelled another way', () => {
  expect(verifyAfter((r) => set(r.turns[1], { resolvedAt: '2000-01-01 05:30:00+05:30' })).valid).toBe(true);
});

test('a bot may have stood in for a player', () => {
  expect(verifyAfter((r) => set(r.turns[1].moves[1], { source: 'bot' })).valid).toBe(true);
});

test('a replay needs no bot', () => {
  expect(verifyReplay(pin, [{ ...battleRoyale, bot: undefined }]).valid).toBe(true);
});

test('a replay runs on its own rules version, though a newer one is listed', () => {
  const changed = { ...battleRoyale, defaultMove: () => ({ type: 'reach' }) };
  expect(verifyReplay(pin, [{ ...changed, rulesVersion: 2 }, battleRoyale]).valid).toBe(true);
  expect(verifyReplay(pin, [changed])).toMatchObject({ valid: false, turn: 2 });
});

test('an agreed draw verifies, but not with moves played in it', () => {
  const drawIn2 = (moves) => (replay) => {
    replay.turns.splice(2, LAST, { ...replay.turns[1], turn: 2, trigger: 'draw', moves, events: [] });
    replay.result = { ranks: [1, 1, 1, 1], winners: [], draw: true, reason: 'agreed-draw' };
  };
  expect(verifyAfter(drawIn2([]))).toMatchObject({ valid: true, turns: 2 });
  expect(verifyAfter(drawIn2(pin.turns[1].moves))).toMatchObject({ valid: false, turn: 2 });
});

// biome-ignore format: a table
test.each([
  ['a changed seed', 0, /commitment/, (r) => set(r, { seed: OTHER_SEED })],
  ['a changed seed with a commitment to match', 0, /at events/, (r) => set(r, { seed: OTHER_SEED, seedCommitment: commitmentOf(OTHER_SEED) })],
  ['changed options', 0, /health/, (r) => set(r.options, { endurance: 21 })],
  ['impossible options', 0, /options\.endurance/, (r) => set(r.options, { endurance: 0 })],
  ['a dropped player', 0, /each of the 4 seats/, (r) => r.players.pop()],
  ['a move in the set-up', 0, /at moves/, (r) => set(r.turns[0], { moves: r.turns[1].moves })],
  ['a changed move', 1, /the rules give/, (r) => set(r.turns[1].moves[1], { move: otherThan(r.turns[1].moves[1].move) })],
  ["a changed bot's move", 4, /the rules give/, (r) => set(r.turns[4].moves[0], { move: otherThan(r.turns[4].moves[0].move) })],
  ['a move relabelled default', 1, /default move/, (r) => set(r.turns[1].moves[1], { source: 'default' })],
  ['a default move that is not the default', 2, /at moves\.1\.move/, (r) => set(r.turns[2].moves[1], { move: { type: 'reach' } })],
  ["a bot's move relabelled a player's", 1, /seat 0 is a bot's/, (r) => set(r.turns[1].moves[0], { source: 'player' })],
  ['an illegal move', 1, /illegal.*another living/, (r) => set(r.turns[1].moves[1], { move: { type: 'attack', target: 1 } })],
  ['a move with junk in it', 1, /illegal.*junk/, (r) => set(r.turns[1].moves[1].move, { junk: 1 })],
  ['a hidden move', 1, /illegal/, (r) => set(r.turns[1].moves[1], { move: null })],
  ['a move by a seat that has left', 4, /seat 3 has a move/, (r) => r.turns[4].moves.push(r.turns[1].moves[3])],
  ['a doubled move', 1, /at moves\.4/, (r) => r.turns[1].moves.push(r.turns[1].moves[3])],
  ['a dropped move', 2, /at moves\.3/, (r) => r.turns[2].moves.pop()],
  ['a changed roll', CONTEST, /rolls\.0\.0\.dice/, (r) => r.turns[CONTEST].events.find(isContest).rolls[0][0].dice.fill(7)],
  ['a dropped event', 4, /at events/, (r) => r.turns[4].events.pop()],
  ['a changed state', 4, /state\.players\.0\.health/, (r) => r.turns[4].state.players[0].health++],
  ['an addition to the state', 4, /state\.extra/, (r) => set(r.turns[4].state, { extra: 1 })],
  ['a dropped removal', 3, /at moves\.3/, (r) => r.turns[3].removed.pop()],
  ['an added removal', 1, /at moves/, (r) => set(r.turns[1], { removed: r.turns[3].removed })],
  ['a second removal of one seat', 4, /was not playing/, (r) => set(r.turns[4], { removed: r.turns[3].removed })],
  ['a second start', 2, /"start"/, (r) => set(r.turns[2], { trigger: 'start' })],
  ['a malformed turn', 5, /turns\.5\.moves/, (r) => set(r.turns[5], { moves: null })],
  ['a changed result', LAST, /at result\.draw/, (r) => set(r.result, { draw: !r.result.draw })],
  ['a missing turn', 4, /missing/, (r) => r.turns.splice(4, 1)],
  ['a missing last turn', LAST, /missing/, (r) => r.turns.pop()],
  ['no turns', 0, /missing/, (r) => r.turns.splice(0)],
  ['a repeated turn', 3, /turn 2 stands in its place/, (r) => r.turns.splice(2, 0, r.turns[2])],
  ['an extra turn', LAST + 1, /goes on/, (r) => r.turns.push({ ...r.turns[LAST], turn: LAST + 1 })],
])('%s fails at turn %i', (_, turn, why, change) => {
  const verdict = verifyAfter(change);
  expect(verdict).toEqual({ valid: false, turn, message: expect.stringMatching(why) });
  expect(verdict.message).toMatch(`Turn ${turn} differs: `);
});

test.each([
  [null, /not a replay/],
  [[], /not a replay/],
  [{ title: 'Not found', status: 404 }, /not a replay/],
  [{ ...pin, formatVersion: 4, turns: 'new' }, /formatVersion is 4; this Turnseal reads 1 to 3/],
  [{ ...pin, game: 'chess' }, /unknown game, "chess".*battle-royale/],
  [{ ...pin, rulesVersion: 99 }, /needs rules version 99 of battle-royale/],
  [{ ...pin, seed: 'xyz' }, /malformed at seed: Expected 64 hex digits/],
])('what cannot be run gets a message (%#)', (input, message) => {
  expect(verifyReplay(input, builtInGames)).toEqual({
    valid: false,
    turn: null,
    message: expect.stringMatching(message),
  });
});

test('rules that throw fail the turn, not the caller', () => {
  const throwing = { ...battleRoyale, remove: () => JSON.parse('{') };
  expect(verifyReplay(pin, [throwing])).toMatchObject({ valid: false, turn: 3 });
});

test("it runs from a browser bundle, with none of Node's globals", async () => {
  const options = { entryPoints: ['core/index.ts'], bundle: true, write: false, globalName: 'core' };
  const [bundle] = (await build({ ...options, platform: 'browser' })).outputFiles;
  const script = `${bundle.text}; core.verifyReplay(JSON.parse(text), core.builtInGames).valid`;
  expect(runInNewContext(script, { text, TextEncoder })).toBe(true);
});
