import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

async function finished(settings) {
  const { path, players } = await world.match({ game: 'words', seats: 3, visibility: 'private', ...settings });
  for (const player of players) await player.post(`${path}/resign`);
  await world.pass();
  return { players, ask: (seat, extra) => players[seat].post(`${path}/rematch`, {}, extra) };
}

const offersTo = async (player) => ok(await player.get('/v1/me/rematches')).items;
const countsOf = (players) => Promise.all(players.map(async (player) => (await offersTo(player)).length));

test('a rematch is listed for each player who has yet to answer, with who asked', async () => {
  const { players, ask } = await finished();
  const { id } = ok(await ask(1));
  expect(await countsOf([...players, await world.player()])).toEqual([1, 0, 1, 0]);
  expect(await offersTo(players[0])).toMatchObject([{ id, you: null, players: [{ name: players[1].name }] }]);

  ok(await players[0].post(`/v1/matches/${id}/join`));
  expect(await countsOf(players)).toEqual([0, 0, 1]);
  ok(await players[0].post(`/v1/matches/${id}/leave`));
  expect(await countsOf(players)).toEqual([0, 0, 1]);
});

test.each([
  ['starts without them', ({ players }, path) => players[0].post(`${path}/start`)],
  ['is cancelled', ({ players }, path) => players[0].post(`${path}/cancel`)],
  ['lapses', () => world.pass(DAY + 1000)],
  ['holds someone whom they have blocked', ({ players }) => players[2].put(`/v1/me/blocks/${players[0].id}`)],
])('an offer is gone once its lobby %s', async (_, end) => {
  const match = await finished();
  const { id } = ok(await match.ask(0));
  ok(await match.ask(1));
  expect(await offersTo(match.players[2])).toHaveLength(1);
  await end(match, `/v1/matches/${id}`);
  expect(await offersTo(match.players[2])).toEqual([]);
});

test('the offer of an anonymous rematch does not say who asked', async () => {
  const { players, ask } = await finished({ anonymous: true });
  ok(await ask(0));
  const offers = await offersTo(players[1]);
  expect(offers).toHaveLength(1);
  for (const secret of [players[0].id, players[0].name]) expect(JSON.stringify(offers)).not.toContain(secret);
});

test('offers are paged, newest first', async () => {
  const [ada, bo] = [await world.player(), await world.player()];
  const ids = [];
  for (let made = 0; made < 3; made++) {
    const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 2 }));
    ok(await bo.post(`/v1/matches/${id}/join`));
    for (const player of [ada, bo]) await player.post(`/v1/matches/${id}/resign`);
    ids.unshift(ok(await ada.post(`/v1/matches/${id}/rematch`)).id);
  }
  const first = ok(await bo.get('/v1/me/rematches?limit=2'));
  const second = ok(await bo.get(`/v1/me/rematches?limit=2&cursor=${first.nextCursor}`));
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
});

test('a deleted account keeps no offer, and gets none', async () => {
  const { players, ask } = await finished();
  await players[1].delete('/v1/me');
  await world.pass(DAY / 4);
  ok(await ask(0));
  await players[2].delete('/v1/me');
  await world.pass(DAY / 4);
  expect((await world.dump()).filter(({ sk }) => sk.startsWith('offer#'))).toEqual([]);
});

test.each(FAULTS)('a request that is cut short (%s) makes every offer when it is repeated', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const { players, ask } = await finished();
    await ask(0, another(world, intercept));
    ok(await ask(0));
    expect(await countsOf(players)).toEqual([0, 1, 1]);
  });
});
