import { expect, test } from 'vitest';
import { banPlayer, unbanPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { CACHE_TTL } from '../../../../functions/platform/ttl-cache.ts';
import { keyed, linkCodeOf } from '../../../support/accounts.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

test('a new name shows in running matches at once, and on other instances within the stated time', async () => {
  const world = await createWorld();
  const { path, players } = await world.match();
  const { app } = world.instance();
  const nameSeen = async (extra) => ok(await world.anyone.get(path, extra)).players[0].name;
  await nameSeen({ app });

  expect(ok(await players[0].patch('/v1/me', { name: '李 🎲' })).name).toBe('李 🎲');
  expect(await nameSeen()).toBe('李 🎲');
  world.clock.jump(CACHE_TTL);
  expect(await nameSeen({ app })).toBe('李 🎲');
});

test('a patch changes only the fields it names, and null clears the time zone', async () => {
  const ada = await (await createWorld()).player('Ada');
  const patch = async (body) => ok(await ada.patch('/v1/me', body));
  expect(await patch({})).toMatchObject({ id: ada.id, name: 'Ada', timeZone: null });
  expect(await patch({ timeZone: 'Asia/Kolkata' })).toMatchObject({ name: 'Ada', timeZone: 'Asia/Kolkata' });
  expect(await patch({ name: 'Bo' })).toMatchObject({ name: 'Bo', timeZone: 'Asia/Kolkata' });
  expect(await patch({ timeZone: null })).toMatchObject({ name: 'Bo', timeZone: null });
});

test.each([
  [{ name: '  ' }, 'name'],
  [{ name: null }, 'name'],
  [{ name: 'x'.repeat(65) }, 'name'],
  [{ name: 'Bo', timeZone: 'Mars/Olympus' }, 'timeZone'],
  [{ name: 'Bo', ban: null }, 'ban'],
  [{ listening: true }, 'listening'],
])('the patch %j is refused whole, naming %s', async (body, path) => {
  const ada = await (await createWorld()).player('Ada');
  expect((await ada.patch('/v1/me', body)).body).toMatchObject({ status: 422, errors: [{ path }] });
  expect(ok(await ada.get('/v1/me')).name).toBe('Ada');
});

test('a repeated sign-up does not undo a change of name', async () => {
  const world = await createWorld();
  const key = keyed();
  const first = ok(await world.anyone.post('/v1/players', { name: 'Ada' }, key));
  ok(await world.caller(first.token).patch('/v1/me', { name: 'Bo' }));
  expect(ok(await world.anyone.post('/v1/players', { name: 'Ada' }, key)).player).toEqual({
    ...first.player,
    name: 'Bo',
  });
});

test('a banned player is told why, cannot sign in again, and is back when the ban is lifted', async () => {
  const world = await createWorld();
  const ada = await world.player();
  const linkCode = await linkCodeOf(ada);
  const operator = world.instance().services;

  await banPlayer(operator, ada.id, 'Spam');
  world.clock.jump(CACHE_TTL);
  expect((await ada.get('/v1/me')).body).toMatchObject({ code: 'banned', detail: expect.stringContaining('Spam') });
  expect(outcome(await ada.post('/v1/matches', { game: 'battle-royale', seats: 2 }))).toBe('403 banned');
  expect(outcome(await world.anyone.post('/v1/sessions', { linkCode }))).toBe('403 banned');

  await unbanPlayer(operator, ada.id);
  world.clock.jump(CACHE_TTL);
  expect(outcome(await ada.get('/v1/me'))).toBe('200');
});

test('banning an id that no player has fails, and stores nothing', async () => {
  const world = await createWorld();
  await expect(banPlayer(world.services, 'A'.repeat(22))).rejects.toThrow('No player has this id');
  expect(await world.dump()).toEqual([]);
});

test('with guests off, sign-up is refused and the server does not offer it', async () => {
  const world = await createWorld({ config: { guests: false } });
  expect(outcome(await world.anyone.post('/v1/players', { name: 'Ada' }))).toBe('403 guests-off');
  expect(ok(await world.anyone.get('/v1/server')).signIn).toEqual(['linkCode']);
});
