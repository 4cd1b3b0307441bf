import { expect, onTestFinished, test, vi } from 'vitest';
import { say, withWords, words } from '../support/games.ts';
import { ok } from '../support/world.ts';
import { turnsOf, wired } from './wired.ts';

test('a watch gets readiness, its own move and new turns with no read, and each update is what GET gives', async () => {
  const { id, players, client, line, pass, watch } = await wired();
  const updates = await watch(client);
  const steps = [
    () => players[1].move(id, 1, say('yes')),
    () => client.move(updates.at(-1), say('draft'), { ready: false }),
    () => client.move(updates.at(-1), say('mine')),
    () => players[2].move(id, 1, say('no')),
  ];
  for (const step of steps) {
    await step();
    await pass(3);
    const { newTurns, ...shown } = updates.at(-1);
    expect(shown).toEqual(await players[0].view(id));
  }
  expect([updates.length, turnsOf(updates), line.reads]).toEqual([5, [1], 0]);

  await client.move(updates.at(-1), say('oops'));
  await client.withdraw(updates.at(-1));
  await pass(0);
  expect(updates.at(-1).you).toMatchObject({ move: null, ready: false });
});

test('pushes that come backwards, and then again, yield each turn once and in order', async () => {
  const { id, players, client, line, pass, watch, playTurn } = await wired();
  const updates = await watch(client);
  line.held = [];
  for (const turn of [1, 2, 3]) await playTurn(turn);
  await players[1].move(id, 4, say('yes'));
  for (const text of [...line.held.toReversed(), ...line.held]) {
    line.sockets[0].receive(text);
    await pass(0);
  }
  expect(turnsOf(updates)).toEqual([1, 2, 3]);
  expect(updates.map(({ turn }) => turn)).toEqual([1, 4]);
  expect(updates.at(-1).players.map(({ ready }) => ready)).toEqual([false, true, false]);
});

test('when pushes are lost, a watch reads once just after the deadline, and then drops the dead socket', async () => {
  const { client, line, pass, watch } = await wired({ turnSeconds: 30 });
  const updates = await watch(client);
  line.held = [];
  await pass(28);
  expect(line.reads).toBe(0);
  await pass(5);
  expect([turnsOf(updates), line.reads]).toEqual([[1], 1]);
  await pass(11);
  expect(line.sockets.map(({ isClosed }) => isClosed)).toEqual([true, undefined]);
});

test('a lost turn is read within seconds if the watch knows that everyone has moved', async () => {
  const { id, players, client, line, pass, watch } = await wired();
  const updates = await watch(client);
  for (const player of players.slice(1)) await player.move(id, 1, say('yes'));
  line.held = [];
  await client.move(updates.at(-1), say('last'));
  await pass(3);
  expect(turnsOf(updates)).toEqual([1]);
});

test.each([
  [3600, 5],
  [86_400, 1],
])(
  'a quiet watch of %i-second turns makes %i reads in five minutes, and pings before its socket would be idle',
  async (turnSeconds, reads) => {
    const { client, line, pass, watch } = await wired({ turnSeconds });
    const updates = await watch(client, { ready: false });
    await pass(305);
    expect([updates.length, line.reads, line.sockets.length]).toEqual([1, reads, 1]);
    expect(line.sent).toMatchObject([{ action: 'subscribe', ready: false }, { action: 'ping' }]);
  },
);

test('a watch polls while its socket is down, and stops when it is back', async () => {
  const { client, line, pass, watch, playTurn } = await wired();
  const updates = await watch(client);
  line.isBlocked = true;
  line.sockets[0].close();
  await playTurn(1);
  await pass(31);
  expect(turnsOf(updates)).toEqual([1]);
  line.isBlocked = false;
  await pass(81);
  line.reads = 0;
  await playTurn(2);
  await pass(31);
  expect([turnsOf(updates), line.reads]).toEqual([[1, 2], 0]);
});

test('a view too large to push is read', async () => {
  const { client, pass, watch, playTurn } = await wired({}, withWords({ ...words, view: () => 'x'.repeat(130_000) }));
  const updates = await watch(client);
  await playTurn(1);
  await pass(0);
  expect(turnsOf(updates)).toEqual([1]);
});

test('a watch follows a new token, and throws once that is revoked', async () => {
  const { players, client, pass, watch, world } = await wired();
  const updates = await watch(client);
  client.token = players[2].token;
  await pass(1);
  ok(await players[0].post(`/v1/matches/${updates[0].id}/resign`));
  await pass(0);
  expect(updates.slice(1).map(({ you }) => you.seat)).toEqual([2, 2]);
  ok(await players[2].delete('/v1/me/sessions/current'));
  ok(await players[1].put(`/v1/matches/${updates[0].id}/votes/draw`));
  await world.pushed();
  expect(await updates.ended).toMatchObject({ code: 'unauthenticated' });
});

test('listeners share the socket of a watch, which closes with the last of them', async () => {
  const { id, path, players, client, line, pass, watch } = await wired({ seats: 2 });
  const heard = [];
  const updates = await watch(client);
  const stop = client.listen({
    matchId: id,
    onMessage: ({ type }) => heard.push(type),
    onLive: (live) => heard.push(live),
  });
  ok(await players[1].post(`${path}/resign`));
  await updates.ended;
  ok(await players[1].post(`${path}/chat`, { text: 'Well played' }));
  await pass(0);
  expect(heard).toEqual([true, 'match', 'match', 'chat']);
  expect(line.sockets.map(({ isClosed }) => isClosed)).toEqual([undefined]);
  stop();
  expect([line.sockets[0].isClosed, vi.getTimerCount()]).toEqual([true, 0]);
});

test('a watch that is abandoned between updates leaves no socket and no timer', async () => {
  const { id, client, line, pass, playTurn } = await wired();
  const watch = client.watch(id);
  await watch.next();
  expect([line.sockets, vi.getTimerCount()]).toEqual([[], 0]);
  const second = watch.next();
  await pass(1);
  await playTurn(1);
  const { value } = await second;
  await pass(11);
  expect([line.sockets[0].isClosed, vi.getTimerCount()]).toEqual([true, 0]);
  await playTurn(2);
  expect(turnsOf([value, (await watch.next()).value])).toEqual([1, 2]);
  await watch.return();
});

test('a custom fetch polls, even where there is a global WebSocket', async () => {
  const { clientWith, Socket, line, watch } = await wired();
  vi.stubGlobal('WebSocket', Socket);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await watch(clientWith())).toHaveLength(1);
  expect(line.sockets).toEqual([]);
});

test('a live watch of a daily match reads the turn that its own move has opened, which marks it as seen', async () => {
  const { id, players, client, line, pass, watch } = await wired({ turnSeconds: 86_400 });
  const updates = await watch(client);
  for (const player of players.slice(1)) ok(await player.move(id, 1, say('yes')));
  await client.move(updates.at(-1), say('mine'));
  await pass(1);
  expect([turnsOf(updates), line.reads]).toEqual([[1], 1]);
});
