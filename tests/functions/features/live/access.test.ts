import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { SOCKET_LIMITS } from '../../../../functions/platform/sockets.ts';
import { another } from '../../../support/faults.ts';
import { following, kinds, liveWorld } from '../../../support/sockets.ts';
import { ok } from '../../../support/world.ts';

const game = 'words';

test('a subscription has the access rules of GET', async () => {
  const world = await liveWorld();
  const { id, inviteCode, players } = await world.match({ game, visibility: 'private' });
  const answerTo = async (...wish) => kinds((await following(world, ...wish)).first);
  expect(await answerTo(players[0], id)).toEqual(['match']);
  expect(await answerTo(undefined, id, { inviteCode })).toEqual(['match']);
  expect(await answerTo(await world.player(), id, { inviteCode: 'guess' })).toEqual(['invite-required']);
  expect(await answerTo({ token: 'forged' }, id, { inviteCode })).toEqual(['unauthenticated']);
  expect(await answerTo({ token: 'forged' })).toEqual(['unauthenticated']);
  expect(await answerTo(undefined)).toEqual(['invalid-request']);
  expect(await answerTo(undefined, 'no-such-match')).toEqual(['match-not-found']);

  const refused = await following(world, undefined, id);
  await world.pass(61_000);
  expect([...refused.first, ...refused.take()]).toMatchObject([
    { type: 'error', matchId: id, code: 'invite-required' },
  ]);
});

const SHUT_OUT = {
  'signing out': ['unauthenticated', (_, player, elsewhere) => player.delete('/v1/me/sessions/current', elsewhere)],
  'being signed out by another device': [
    'unauthenticated',
    async (world, player, elsewhere) => {
      const { code } = ok(await player.post('/v1/me/link-codes'));
      const { token } = ok(await world.anyone.post('/v1/sessions', { linkCode: code }));
      return world.caller(token).delete('/v1/me/sessions', elsewhere);
    },
  ],
  'a ban': ['banned', (_, player, { services }) => banPlayer(services, player.id).then(() => ({ status: 200 }))],
  'deleting the account': ['unauthenticated', (_, player, elsewhere) => player.delete('/v1/me', elsewhere)],
};

test.each(Object.keys(SHUT_OUT).flatMap((cause) => [2, 4].map((seats) => [cause, seats])))(
  '%s on another instance stops what a socket gets within 5 seconds, with %i seats',
  async (cause, seats) => {
    const [code, shutOut] = SHUT_OUT[cause];
    const world = await liveWorld();
    const { id, path, players } = await world.match({ game, seats });
    const sockets = [await following(world, players[0], id, { ready: true }), await following(world, players[0])];
    ok(await shutOut(world, players[0], another(world)));
    for (const socket of sockets) socket.before = kinds(socket.take());
    world.clock.jump(5000);
    ok(await players[1].post(`${path}/chat`, { text: 'Have they gone?' }));
    await world.pass(121_000);
    const [match, notices] = sockets.map((socket) => ({ ...socket, after: kinds(socket.take()) }));
    expect(new Set([...match.before.filter((kind) => kind !== 'match'), ...match.after])).toEqual(new Set([code]));
    expect(notices.after.filter((kind) => kind !== code)).toEqual([]);
  },
);

test("signing out one device leaves another's socket alone", async () => {
  const world = await liveWorld();
  const { id, players } = await world.match({ game, seats: 3 });
  const { code } = ok(await players[0].post('/v1/me/link-codes'));
  const phone = await following(world, ok(await world.anyone.post('/v1/sessions', { linkCode: code })), id);
  ok(await players[0].delete('/v1/me/sessions/current'));
  await world.pass(61_000);
  expect(kinds(phone.take())).toEqual(['match']);
});

test.each(['private', 'public'])(
  'a kick from a %s lobby ends the subscription, invite code or not',
  async (visibility) => {
    const world = await liveWorld();
    const [ada, bo] = [await world.player(), await world.player()];
    const { id, inviteCode } = ok(await ada.post('/v1/matches', { game, seats: 3, visibility }));
    ok(await bo.post(`/v1/matches/${id}/join`, { inviteCode }));
    const socket = await following(world, bo, id, { inviteCode });
    ok(await ada.post(`/v1/matches/${id}/kick`, { playerId: bo.id }));
    ok(await ada.post(`/v1/matches/${id}/chat`, { text: 'At last' }));
    ok(await ada.post(`/v1/matches/${id}/cancel`));
    expect(kinds(socket.take())).toEqual(['kicked']);
  },
);

test.each([
  ['not JSON', 'not-json'],
  ['[]', 'invalid-request'],
  ['{"action":"move"}', 'invalid-request'],
  ['{"action":"subscribe","matchID":"x"}', 'invalid-request'],
  [JSON.stringify({ action: 'ping', padding: 'x'.repeat(4096) }), 'too-large'],
  ['\uFEFF{"action":"ping"}\r\n', 'pong'],
])('the message %.40s gets %s', async (text, kind) => {
  expect(kinds(await (await liveWorld()).connect().send(text))).toEqual([kind]);
});

test('a socket has 20 subscriptions at most, and may repeat one', async () => {
  const world = await liveWorld();
  const [ada, socket] = [await world.player(), world.connect()];
  const [ids, answers] = [[], []];
  while (ids.length < 21) ids.push(ok(await ada.post('/v1/matches', { game, seats: 2 })).id);
  for (const matchId of [...ids, ids[0]]) answers.push(...kinds(await socket.send({ action: 'subscribe', matchId })));
  expect(answers).toEqual([...Array(20).fill('match'), 'too-many-subscriptions', 'match']);
});

test("a player's eleventh socket takes the place of their oldest", async () => {
  const world = await liveWorld();
  const { id, players } = await world.match({ game });
  const sockets = [];
  while (sockets.length < 11) sockets.push(await following(world, players[0], id));
  await world.pass(61_000);
  expect(sockets.flatMap((socket) => kinds(socket.take()))).toEqual([
    'too-many-subscriptions',
    ...Array(10).fill('match'),
  ]);
});

test('a crowd of spectators cannot keep a player out', async () => {
  const world = await liveWorld();
  const { id, players } = await world.match({ game });
  for (let n = 0; n < SOCKET_LIMITS.spectatorsPerMatch; n++) {
    await world.services.sockets.subscriptions.add({
      socketId: `${n}`,
      topic: `match#${id}`,
      until: world.clock.now() + 9000,
    });
  }
  expect(kinds((await following(world, undefined, id)).first)).toEqual(['too-many-subscriptions']);
  expect(kinds((await following(world, players[0], id)).first)).toEqual(['match']);
});

test('messages and new sockets are limited by the minute and the hour', async () => {
  const world = await liveWorld({ config: { limits: { socketMessagesPerMinute: 1, socketsPerAddressPerHour: 1 } } });
  const socket = world.connect();
  const ping = async () => kinds(await socket.send({ action: 'ping' }));
  expect([await ping(), await ping()]).toEqual([['pong'], ['rate-limited']]);
  world.clock.jump(60_000);
  expect(await ping()).toEqual(['pong']);
  for (const ip of ['192.0.2.1', '192.0.2.2']) await world.connect(ip).open();
  await expect(world.connect('192.0.2.1').open()).rejects.toThrow('1 new sockets an hour');
});

test('the server and docs/live.md state each limit', async () => {
  expect(ok(await (await liveWorld()).anyone.get('/v1/server')).limits).toMatchObject(SOCKET_LIMITS);
  const page = await readFile('docs/live.md', 'utf8');
  for (const [name, most] of Object.entries(SOCKET_LIMITS))
    expect(page).toContain(`| \`${name}\` | ${most.toLocaleString('en')} |`);
});
