import { expect, test } from 'vitest';
import { say } from '../support/games.ts';
import { ok } from '../support/world.ts';
import { wired } from './wired.ts';

test.for([true, false])('one watch goes from spectator to player and back (socket: %s)', async (hasSocket) => {
  const { id, path, world, players, Socket, clientWith, pass, watch } = await wired();
  const client = clientWith({ token: undefined, WebSocket: hasSocket ? Socket : undefined });
  const params = { path: { id } };
  const updates = await watch(client);
  ok(await players[0].put(`${path}/vacancy`));
  await client.signUp('Sam');
  await client.post('/v1/matches/{id}/join', { params, body: { seat: 0 } });
  await pass(0);
  expect(updates.at(-1).you).toMatchObject({ seat: 0 });

  await client.move(updates.at(-1), say('mine'));
  for (const player of players.slice(1)) ok(await player.move(id, 1, say('yes')));
  await pass(30);
  await client.move(updates.at(-1), say('secret'));
  await client.put('/v1/matches/{id}/vacancy', { params });
  ok(await (await world.player('Tom')).post(`${path}/join`));
  await pass(30);
  const { newTurns, ...shown } = updates.at(-1);
  expect(shown).toEqual(await world.anyone.view(id));
});

test("a substitute who uses the former player's client is not shown the move that was dropped", async () => {
  const { id, path, world, players, client, pass, watch } = await wired();
  const updates = await watch(client);
  await client.move(updates.at(-1), say('secret'));
  ok(await players[0].put(`${path}/vacancy`));
  const sam = await world.player('Sam');
  ok(await sam.post(`${path}/join`));
  client.token = sam.token;
  await pass(1);
  expect(updates.at(-1).you).toEqual((await sam.view(id)).you);
});

test('nor is that move shown if its receipt comes after the token has changed', async () => {
  const { id, path, world, players, Socket, clientWith, pass, watch } = await wired();
  const sam = await world.player('Sam');
  async function fetch(url, init) {
    const response = await world.app.request(url, init);
    if (init.method !== 'PUT') return response;
    ok(await players[0].put(`${path}/vacancy`));
    ok(await sam.post(`${path}/join`));
    client.token = sam.token;
    return response;
  }
  const client = clientWith({ fetch, WebSocket: Socket });
  const updates = await watch(client);
  await client.move(updates.at(-1), say('secret'));
  await pass(1);
  expect(updates.at(-1).you).toEqual((await sam.view(id)).you);
});

test("a watch that polls shows a new token's view at once", async () => {
  const { players, clientWith, pass, watch } = await wired();
  const client = clientWith({});
  const updates = await watch(client);
  client.token = players[2].token;
  await pass(0);
  expect(updates.at(-1).you.seat).toBe(2);
});
