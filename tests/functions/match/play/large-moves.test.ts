import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { inspectMatch } from '../../../../functions/features/operations/inspect.ts';
import { checkRules } from '../../../../functions/features/operations/rules-check/check.ts';
import { sealMailedMove, standingMoveOf } from '../../../../functions/match/play/mailed-moves.ts';
import { settle } from '../../../../functions/match/play/settle.ts';
import { loadMatch } from '../../../../functions/match/record/match.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { metered } from '../../../../functions/platform/metering.ts';
import { sizeOf } from '../../../../functions/store/size.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

/** A move of exactly this much JSON, which hardly compresses. */
const large = (bytes = 32_768) =>
  say(
    randomBytes(bytes)
      .toString('base64')
      .slice(0, bytes - '{"say":""}'.length),
  );

async function start(settings = {}, game = words, host = {}) {
  const world = await createWorld({ ...withWords(game), ...host });
  const match = await world.match({ game: 'words', ...settings });
  const stored = async (prefix) => (await world.dump()).filter(({ sk }) => sk.startsWith(prefix));
  const played = async (turn = 1) =>
    ok(await world.anyone.get(`${match.path}/turns/${turn}`)).moves.map(({ move }) => move);
  return { world, stored, played, ...match };
}

/** Another process, and its calls to the match's items. */
function watched(world) {
  const calls = [];
  const instance = another(world, (call, send) => {
    if (call.key?.pk.startsWith('match#')) calls.push(`${call.operation} ${call.key.sk.split('#')[0]}`);
    return send();
  });
  return { ...instance, calls };
}

test.each([
  [2, 32_768],
  [9, 29_127],
  [100, 2621],
])('a match of %i seats takes a move of %i bytes, and no more', async (seats, bytes) => {
  const { world, id, players, played } = await start({ seats, bots: seats - 1 });
  expect((await world.anyone.view(id)).moveBytes).toBe(bytes);
  expect((await players[0].move(id, 1, large(bytes + 1))).body).toMatchObject({
    code: 'illegal-move',
    errors: [{ path: 'move', message: `Expected at most ${bytes} bytes of JSON, and this move takes ${bytes + 1}` }],
  });
  const move = large(bytes);
  ok(await players[0].move(id, 1, move));
  expect((await played())[0]).toEqual(move);
  expect(ok(await world.anyone.get('/v1/server')).limits.moveBytes).toBeLessThanOrEqual(bytes);
});

test('a draft of three hundred orders is shown to its player alone, and counts at the deadline', async () => {
  const schemas = { ...words.schemas, move: z.object({ say: z.array(z.object({ unit: z.int(), to: z.string() })) }) };
  const game = {
    ...words,
    schemas,
    legalMoves: undefined,
    randomMove: () => say([]),
    describeMove: (move) => `${move.say.length} orders`,
  };
  const { world, id, path, players, played } = await start({}, game);
  const move = say(Array.from({ length: 300 }, (_, unit) => ({ unit, to: 'Hidden Valley' })));
  ok(await players[0].move(id, 1, move, { ready: false }));
  world.restart();

  expect((await players[0].view(id)).you).toMatchObject({ move, ready: false });
  expect(ok(await players[0].get(`${path}/prompt`)).moves).toEqual([{ move, label: [{ text: '300 orders' }] }]);
  const others = [await players[1].view(id), await inspectMatch(world.services, id)];
  expect(JSON.stringify(others)).not.toContain('Hidden Valley');
  await world.pass(61_000);
  expect((await played())[0]).toEqual(move);
});

test("others' large moves add nothing to a small move or a view", async () => {
  const { world, id, path, players, stored } = await start({ seats: 8 });
  const [modest, ...others] = players;
  for (const player of others) ok(await player.move(id, 1, large()));
  const { app, calls } = watched(world);
  ok(await modest.get(path, { app }));
  ok(await modest.get(`${path}/prompt`, { app }));
  expect(calls).not.toContain('get move');

  calls.length = 0;
  ok(await modest.move(id, 1, large(2048), { ready: false }, { app }));
  ok(await modest.move(id, 1, say('small'), { ready: false }, { app }));
  expect(calls).toEqual(['update ballot', 'update ballot']);
  expect(sizeOf((await stored('ballot'))[0])).toBeLessThanOrEqual(1024);
});

test('a large move is two writes, and its player reads it back once', async () => {
  const { world, id, path, players } = await start({ seats: 3 });
  ok(await players[1].move(id, 1, large()));
  const { app, calls } = watched(world);
  ok(await players[0].get(path, { app }));
  calls.length = 0;
  ok(await players[0].move(id, 1, large(2049), {}, { app }));
  for (let poll = 0; poll < 2; poll++) ok(await players[0].get(path, { app }));
  expect(calls).toEqual(['put move', 'update ballot', 'get ballot', 'get move', 'get ballot']);
});

test('revisions, repeats and withdrawals treat a large move like a small one', async () => {
  const { id, path, players, played, stored } = await start();
  const [first, second] = [large(), large()];
  const send = async (move, revision) => outcome(await players[0].move(id, 1, move, { revision }));
  expect([await send(first, 1), await send(first, 1), await send(second, 1)]).toEqual([
    '200',
    '200',
    '409 stale-revision',
  ]);
  ok(await players[0].delete(`${path}/turns/1/move?revision=2`));
  expect([await send(first, 1), (await players[0].view(id)).you.move]).toEqual(['409 stale-revision', null]);
  expect([await send(say('small'), 3), await send(second, 4), await send(first, 5)]).toEqual(['200', '200', '200']);
  expect(await stored('move#')).toHaveLength(2);

  ok(await players[1].move(id, 1, say('last')));
  expect([await send(first, 5), await send(second, 6)]).toEqual(['200', '409 turn-closed']);
  expect(await played()).toEqual([first, say('last')]);
});

test('a large move that is illegal or early stores nothing', async () => {
  const { id, players, stored } = await start({}, { ...words, whyIllegal: () => 'Too long.' });
  expect(outcome(await players[0].move(id, 1, large()))).toBe('422 illegal-move');
  expect(outcome(await players[0].move(id, 2, large()))).toBe('409 turn-not-open');
  expect(await stored('move#')).toEqual([]);
});

test("a substitute neither sees nor plays the former holder's large move, and can seal their own", async () => {
  const { world, id, path, players, played } = await start();
  ok(await players[0].move(id, 1, large()));
  ok(await players[0].put(`${path}/vacancy`));
  const newcomer = await world.player();
  expect(ok(await newcomer.post(`${path}/join`)).you.move).toBeNull();
  expect(outcome(await players[0].move(id, 1, large()))).toBe('403 not-seated');
  const move = large();
  ok(await newcomer.move(id, 1, move));
  ok(await players[1].move(id, 1, say('last')));
  expect(await played()).toEqual([move, say('last')]);
});

test('a stalled turn keeps its large moves for as long as it takes, and a retry is still acknowledged', async () => {
  const { world, id, players, played } = await start({}, { ...words, resolve: () => undefined });
  const moves = [large(), large()];
  for (const [seat, player] of players.entries()) ok(await player.move(id, 1, moves[seat]));
  await world.pass(3 * HOUR);
  expect((await players[0].move(id, 1, moves[0])).status).toBe(200);
  expect(outcome(await players[0].move(id, 1, moves[1]))).toBe('409 turn-closed');
  world.restart(withWords());
  await world.pass(HOUR);
  expect(await played()).toEqual(moves);
});

test('large moves outlast a long pause, and are all deleted after their turn', async () => {
  const { world, id, path, players, played, stored } = await start();
  const moves = [large(), large(), large()];
  for (const move of moves) ok(await players[0].move(id, 1, move));
  for (const player of players) ok(await player.put(`${path}/votes/pause`));
  world.restart({ games: [] });
  // With no rules the turn cannot go on, so only the moves' own jobs are run.
  world.clock.jump(90 * DAY);
  await world.pass();
  expect(await stored('move#')).toHaveLength(3);

  world.restart(withWords());
  await world.pass(100 * DAY);
  expect([(await played())[0], await stored('move#')]).toEqual([moves[2], []]);
});

test('resolving reads only the last of many rewrites', async () => {
  const { world, id, players } = await start();
  for (let rewrite = 0; rewrite < 30; rewrite++) ok(await players[0].move(id, 1, large(3000)));
  const { app, calls } = watched(world);
  ok(await players[1].move(id, 1, say('last'), {}, { app }));
  expect(calls.filter((call) => call.endsWith(' move'))).toEqual(['get move']);
});

test('a large move that lands after its match was deleted is deleted too', async () => {
  const { world, id, players } = await start({}, words, { config: { retentionDays: 1 } });
  const gate = holdAt(putOf('move#'));
  const late = players[0].move(id, 1, large(), {}, { app: another(world, gate.intercept).app });
  await gate.reached;
  await world.pass(2 * DAY);
  gate.release();
  expect(outcome(await late)).toBe('404 match-not-found');
  await world.pass(DAY);
  expect((await world.dump()).filter(({ pk }) => pk === `match#${id}`)).toEqual([]);
});

test("a ballot that names a large move is never left in the last release's format", async () => {
  const { world, id, players, stored } = await start();
  await world.store.put({ ...(await stored('ballot'))[0], format: 1 }, []);
  ok(await players[0].move(id, 1, large()));
  expect(await stored('ballot')).toMatchObject([{ format: 2 }]);
});

test('a mailed large move stands, and its repeat writes nothing', async () => {
  const { world, id, players } = await start();
  const { services, calls } = watched(world);
  const [match, move, now] = [await loadMatch(services, id), large(), world.clock.now()];
  const mail = { matchId: id, playerId: players[0].id, turn: 1, arrivedAt: now, writtenAt: now };
  for (let copy = 0; copy < 2; copy++) await sealMailedMove(services, match, mail, move);
  expect(calls.filter((call) => call.startsWith('put'))).toEqual(['put move', 'put ballot']);
  expect(await standingMoveOf(services, await settle(services, match), 0, 1)).toMatchObject({ move, ready: true });
});

test('the check of changed rules tries a sealed large move', async () => {
  const { world, id, players } = await start();
  ok(await players[0].move(id, 1, large()));
  const scope = { matches: 1, turns: 1, finishedWithin: DAY, since: () => 0 };
  expect((await checkRules(world.services, scope)).faults).toEqual([]);
  world.restart(
    withWords({ ...words, whyIllegal: (_state, _seat, move) => (move.say?.length > 9 ? 'No.' : undefined) }),
  );
  expect((await checkRules(world.services, scope)).faults).toMatchObject([{ kind: 'sealed-move' }]);
});

test("reading another's sealed move adds nothing to the resolver's tab", async () => {
  async function priceOfFailingOn(move) {
    const { world, id, players } = await start(
      {},
      { ...words, resolve: () => undefined },
      { config: { limits: true } },
    );
    ok(await players[0].move(id, 1, move));
    world.clock.jump(61_000);
    const services = metered(world.services);
    const add = vi.spyOn(services.tab, 'add');
    expect((await settle(services, await loadMatch(services, id))).ballot.stall).toBeDefined();
    return add.mock.calls;
  }
  expect(await priceOfFailingOn(large())).toEqual(await priceOfFailingOn(say('small')));
});

/** Its state is near the limit by itself, and it copies each move into the state and into an event. */
const BULK = large(340_000).say;
const bulky = {
  ...words,
  setup: (...given) => ({ state: { ...words.setup(...given).state, bulk: BULK }, events: [] }),
  resolve: (state, moves) => ({ ...words.resolve(state, moves), events: [...moves.values()] }),
};

test('the largest moves do not stall a game with a large state, and are shown and replayed', async () => {
  const { world, id, path, players, played } = await start({ seats: 8, options: { turns: 3 } }, bulky, { live: true });
  const socket = world.connect();
  await socket.open();
  await socket.send({ action: 'subscribe', matchId: id });
  const rounds = [players.map(() => large()), players.map(() => large()), players.map(() => say('small'))];
  for (const [index, moves] of rounds.entries()) {
    world.restart();
    for (const [seat, player] of players.entries()) ok(await player.move(id, index + 1, moves[seat]));
  }
  expect(socket.take().map(({ type }) => type)).toEqual(['changed', 'changed', 'changed']);

  world.restart();
  expect([await played(1), await played(2), await played(3)]).toEqual(rounds);
  const page = ok(await world.anyone.get(`${path}/turns`));
  expect([page.items.length, typeof page.nextCursor]).toEqual([2, 'string']);
  expect(ok(await world.anyone.get(`${path}/replay?fromTurn=0`)).nextTurn).toBe(2);
  expect(verifyReplay(ok(await world.anyone.get(`${path}/replay`)), [bulky])).toMatchObject({ valid: true });
});

test.each(FAULTS)(
  'after a %s any write, a retry counts the large move once and leaves nothing behind',
  async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const { world, id, players, played, stored } = await start({ options: { turns: 1 } }, bulky);
      const moves = [large(), large()];
      const { app } = another(world, intercept);
      for (const [seat, player] of players.entries()) {
        const { status } = await player.move(id, 1, moves[seat], { revision: 1 }, { app });
        if (status !== 200) ok(await player.move(id, 1, moves[seat], { revision: 1 }));
      }
      await world.pass(DAY);
      world.restart();
      expect([await played(), await stored('move#'), (await stored('part#')).length]).toEqual([moves, [], 2]);
    });
    expect(writes).toBeGreaterThanOrEqual(9);
  },
);
