import { expect, test } from 'vitest';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { keyed } from '../../../support/accounts.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const FULL = '429 too-many-matches';
const LOBBY = { game: 'words', seats: 3, turnSeconds: 3600 };

const worldFor = (openMatches) => createWorld({ ...withWords(), config: { limits: { openMatches } } });
const create = (player, extra) => player.post('/v1/matches', LOBBY, extra);

test('at the limit a player cannot create, join or quick match, and others are not held up', async () => {
  const world = await worldFor(2);
  const [ada, bo] = [await world.player(), await world.player()];
  const [joined, other] = [ok(await create(bo)), ok(await create(bo))];
  ok(await create(ada));
  ok(await ada.post(`/v1/matches/${joined.id}/join`));

  const refused = await create(ada);
  expect([outcome(refused), refused.headers.get('retry-after')]).toEqual([FULL, '60']);
  expect(outcome(await ada.post(`/v1/matches/${other.id}/join`))).toBe(FULL);
  expect(outcome(await ada.post('/v1/quick-match', LOBBY))).toBe(FULL);
  expect(outcome(await ada.post(`/v1/matches/${joined.id}/join`))).toBe('200');
  expect(ok(await ada.get('/v1/me/matches')).items).toHaveLength(2);
  expect(ok(await (await world.player()).post('/v1/quick-match', LOBBY)).players).toHaveLength(1);
});

test('cancelling, leaving and resigning each free a place at once', async () => {
  const world = await worldFor(1);
  const { path, players } = await world.match(LOBBY);
  const [ada] = players;
  expect(outcome(await create(ada))).toBe(FULL);
  expect(ok(await ada.post(`${path}/resign`)).status).toBe('active');
  for (const way of ['cancel', 'leave']) ok(await ada.post(`/v1/matches/${ok(await create(ada)).id}/${way}`));
  expect([outcome(await create(ada)), outcome(await create(ada))]).toEqual(['201', FULL]);
});

test('a match that ends by itself frees a place', async () => {
  const world = await worldFor(1);
  const { players } = await world.match({ game: 'words', options: { turns: 1 } });
  await world.pass(MINUTE);
  expect(outcome(await create(players[0]))).toBe('201');
});

test('creations that race on many instances stop exactly at the limit', async () => {
  const world = await worldFor(5);
  const ada = await world.player();
  const replies = await Promise.all(Array.from({ length: 12 }, () => create(ada, { app: world.instance().app })));
  expect(replies.map(outcome).sort()).toEqual([...Array(5).fill('201'), ...Array(7).fill(FULL)]);
});

test('a double-tapped join of the last place is refused neither time', async () => {
  const world = await worldFor(1);
  const { id } = ok(await create(await world.player()));
  const ada = await world.player();
  const replies = await Promise.all([1, 2].map(() => ada.post(`/v1/matches/${id}/join`)));
  expect(replies.map(outcome)).toEqual(['200', '200']);
});

test.each(FAULTS)('the last place goes to a repeat of a creation cut short by a %s any write', async (fault) => {
  const world = await worldFor(1);
  await atEachWrite(fault, async (intercept) => {
    const [ada, key] = [await world.player(), keyed()];
    await create(ada, { ...key, app: another(world, intercept).app });
    const { id } = ok(await create(ada, key));
    expect(outcome(await create(ada))).toBe(FULL);
    expect(ok(await ada.get('/v1/me/matches')).items).toMatchObject([{ id }]);

    ok(await ada.post(`/v1/matches/${id}/cancel`));
    world.clock.jump(MINUTE);
    expect(outcome(await create(ada))).toBe('201');
  });
});
