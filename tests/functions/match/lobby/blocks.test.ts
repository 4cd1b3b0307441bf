import { beforeEach, expect, test } from 'vitest';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { another } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
let ada;
let bo;
let cy;
beforeEach(async () => {
  world = await createWorld(withWords());
  [ada, bo, cy] = [await world.player('Ada'), await world.player('Bo'), await world.player('Cy')];
  ok(await ada.put(`/v1/me/blocks/${bo.id}`));
});

const host = async (player, settings) =>
  ok(await player.post('/v1/matches', { game: 'words', seats: 3, ...settings })).id;
const join = (player, id, extra) => player.post(`/v1/matches/${id}/join`, {}, extra);
const ask = async (player) => ok(await player.post('/v1/quick-match', { game: 'words', seats: 2 })).id;

test('a blocked player gets what a full match would answer, and the blocker is told why', async () => {
  const [hers, his] = [await host(ada), await host(bo)];
  const full = await world.match({ game: 'words' });
  expect((await join(bo, hers)).body).toEqual((await join(bo, full.id)).body);
  expect(outcome(await join(ada, his))).toBe('409 player-blocked');
  expect(ok(await bo.get('/v1/matches')).items.map(({ id }) => id)).toEqual([his]);
  ok(await ada.delete(`/v1/me/blocks/${bo.id}`));
  ok(await join(bo, hers));
});

test("of two who join a third's lobby at once, one gets in", async () => {
  const id = await host(cy);
  const replies = await Promise.all([ada, bo].map((player) => join(player, id, another(world))));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('an anonymous match keeps nobody out, since that would show who is in it', async () => {
  expect(outcome(await join(bo, await host(ada, { anonymous: true })))).toBe('200');
});

test('quick match keeps them apart, and each meets the next to come', async () => {
  const [hers, his] = [await ask(ada), await ask(bo)];
  expect(his).not.toBe(hers);
  expect(await ask(cy)).toBe(hers);
  expect(await ask(bo)).toBe(his);
  expect(await ask(await world.player())).toBe(his);
});

test('a ban empties lobby seats and keeps those in play, and a banned player can delete their account', async () => {
  const [quick, hosted, started] = [await ask(ada), await host(ada), await host(ada, { seats: 2 })];
  for (const id of [hosted, started]) ok(await join(cy, id));
  await banPlayer(world.services, ada.id);
  expect(await ask(cy)).not.toBe(quick);
  expect(await cy.view(hosted)).toMatchObject({ hostId: cy.id, players: [{ name: 'Cy' }] });
  expect((await cy.view(started)).players).toMatchObject([{ name: 'Ada' }, { name: 'Cy' }]);
  expect([outcome(await ada.get('/v1/me')), outcome(await ada.delete('/v1/me'))]).toEqual(['403 banned', '204']);
  expect((await cy.view(started)).players[0]).toMatchObject({ name: null, status: 'resigned' });
});
