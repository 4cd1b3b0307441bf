import { expect, test } from 'vitest';
import { ratingKey } from '../../functions/features/ratings/ratings.ts';
import { MINUTE } from '../../functions/platform/clock.ts';
import { createNetwork } from './proxy.ts';

const game = 'battle-royale';

async function twoClients() {
  const network = await createNetwork();
  const { world } = network;
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  return { world, ada, bo, clients: [ada, bo].map(({ token }) => network.client({ token })) };
}

test('a challenge is a private match of two with a seat held, in which the challenger can move first', async () => {
  const { bo, clients } = await twoClients();
  const match = await clients[0].challenge(bo.id, { game, startNow: true });
  expect(match).toMatchObject({ seats: 2, visibility: 'private', heldSeats: 1 });
  await clients[0].move(match, { type: 'defend' });
  expect((await clients[1].get('/v1/me/invitations')).items).toMatchObject([{ matchId: match.id }]);
});

test.each([false, true])('a challenge that is refused leaves no open match, with startNow: %s', async (startNow) => {
  const { clients } = await twoClients();
  await expect(clients[0].challenge('nobody', { game, startNow })).rejects.toMatchObject({ code: 'player-not-found' });
  expect((await clients[0].get('/v1/me/matches')).items).toMatchObject([{ status: 'cancelled' }]);
});

test('joinByCode takes a code as it was typed', async () => {
  const { clients } = await twoClients();
  const { id, joinCode } = await clients[0].createMatch({ game, seats: 2, visibility: 'private' });
  const typed = ` ${joinCode.slice(0, 3)} - ${joinCode.slice(3)}`.toLowerCase();
  expect(await clients[1].joinByCode(typed)).toMatchObject({ id, status: 'active' });
});

test('watch follows a player whom quick match moves to another lobby', async () => {
  const { world, bo, clients } = await twoClients();
  await world.services.table.create({ ...ratingKey(bo.id, game), rating: 1400 });
  const body = { game, seats: 2, rated: true, turnSeconds: 300 };
  const lobbies = [];
  for (const client of clients) lobbies.push((await client.post('/v1/quick-match', { body })).id);
  const seen = [];
  for await (const { id, status } of clients[1].watch(lobbies[1])) {
    if (seen.push([id, status]) === 2) break;
    await world.pass(MINUTE);
  }
  expect(seen).toEqual([
    [lobbies[1], 'waiting'],
    [lobbies[0], 'active'],
  ]);
});
