import { beforeEach, expect, test } from 'vitest';
import { putOf } from '../../../support/faults.ts';
import { say, withWords } from '../../../support/games.ts';
import { withoutRefusals } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

const start = (settings) => world.match({ game: 'words', ...settings });
const said = async (id) => (await world.anyone.view(id)).state.said;

test.each([10, 100])('%i players submit in the same instant, all count, and the turn resolves once', async (seats) => {
  const { id, path, players } = await start({ seats });
  const apps = [world.app, world.instance().app, world.instance().app];
  const replies = await Promise.all(
    players.map((player, seat) => player.move(id, 1, say(`${seat}`), {}, { app: apps[seat % 3] })),
  );

  expect(new Set(replies.map(outcome))).toEqual(new Set(['200']));
  expect(await said(id)).toEqual([players.map((_, seat) => `${seat}`)]);
  expect(ok(await world.anyone.get(`${path}/turns`)).items.map(({ trigger }) => trigger)).toEqual(['start', 'ready']);
  expect(world.metrics.filter(({ name }) => name === 'TurnsResolved')).toHaveLength(2);
});

test('a valid last move with junk beside it is refused whole, and resolves the turn when sent cleanly', async () => {
  const { id, players } = await start();
  ok(await players[0].move(id, 1, say('first')));
  const before = await world.dump();

  const beside = await players[1].move(id, 1, say('last'), { junk: true });
  const inside = await players[1].move(id, 1, { say: 'last', junk: true });
  expect([beside, inside].map(({ status, body }) => [status, body.errors[0].path])).toEqual([
    [422, 'junk'],
    [422, 'move.junk'],
  ]);
  expect(withoutRefusals(await world.dump())).toEqual(withoutRefusals(before));

  ok(await players[1].move(id, 1, say('last')));
  expect(await said(id)).toEqual([['first', 'last']]);
});

test('a move for turn n that arrives in turn n+1 is refused, and never counted', async () => {
  const { id, players } = await start();
  ok(await players[0].move(id, 1, say('on time')));
  await world.pass(60_000);

  expect(outcome(await players[1].move(id, 1, say('late')))).toBe('409 turn-closed');
  expect(outcome(await players[1].move(id, 1, say('taboo')))).toBe('409 turn-closed');
  expect(outcome(await players[1].move(id, 1, say('nothing')))).toBe('409 turn-closed');
  expect((await players[1].view(id)).you).toMatchObject({ seat: 1, move: null, ready: false, revision: null });
  await world.pass(60_000);
  expect(await said(id)).toEqual([
    ['on time', 'nothing'],
    ['nothing', 'nothing'],
  ]);
});

test('a seat with nothing to decide neither holds the turn up nor earns a miss', async () => {
  const { id, path, players } = await start({ seats: 3, options: { rota: true } });
  expect(outcome(await players[1].move(id, 1, say('eager')))).toBe('409 nothing-to-decide');
  expect(ok(await players[1].get(`${path}/legal-moves`)).items).toEqual([]);
  expect(ok(await players[1].get('/v1/me/matches?awaiting=true')).items).toEqual([]);

  ok(await players[0].move(id, 1, say('alone')));
  await world.pass(60_000);
  const match = await world.anyone.view(id);
  expect(match.state.said).toEqual([['alone'], ['nothing']]);
  expect(match.players.map(({ missedTurns, toMove }) => [missedTurns, toMove])).toEqual([
    [0, false],
    [1, false],
    [0, true],
  ]);
});

test('a move is acknowledged with its receipt, and can be replaced until the turn closes', async () => {
  const { id, players } = await start();
  const receipt = ok(await players[0].move(id, 1, say('one')));
  const now = world.clock.now();
  expect(receipt).toEqual({
    turn: 1,
    seat: 0,
    move: say('one'),
    ready: true,
    revision: now,
    acceptedAt: new Date(now).toISOString(),
  });

  ok(await players[0].move(id, 1, say('two')));
  expect((await players[0].view(id)).you).toMatchObject({ seat: 0, move: say('two'), ready: true, revision: now + 1 });
  ok(await players[1].move(id, 1, say('other')));
  expect(await said(id)).toEqual([['two', 'other']]);
});

test.each([2, 3])('with %i seats, a delayed retry cannot undo a newer edit', async (seats) => {
  const { id, players } = await start({ seats });
  const send = async (word, revision, ready) => outcome(await players[0].move(id, 1, say(word), { revision, ready }));
  expect([await send('zero', 0), await send('new', 2)]).toEqual(['200', '200']);

  expect(await send('old', 1)).toBe('409 stale-revision');
  expect(await send('other', 2)).toBe('409 stale-revision');
  expect(await send('new', 2, false)).toBe('409 stale-revision');
  expect(await send('new', 2)).toBe('200');
  expect((await players[0].view(id)).you).toMatchObject({ move: say('new'), revision: 2, ready: true });
});

test('a withdrawn move cannot be brought back by a delayed copy, and the turn waits for the seat again', async () => {
  const { id, path, players } = await start();
  const withdraw = async (revision) => outcome(await players[0].delete(`${path}/turns/1/move?revision=${revision}`));
  ok(await players[0].move(id, 1, say('regret'), { revision: 1 }));

  expect([await withdraw(1), await withdraw(2), await withdraw(2)]).toEqual(['409 stale-revision', '204', '204']);
  expect(outcome(await players[0].move(id, 1, say('regret'), { revision: 1 }))).toBe('409 stale-revision');
  ok(await players[1].move(id, 1, say('other')));
  expect(await players[0].view(id)).toMatchObject({ turn: 1, you: { move: null, ready: false, revision: 2 } });

  await world.pass(60_000);
  expect(await said(id)).toEqual([['nothing', 'other']]);
  expect(await withdraw(2)).toBe('204');
  expect(outcome(await players[1].delete(`${path}/turns/1/move`))).toBe('409 turn-closed');
});

test('a draft does not hurry the turn, counts at the deadline, and is no miss', async () => {
  const { id, players } = await start();
  ok(await players[0].move(id, 1, say('sure')));
  ok(await players[0].move(id, 1, say('maybe'), { ready: false }));
  ok(await players[1].move(id, 1, say('other')));
  expect(await world.anyone.view(id)).toMatchObject({ turn: 1, players: [{ ready: false }, { ready: true }] });

  await world.pass(60_000);
  expect(await world.anyone.view(id)).toMatchObject({
    lastTurn: { trigger: 'deadline', moves: [{ move: say('maybe'), source: 'player' }, { source: 'player' }] },
    players: [{ missedTurns: 0 }, { missedTurns: 0 }],
  });
});

test('the very move that was counted gets its receipt again after the turn, and after the match', async () => {
  const { id, players } = await start({ options: { turns: 2 } });
  ok(await players[0].move(id, 1, say('replaced')));
  const first = ok(await players[0].move(id, 1, say('kept')));
  const last = ok(await players[1].move(id, 1, say('last')));
  expect([first.turnClosed, last.turnClosed]).toEqual([undefined, true]);
  expect(ok(await players[1].move(id, 1, say('last')))).toEqual(last);

  await world.pass(60_000);
  world.restart();
  expect(ok(await players[0].move(id, 1, say('kept')))).toEqual({ ...first, turnClosed: true });
  expect(outcome(await players[0].move(id, 1, say('replaced')))).toBe('409 turn-closed');
  expect(outcome(await players[0].move(id, 3, say('more')))).toBe('409 match-over');
});

test('a move is refused from a stranger, in the lobby, ahead of its turn, against the rules, or over 32 KB', async () => {
  const { id, players } = await start();
  const stranger = await world.player();
  const lobby = ok(await stranger.post('/v1/matches', { game: 'words', seats: 2 }));
  const before = await world.dump();

  expect(outcome(await stranger.move(id, 1, say('hello')))).toBe('403 not-seated');
  expect(outcome(await world.anyone.move(id, 1, say('hello')))).toBe('401 unauthenticated');
  expect(outcome(await stranger.move(lobby.id, 1, say('hello')))).toBe('409 match-not-started');
  expect(outcome(await players[0].move(id, 2, say('early')))).toBe('409 turn-not-open');
  expect(outcome(await players[0].move(id, 0, say('set-up')))).toBe('409 turn-closed');
  expect((await players[0].move(id, 1, say('taboo'))).body).toMatchObject({
    code: 'illegal-move',
    errors: [{ path: 'move', message: 'Say anything else.' }],
  });
  expect((await players[0].move(id, 1, say('é'.repeat(16_384)))).body.detail).toContain('32768 bytes');
  expect(withoutRefusals(await world.dump())).toEqual(withoutRefusals(before));
});

test('a move is acknowledged even if resolving its turn fails, and a wake-up finishes the turn', async () => {
  const { id, players } = await start();
  const { app } = world.instance({
    ...withWords(),
    intercept: (call, send) => (putOf('turn#')(call) ? Promise.reject(new Error('down')) : send()),
  });
  ok(await players[0].move(id, 1, say('a')));
  ok(await players[1].move(id, 1, say('b'), {}, { app }));
  expect(world.metrics.filter(({ name }) => name === 'TurnsResolved')).toHaveLength(1);

  await world.deliver();
  expect(world.metrics.filter(({ name }) => name === 'TurnsResolved')).toHaveLength(2);
  expect(await said(id)).toEqual([['a', 'b']]);
});

test('resigning drops the sealed move, stops the turn waiting, and ranks below those who stay', async () => {
  const { id, path, players } = await start({ seats: 3, options: { turns: 1 } });
  ok(await players[0].move(id, 1, say('unplayed')));
  expect(ok(await players[0].post(`${path}/resign`)).players[0]).toMatchObject({ status: 'resigned', toMove: false });
  expect(outcome(await players[0].move(id, 1, say('back')))).toBe('409 not-playing');
  ok(await players[1].move(id, 1, say('b')));
  ok(await players[2].move(id, 1, say('c')));

  expect(ok(await players[0].post(`${path}/resign`))).toMatchObject({
    state: { said: [['b', 'c']] },
    lastTurn: { removed: [{ seat: 0, reason: 'resigned' }] },
    result: { ranks: [3, 1, 2] },
  });
  expect(outcome(await players[1].post(`${path}/resign`))).toBe('409 match-over');
});

test('the resignation of the last awaited seat resolves the turn', async () => {
  const { id, path, players } = await start({ seats: 3 });
  ok(await players[0].move(id, 1, say('a')));
  ok(await players[1].move(id, 1, say('b')));
  expect(ok(await players[2].post(`${path}/resign`))).toMatchObject({ turn: 2, lastTurn: { trigger: 'ready' } });
});

test.each(['when-ready', 'at-deadline'])(
  'a resignation that leaves one player ends the match at once (%s)',
  async (resolve) => {
    const { path, players } = await world.match({ resolve });
    expect(ok(await players[0].post(`${path}/resign`))).toMatchObject({
      status: 'finished',
      lastTurn: { trigger: 'resignation' },
      result: { winners: [1], ranks: [2, 1] },
    });
  },
);
