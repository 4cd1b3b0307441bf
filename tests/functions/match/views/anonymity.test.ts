import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import { chatOf } from '../../../support/hosted-games.ts';
import { hook, newMail, notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { following } from '../../../support/sockets.ts';
import { ok, outcome } from '../../../support/world.ts';

let world;
let ada;
let bo;
let id;
let path;
beforeEach(async () => {
  world = await notifyingWorld({ live: true });
  [ada, bo] = [await world.player('Adalind'), await world.player('Boromir')];
  ({ id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 3, anonymous: true, turnSeconds: 86_400 })));
  path = `/v1/matches/${id}`;
});

const aliasOfSeat = async (seat) => (await world.anyone.view(id)).players[seat].playerId;

test("no view, list, chat, push, mail or webhook holds another's id or name until the end", async () => {
  await subscribe(world, bo, 'bo@example.com');
  await hook(bo);
  ok(await ada.post(`${path}/invitations`, { address: 'cy@example.com' }));
  const seen = [await newMail(world), (await bo.get('/v1/matches')).text, (await bo.post(`${path}/join`)).text];
  const sockets = [await following(world, bo, id), await following(world, undefined, id), await following(world, bo)];
  ok(await ada.post(`${path}/chat`, { text: 'Hello' }));
  ok(await ada.post(`${path}/start`));
  ok(await ada.post(`${path}/chat`, { text: 'Psst', to: 1 }));
  ok(await ada.put(`${path}/votes/draw`));
  const mail = await newMail(world);
  ok(await ada.move(id, 1, say('a')));
  for (const route of [path, `${path}/chat`, `${path}/turns`, '/v1/me/matches']) seen.push((await bo.get(route)).text);
  seen.push(
    mail,
    world.webhooks,
    sockets.map((socket) => [socket.first, socket.take()]),
  );

  expect(JSON.stringify(mail)).toContain('Player 1 (privately): Psst');
  expect(world.webhooks.length).toBeGreaterThan(0);
  for (const secret of [ada.id, ada.name]) expect(JSON.stringify(seen)).not.toContain(secret);
  const alias = await aliasOfSeat(0);
  expect(await bo.view(id)).toMatchObject({
    hostId: alias,
    players: [
      { playerId: alias, name: 'Player 1' },
      { playerId: bo.id, name: bo.name },
    ],
  });
  expect(await chatOf(bo, path)).toMatchObject(Array(2).fill({ playerId: alias, name: 'Player 1' }));
  expect(outcome(await bo.get(`/v1/players/${alias}`))).toBe('404 player-not-found');

  ok(await bo.put(`${path}/votes/draw`));
  const real = { playerId: ada.id, name: ada.name };
  expect((await bo.view(id)).players[0]).toMatchObject(real);
  expect((await chatOf(bo, path))[0]).toMatchObject(real);
  expect(ok(await bo.get(`${path}/replay`))).toMatchObject({ formatVersion: 2, players: [real, {}] });

  const next = ok(await ada.post(`${path}/rematch`));
  expect([ada.id, alias]).not.toContain((await bo.view(next.id)).hostId);
});

test('a kick takes the alias, and a real id is refused like any other', async () => {
  ok(await bo.post(`${path}/join`));
  const kick = (playerId) => ada.post(`${path}/kick`, { playerId });
  expect((await kick(bo.id)).text).toBe((await kick('nobody')).text);
  const alias = await aliasOfSeat(1);
  expect([outcome(await kick(alias)), outcome(await kick(alias)), outcome(await kick(bo.id))]).toEqual([
    '200',
    '200',
    '422 invalid-request',
  ]);
  expect(outcome(await bo.post(`${path}/join`))).toBe('403 kicked');
});

test('a block by real id has no effect there, and one by alias has none elsewhere', async () => {
  const open = ok(await ada.post('/v1/matches', { game: 'words', seats: 2 }));
  for (const where of [path, `/v1/matches/${open.id}`]) {
    ok(await bo.post(`${where}/join`));
    ok(await ada.post(`${where}/chat`, { text: 'Boo' }));
  }
  const heard = async () => [(await chatOf(bo, path)).length, (await chatOf(bo, `/v1/matches/${open.id}`)).length];
  ok(await bo.put(`/v1/me/blocks/${ada.id}`));
  expect(await heard()).toEqual([1, 0]);
  ok(await bo.delete(`/v1/me/blocks/${ada.id}`));

  const alias = await aliasOfSeat(0);
  ok(await bo.put(`/v1/me/blocks/${alias}`));
  expect(await heard()).toEqual([0, 1]);
  expect(ok(await bo.get('/v1/me/blocks')).items).toMatchObject([{ playerId: alias, name: 'Player 1' }]);
  ok(await bo.delete(`/v1/me/blocks/${alias}`));
  expect(await heard()).toEqual([1, 1]);
});

test('a lobby that is cancelled unmasks nobody, and quick match keeps the anonymous apart', async () => {
  await world.pass(15 * DAY);
  expect(await bo.view(id)).toMatchObject({ status: 'cancelled', players: [{ name: 'Player 1' }] });
  const ask = async (player, anonymous) =>
    ok(await player.post('/v1/quick-match', { game: 'words', seats: 2, anonymous }));
  expect([await ask(ada, true), await ask(bo, false)]).toMatchObject([
    { anonymous: true },
    { anonymous: false, status: 'waiting' },
  ]);
});
