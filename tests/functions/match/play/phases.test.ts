import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playTurn, setUp } from '../../../../core/engine/turn.ts';
import { rankByScore, verifyReplay } from '../../../../core/index.ts';
import marches from '../../../../examples/marches/game.ts';
import { HOUR, SECOND } from '../../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

/** The hours from each turn's opening to its deadline, with everyone moving at once. */
async function lengths(factors, settings) {
  const turnLength = ({ said }, seconds) => seconds * factors[said.length];
  const world = await createWorld(withWords({ ...words, turnLength }));
  world.clock.jump(24 * HOUR - (world.clock.now() % (24 * HOUR)));
  const { id, players } = await world.match({ game: 'words', options: { turns: factors.length }, ...settings });
  const found = [];
  for (let turn = 1; turn <= factors.length; turn++) {
    found.push(Math.round((Date.parse((await world.anyone.view(id)).deadline) - world.clock.now()) / SECOND) / 3600);
    for (const player of players) ok(await player.move(id, turn, say('a')));
  }
  return found;
}

test("a turn lasts as the game says, within any turn's limits", async () => {
  expect(await lengths([1, 1 / 4, 0, 100], { turnSeconds: 86_400 })).toEqual([24, 6, 2 / 3600, 720]);
});

test('with a schedule, a usual turn keeps to it, a shorter one leaves it, and a longer one skips ahead', async () => {
  expect(await lengths([1, 1 / 4, 2, 1], { schedule: { timeZone: 'UTC', times: ['20:00'] } })).toEqual([20, 6, 44, 20]);
});

test('a game with no list of moves says so, and its bots play', async () => {
  const world = await createWorld({ games: [marches] });
  const { id, path, players } = await world.match({ game: 'marches', bots: 1, entry: { countries: ['west'] } });
  expect(ok(await players[0].get('/v1/games/marches')).listsMoves).toBe(false);
  expect(outcome(await players[0].get(`${path}/legal-moves`))).toBe('409 moves-unlisted');
  ok(await players[0].move(id, 1, { orders: [] }));
  expect((await players[0].view(id)).lastTurn.moves[1]).toMatchObject({
    source: 'bot',
    move: { orders: expect.any(Array) },
  });
});

/** Those who leave rank by their seat, which leaves a gap in format 1's ranks. */
const bySeat = {
  ...words,
  result: (state) =>
    words.result(state) &&
    rankByScore(
      state.out.map((_, seat) => seat),
      'by-seat',
    ),
};

async function agreedDraw(game, leavers) {
  const world = await createWorld(withWords(game));
  const { path, players } = await world.match({ game: 'words', seats: 5 });
  for (const seat of leavers) ok(await players[seat].post(`${path}/resign`));
  for (const player of players.filter((_, seat) => !leavers.includes(seat))) ok(await player.put(`${path}/votes/draw`));
  return ok(await world.anyone.get(`${path}/replay`));
}

test('an agreed draw has well-formed ranks', async () => {
  expect(await agreedDraw(words, [0])).toMatchObject({ formatVersion: 2, result: { ranks: [5, 1, 1, 1, 1] } });

  const replay = await agreedDraw(bySeat, [1, 3, 4]);
  expect(replay).toMatchObject({ formatVersion: 2, result: { ranks: [1, 5, 1, 3, 3] } });
  expect(verifyReplay(replay, [bySeat]).valid).toBe(true);
  expect(verifyReplay({ ...replay, formatVersion: 1 }, [bySeat]).valid).toBe(false);
  const asReleased = { ...replay, formatVersion: 1, result: { ...replay.result, ranks: [1, 4, 1, 3, 3] } };
  expect(verifyReplay(asReleased, [bySeat]).valid).toBe(true);
});

test('a stored turn of format 2 gives the replay that it gave when it was stored', async () => {
  const { path, replay, items } = JSON.parse(readFileSync('tests/fixtures/format-2/agreed-draw.json', 'utf8'));
  expect(items).toContainEqual(expect.objectContaining({ format: 2, mendsRanks: true }));
  const world = await createWorld(withWords(bySeat));
  for (const { body, ...item } of items)
    await world.store.put({ ...item, body: body && Buffer.from(body, 'base64') }, []);
  expect(ok(await world.anyone.get(`${path}/replay`))).toMatchObject(replay);
  expect(verifyReplay(replay, [bySeat]).valid).toBe(true);
});

test("an agreed draw that version 0.1 stored keeps that version's ranks, in a replay that verifies", async () => {
  const { path, items } = JSON.parse(readFileSync('tests/fixtures/format-2/agreed-draw.json', 'utf8'));
  const world = await createWorld(withWords(bySeat));
  for (const { body, mendsRanks, ...item } of items) {
    let stored = body && Buffer.from(body, 'base64');
    if (mendsRanks) {
      const { format1Ranks, ...turn } = JSON.parse(gunzipSync(stored));
      stored = gzipSync(JSON.stringify({ ...turn, result: { ...turn.result, ranks: format1Ranks } }));
    }
    await world.store.put({ ...item, format: 1, body: stored }, []);
  }
  const replay = ok(await world.anyone.get(`${path}/replay`));
  expect(replay).toMatchObject({ formatVersion: 1, result: { ranks: [1, 4, 1, 3, 3] } });
  expect(ok(await world.anyone.get(path)).result).toEqual(replay.result);
  expect(verifyReplay(replay, [bySeat]).valid).toBe(true);
});

test('a stored replay of format 2 verifies', () => {
  const replay = JSON.parse(readFileSync('tests/fixtures/replays-2/marches.json', 'utf8'));
  expect([replay.formatVersion, verifyReplay(replay, [marches]).valid]).toEqual([2, true]);
});

test('a routed army of Marches retreats in a shorter turn, in which only its player moves', () => {
  const entrants = [{ entry: { countries: ['north'] } }, { entry: { countries: ['west'] } }];
  const scenario = { game: marches, options: { years: 3 }, seats: 2, seed: '00'.repeat(32), entrants };
  const play = (state, seat, ...orders) =>
    playTurn(scenario, state, { turn: 1, sealed: new Map([[seat, { orders }]]) });
  const closer = play(setUp(scenario).state, 0, { type: 'march', from: 'C1', to: 'B2' });
  const routed = play(
    closer.state,
    0,
    { type: 'march', from: 'B1', to: 'A2' },
    { type: 'support', from: 'B2', to: 'A2' },
  );
  expect(routed).toMatchObject({ toMove: [1], state: { routed: [{ seat: 1, at: 'A2' }] } });
  expect(marches.turnLength(routed.state, 86_400)).toBe(21_600);
  expect(play(routed.state, 1).events[0]).toEqual({ type: 'disbanded', seat: 1, at: 'A2' });
});
