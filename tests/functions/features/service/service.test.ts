import { beforeEach, expect, test } from 'vitest';
import { createClient } from '../../../../client/index.ts';
import { knockout } from '../../../../examples/knockout.ts';
import { wake } from '../../../../functions/app/resolver.ts';
import { ballotKey } from '../../../../functions/match/ballot/ballot-store.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { decks } from '../../../support/hosted-games.ts';
import { HOOK, hook } from '../../../support/notifications.ts';
import { document } from '../../../support/openapi.ts';
import { createWorld, ok, outcome, playATurn } from '../../../support/world.ts';

const KEY = 'k'.repeat(32);
const settingsWith = (keys = KEY, config = {}) => ({ ...withWords(decks), serviceKeys: async () => keys, config });

let world;
let backend;
async function start(config) {
  world = await createWorld(settingsWith(KEY, config));
  backend = world.caller(KEY);
}
beforeEach(() => start());

async function user(externalId, name = externalId) {
  const { player, token } = ok(await backend.post('/v1/service/sessions', { externalId, name }));
  return { ...player, ...world.caller(token) };
}
const users = async (count) => Promise.all(Array.from({ length: count }, (_, index) => user(`user-${index}`)));
const seating = (players, settings) =>
  backend.post('/v1/service/matches', {
    game: 'words',
    players: players.map(({ id }) => ({ playerId: id })),
    ...settings,
  });
const feed = async (query = '') => ok(await backend.get(`/v1/service/results${query}`));

test("the key works under /v1/service alone, where no player's token does, and without one those routes are off", async () => {
  const ada = await user('ada');
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({
      path: path.replace(/\{n\}/, '1').replace(/\{\w+\}/g, ada.id),
      method: method.toUpperCase(),
      security,
    })),
  );
  const ours = routes.filter(({ path }) => path.startsWith('/v1/service/'));
  const outcomes = async (some, token) =>
    new Set(
      await Promise.all(some.map(async ({ method, path }) => outcome(await world.request(method, path, { token })))),
    );
  expect(ours).toHaveLength(26);
  for (const token of [undefined, ada.token, `${KEY}x`, KEY.slice(1)])
    expect(await outcomes(ours, token)).toEqual(new Set(['401 invalid-service-key']));
  expect(
    await outcomes(
      routes.filter(({ security }) => security.some((way) => way.token)),
      KEY,
    ),
  ).toEqual(new Set(['401 unauthenticated']));
  world.restart(withWords());
  expect(await outcomes(ours, KEY)).toEqual(new Set(['404 service-off']));
});

test('two keys work while one replaces the other, and a short one never does', async () => {
  const next = 'n'.repeat(40);
  const works = (...keys) =>
    Promise.all(keys.map(async (key) => (await world.caller(key).get('/v1/service/results')).status));
  world.restart(settingsWith(`${next}, ${KEY}\nshort`));
  expect(await works(KEY, next, 'short')).toEqual([200, 200, 401]);
  world.restart(settingsWith(next));
  expect(await works(KEY, next)).toEqual([401, 200]);
});

test("a studio's user gets one account, with guests off, until it is deleted", async () => {
  await start({ guests: false, limits: { signUpsPerAddressPerHour: 1 } });
  const [first, second, other] = await Promise.all([user('ada', 'Ada'), user('ada', 'Ada'), user('bo')]);
  expect(second.id).toBe(first.id);
  expect(other.id).not.toBe(first.id);
  expect((await user('ada', 'Other')).name).toBe('Ada');
  expect(JSON.stringify(await world.dump())).not.toContain('"ada"');

  ok(await backend.put(`/v1/service/players/${first.id}/ban`, { reason: 'Spam' }));
  expect((await first.get('/v1/me')).body.detail).toContain('Spam');
  expect(outcome(await backend.post('/v1/service/sessions', { externalId: 'ada', name: 'Ada' }))).toBe('403 banned');
  expect((await seating([other, first])).body.errors).toMatchObject([{ path: 'players.1.playerId' }]);
  ok(await backend.delete(`/v1/service/players/${first.id}/ban`));
  ok(await first.delete('/v1/me'));
  expect((await user('ada')).id).not.toBe(first.id);
});

test('it seats players in order with their entries and grants, and shows no secret', async () => {
  const [ada, bo] = await users(2);
  const players = [{ playerId: bo.id, entry: { deck: ['king', 'ace'] }, grant: 777_777 }, { playerId: ada.id }];
  const made = ok(await seating([], { players, visibility: 'private', metadata: { table: 'final' } }));
  expect(made).toMatchObject({
    status: 'active',
    hostId: null,
    you: null,
    seed: null,
    metadata: { table: 'final' },
    players: [{ playerId: bo.id }, { playerId: ada.id }],
  });
  const read = await backend.get(`/v1/service/matches/${made.id}`);
  expect(read.body).toEqual(made);
  expect(read.text).not.toMatch(/king|777777|inviteCode/);
  expect(await bo.view(made.id)).toMatchObject({ you: { grant: 777_777 }, state: { deck: ['king', 'ace'] } });
  expect((await ada.get(`/v1/matches/${made.id}`)).text).not.toMatch(/final|777777/);
});

test('a player can neither run its lobby nor lose a grant by changing their entry', async () => {
  const [ada, bo] = await users(2);
  const { id } = ok(await seating([], { seats: 3, players: [{ playerId: ada.id, grant: 5 }, { playerId: bo.id }] }));
  for (const action of ['start', 'cancel'])
    expect(outcome(await ada.post(`/v1/matches/${id}/${action}`))).toBe('403 not-host');
  expect(ok(await ada.post(`/v1/matches/${id}/join`, { entry: { deck: ['a', 'b'] } })).you).toMatchObject({
    grant: 5,
    entry: { deck: ['a', 'b'] },
  });
});

test.each([
  ['players.1.playerId', ([ada]) => ({ players: [ada, ada] })],
  ['players.1.playerId', ([ada]) => ({ players: [ada, { playerId: 'nobody' }] })],
  ['players', (players) => ({ players, seats: 2, bots: 1 })],
  ['players.0.grant', ([ada, bo]) => ({ players: [{ ...ada, grant: 'gold' }, bo] })],
  ['metadata', (players) => ({ players, metadata: { note: 'x'.repeat(2048) } })],
])('a fault at %s is refused, and seats nobody', async (path, settingsOf) => {
  const players = await users(2);
  expect((await seating([], settingsOf(players.map(({ id }) => ({ playerId: id }))))).body.errors).toMatchObject([
    { path },
  ]);
  expect(ok(await players[0].get('/v1/me/matches')).items).toEqual([]);
});

test('the feed has each way that its matches end, and no other match, also after they are deleted', async () => {
  await start({ retentionDays: 1 });
  const players = await users(2);
  expect(await feed()).toEqual({ items: [], nextCursor: null });
  const [played, aborted, lapsed] = [
    ok(await seating(players, { rated: true, metadata: { n: 1 } })),
    ok(await seating(players)),
    ok(await seating(players, { seats: 3 })),
  ];
  await world.match({ game: 'words' });
  await playATurn(played.id, players);
  const abort = ({ id }) => backend.post(`/v1/service/matches/${id}/abort`);
  expect([ok(await abort(aborted)).status, ok(await abort(aborted)).status]).toEqual(['cancelled', 'cancelled']);
  await world.pass(HOUR);
  expect(outcome(await abort(played))).toBe('409 match-over');

  const { items, nextCursor } = await feed();
  expect(items).toMatchObject([
    { matchId: aborted.id, status: 'cancelled', result: null, metadata: null },
    {
      matchId: played.id,
      status: 'finished',
      rated: true,
      practice: false,
      result: { ranks: [1, 1] },
      metadata: { n: 1 },
      players: players.map(({ id }) => ({ playerId: id, bot: false })),
    },
  ]);
  await world.pass(3 * DAY);
  expect((await feed(`?cursor=${nextCursor}`)).items).toMatchObject([{ matchId: lapsed.id, status: 'cancelled' }]);
  expect(outcome(await backend.get(`/v1/service/matches/${played.id}`))).toBe('404 match-not-found');
  expect((await feed('?limit=2')).items).toEqual(items);
});

test.each([
  ['resigned', {}],
  ['forfeited', { missedTurnLimit: 1 }],
  ['replaced', { missedTurnLimit: 1, onMissedLimit: 'bot' }],
])('the feed, the webhook and the lineup all say that a player %s', async (left, settings) => {
  await start({ webhookUrl: `${HOOK}/relay`, allowLocalWebhooks: true });
  const [ada, bo] = await users(2);
  const { id } = ok(await seating([ada, bo], { options: { turns: 1 }, ...settings }));
  await playATurn(id, [ada]);
  if (left === 'resigned') ok(await bo.post(`/v1/matches/${id}/resign`));
  await world.pass(HOUR);
  const players = [
    { seat: 0, playerId: ada.id, bot: false },
    { seat: 1, playerId: bo.id, bot: false, left },
  ];
  expect((await feed()).items[0].players).toEqual(players);
  expect(world.webhooks.find(({ type }) => type === 'match.finished').data.players).toEqual(players);
  expect(ok(await backend.get(`/v1/service/matches/${id}`)).lineup).toEqual(players);
});

async function endedUnreported(count) {
  const players = await users(2);
  const ids = [];
  while (ids.length < count) {
    const { id } = ok(await seating(players));
    ok(await players[0].post(`/v1/matches/${id}/resign`));
    ids.push(id);
  }
  return ids;
}
const wakeOn = ({ services }, id) => wake(services, { ...ballotKey(id), dueAt: world.clock.now() });

test('resolvers that race put each result in the feed once', async () => {
  const ids = await endedUnreported(8);
  await Promise.all([...ids, ...ids].map((id) => wakeOn(another(world), id)));
  await world.pass(HOUR);
  expect((await feed()).items.map(({ matchId }) => matchId).sort()).toEqual(ids.sort());
});

test.each(FAULTS)('a %s any write of the resolver leaves the result in the feed once', (fault) =>
  atEachWrite(fault, async (intercept) => {
    await start();
    const [id] = await endedUnreported(1);
    await wakeOn(another(world, intercept), id);
    await world.pass(HOUR);
    expect((await feed()).items).toMatchObject([{ matchId: id }]);
  }),
);

test("match.finished tells a practice win over a bot, and only the deployment's webhook gets the metadata", async () => {
  await start({ webhookUrl: `${HOOK}/relay`, allowLocalWebhooks: true });
  const [ada] = await users(1);
  await hook(ada);
  ok(await seating([ada], { bots: 1, seed: '1'.repeat(64), metadata: { n: 1 } }));
  await world.pass(HOUR);
  const dataAt = (url) => world.webhooks.find((call) => call.type === 'match.finished' && call.url === url).data;
  expect(dataAt(HOOK)).toMatchObject({
    rated: false,
    practice: true,
    players: [
      { seat: 0, playerId: ada.id, bot: false },
      { seat: 1, playerId: null, bot: true },
    ],
  });
  expect(dataAt(`${HOOK}/relay`)).toEqual({ ...dataAt(HOOK), metadata: { n: 1 } });
  expect(dataAt(HOOK).metadata).toBeUndefined();
});

test('the example runs a knockout of five, and a second run makes no more matches', async () => {
  const players = await users(5);
  const client = createClient({
    baseUrl: 'http://localhost',
    token: KEY,
    fetch: (...args) => world.app.request(...args),
  });
  // Whoever meets a later player resigns.
  async function wait() {
    for (const player of players.toReversed()) {
      const [match] = ok(await player.get('/v1/me/matches?awaiting=true')).items;
      if (match?.you.seat === 0) ok(await player.post(`/v1/matches/${match.id}/resign`));
    }
    await world.pass();
  }
  const run = () =>
    knockout({ backend: client, id: 'cup', playerIds: players.map(({ id }) => id), settings: { game: 'words' }, wait });
  expect([await run(), await run()]).toEqual([players[4].id, players[4].id]);
  expect((await feed()).items.map(({ metadata }) => metadata.round)).toEqual([1, 1, 2, 3]);
});
