import { expect, test } from 'vitest';
import { FORMATS } from '../../../functions/app/features.ts';
import { recordDeployment } from '../../../functions/features/operations/deployment.ts';
import { findStuckWork } from '../../../functions/features/operations/stuck-work.ts';
import { matchKey } from '../../../functions/match/record/match.ts';
import { DAY } from '../../../functions/platform/clock.ts';
import { kindOf } from '../../../functions/platform/formats.ts';
import { say, withWords } from '../../support/games.ts';
import { createWorld, ok, outcome, playATurn } from '../../support/world.ts';

/** A later release, whose matches have a list of tags. */
const LATER = { ...FORMATS, match: [...FORMATS.match, (match) => ({ ...match, tags: [] })] };

async function twoReleases() {
  const world = await createWorld(withWords());
  const later = world.instance({ ...world.settings, formats: LATER });
  const ada = await world.player();
  const create = async (extra) => ok(await ada.post('/v1/matches', { game: 'words', seats: 2 }, extra)).id;
  async function tag(id, tags) {
    const match = await later.services.table.get(matchKey(id));
    await later.services.table.replace({ ...match, version: match.version + 1, tags });
  }
  return { world, later, ada, create, tag };
}

test('an old item is upgraded when it is read, and stays as it is stored', async () => {
  const { world, later, create } = await twoReleases();
  const id = await create();
  expect(await later.services.table.get(matchKey(id))).toMatchObject({ tags: [] });
  expect(await world.store.get(matchKey(id))).not.toHaveProperty('tags');
});

test('every item is written in the newest format of its kind, also when it was read in an older one', async () => {
  const { world, later, ada, create } = await twoReleases();
  const [bo, id] = [await world.player('Bo'), await create()];
  expect(await world.store.get(matchKey(id))).toMatchObject({ format: 3 });
  ok(await bo.post(`/v1/matches/${id}/join`, {}, { app: later.app }));
  ok(await ada.move(id, 1, say('yes'), {}, { app: later.app }));
  const formats = Object.fromEntries((await world.dump()).map((item) => [kindOf(item), item.format]));
  expect(formats).toMatchObject({ match: 4, turn: 2, ballot: 2, profile: 1 });
});

test('the earlier release refuses a match in a later format, changes nothing of it, and lists the others', async () => {
  const { world, later, ada, create, tag } = await twoReleases();
  const [plain, tagged, bo] = [await create(), await create(), await world.player('Bo')];
  await tag(tagged, ['new']);
  const before = await world.dump();
  expect(outcome(await bo.post(`/v1/matches/${tagged}/join`))).toBe('503 unknown-version');
  await expect(world.services.table.clearDue(matchKey(tagged))).rejects.toThrow('needs a storage format');
  expect(await world.dump()).toEqual(before);
  for (const path of ['/v1/matches', '/v1/me/matches']) {
    expect(ok(await ada.get(path)).items.map(({ id }) => id)).toEqual([plain]);
    expect(ok(await ada.get(path, { app: later.app })).items).toHaveLength(2);
  }
  world.clock.jump(2 * DAY);
  expect(await findStuckWork(world.services)).toMatchObject({ overdue: [{ id: plain }], unreadable: [tagged] });
});

test('a field that a later release added outlives every rewrite of its item', async () => {
  const world = await createWorld({ ...withWords(), config: { limits: true } });
  const first = await world.match({ game: 'words', rated: true, options: {} });
  const [ada, bo] = first.players;
  const lobby = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, rated: true }));
  ok(await ada.post('/v1/quick-match', { game: 'words', seats: 3 }));
  await recordDeployment(world.services);
  await playATurn(first.id, first.players);
  ok(await bo.post(`${first.path}/resign`));
  await world.pass();
  ok(await bo.post(`/v1/matches/${lobby.id}/join`));
  await playATurn(lobby.id, first.players);
  const marked = await world.dump();
  for (const item of marked) await world.store.put({ ...item, added: 'later' }, []);

  world.restart({ ...world.settings, config: { limits: true, retentionDays: 99 } });
  await recordDeployment(world.services);
  ok(await ada.patch('/v1/me', { name: 'Countess' }));
  ok(await ada.put(`/v1/matches/${lobby.id}/votes/draw`));
  await world.pass(DAY);
  ok(await ada.post('/v1/quick-match', { game: 'words', seats: 3 }));

  const now = await Promise.all(marked.map((item) => world.store.get(item)));
  const rewritten = now.filter((item, at) => item && item.version !== marked[at].version).map(kindOf);
  expect(rewritten).toEqual(expect.arrayContaining(['match', 'ballot', 'rating', 'pool', 'deployment']));
  expect(now.filter((item) => item && item.added !== 'later')).toEqual([]);
});

test('a kind of item cannot be written before it is declared', async () => {
  const { services } = await createWorld();
  expect(() => services.table.create({ pk: 'a', sk: 'novelty#1' })).toThrow(
    "Add the kind novelty to its feature's formats.",
  );
});
