import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR, iso, MINUTE } from '../../../../functions/platform/clock.ts';
import { another, holdAt } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { backendOf, withBackend } from '../../../support/staff.ts';
import { textOf } from '../../../support/store.ts';
import { ok, outcome } from '../../../support/world.ts';

const why = 'A ticket';
let world;
let backend;

beforeEach(async () => {
  world = await notifyingWorld(withBackend);
  backend = backendOf(world);
});

const onPlayer = ({ id }) => `/v1/service/players/${id}`;
const signIn = (externalId) => backend.post('/v1/service/sessions', { externalId, name: 'Eve' });

describe('finding a player', () => {
  const find = async (query) => ok(await backend.post('/v1/service/player-searches', { query })).items;

  test('takes an id, a handle or an address as people paste them', async () => {
    const ada = await world.player();
    ok(await ada.patch('/v1/me', { handle: 'Ada_L' }));
    await subscribe(world, ada, 'ada@example.com');
    const typed = {
      id: [` ${ada.id}\n`],
      handle: ['ada_l', '@ADAL', ' ＠Ada_L '],
      address: ['ada@example.com', 'Ada L <ADA@Example.com>', 'mailto:ada@example.com', '\u200bada@example.com '],
    };
    for (const [foundBy, queries] of Object.entries(typed)) {
      for (const query of queries)
        expect(await find(query)).toEqual([{ id: ada.id, name: 'Ada', handle: 'Ada_L', foundBy }]);
    }
    for (const query of ['Ada', 'bo@example.com', 'A'.repeat(22)]) expect(await find(query)).toEqual([]);
  });

  test('puts an account that only claims an address after its owner, and stores no query', async () => {
    const [claimant, ada] = [await world.player('Mal'), await world.player()];
    await subscribe(world, ada, 'ada@example.com');
    ok(await claimant.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' }));
    await world.pass();
    expect(await find('ada@example.com')).toMatchObject([
      { id: ada.id, foundBy: 'address' },
      { id: claimant.id, foundBy: 'unconfirmed-address' },
    ]);
    expect(textOf((await world.dump()).filter(({ pk }) => pk === 'audit'))).not.toContain('example.com');
  });

  test("takes the backend's id, and the id of an account that was just deleted", async () => {
    const { player, token } = ok(await signIn('steam:42'));
    expect(await find('steam:42')).toMatchObject([{ id: player.id, foundBy: 'external-id' }]);
    ok(await world.caller(token).delete('/v1/me'));
    expect(await find(player.id)).toMatchObject([{ id: player.id, name: null }]);
    expect(ok(await backend.get(onPlayer(player)))).toMatchObject({ name: null, createdAt: null });
  });
});

test("a player's file has their channels, devices, seats and reports, and no key", async () => {
  const { id, path, players } = await world.match({ game: 'words', anonymous: true });
  const [ada, bo] = players;
  await subscribe(world, ada, 'ada@example.com');
  const { secret } = ok(await ada.post('/v1/me/channels', { type: 'webhook', url: 'http://127.0.0.1:9/private-path' }));
  const message = ok(await ada.post(`${path}/chat`, { text: 'Rude' }));
  ok(await bo.post(`${path}/chat/${message.id}/report`));

  const { text, body } = await backend.get(onPlayer(ada));
  expect(body).toMatchObject({
    channels: [{ destination: 'ada@example.com' }, { destination: '127.0.0.1:9' }],
    sessions: [{ method: 'emailCode', playOnly: true }, { method: 'guest' }],
    matches: [{ id, status: 'active', turn: 1, seat: (await ada.view(id)).you.seat }],
    reports: [{ text: 'Rude', reporter: { id: bo.id } }],
  });
  for (const key of [secret, 'private-path', ada.token]) expect(text).not.toContain(key);
  expect(ok(await backend.get(onPlayer(bo))).reports).toEqual([]);
});

describe('a report', () => {
  async function reported() {
    const { id: matchId, path, players } = await world.match({ game: 'words', seats: 3 });
    const [ada, bo, cy] = players;
    const write = async (player, text, to) => ok(await player.post(`${path}/chat`, { text, to })).id;
    for (let line = 1; line <= 12; line++) await write(cy, `before ${line}`);
    await write(ada, 'a plot between others', 2);
    await write(bo, 'a provocation', 0);
    const messageId = await write(ada, 'An insult');
    await write(cy, 'after');
    ok(await bo.post(`${path}/chat/${messageId}/report`, { reason: 'Abuse' }));
    return { id: `${matchId}.${messageId}`, messageId, path, ada, bo, cy };
  }
  const listed = async (status) => ok(await backend.get(`/v1/service/reports?status=${status}`)).items;

  test('shows the ten messages before and after that its reporter could read', async () => {
    const { id, ada } = await reported();
    const { author, conversation } = ok(await backend.get(`/v1/service/reports/${id}`));
    expect(author.id).toBe(ada.id);
    const earlier = [4, 5, 6, 7, 8, 9, 10, 11, 12].map((line) => `before ${line}`);
    expect(conversation.map(({ text }) => text)).toEqual([...earlier, 'a provocation', 'An insult', 'after']);
    expect(conversation.filter(({ isReported }) => isReported)).toMatchObject([{ id }]);
    expect(conversation.at(-3).to.id).toBe(ada.id);
  });

  test('is closed with the others of its message, and a later reporter opens it again', async () => {
    const { id, path, messageId, bo, cy } = await reported();
    expect(await listed('open')).toMatchObject([{ id, closedAt: null }]);
    for (const _ of [1, 2]) ok(await backend.post(`/v1/service/reports/${id}/close`, { why }));
    ok(await bo.post(`${path}/chat/${messageId}/report`));
    expect([await listed('open'), await listed('closed')]).toMatchObject([[], [{ id, closedAt: expect.any(String) }]]);

    ok(await cy.post(`${path}/chat/${messageId}/report`));
    expect(await listed('open')).toMatchObject([{ reporter: { id: cy.id } }]);
    ok(await backend.post(`/v1/service/reports/${id}/close`, { why }));
    expect([await listed('open'), await listed('closed')]).toMatchObject([[], [{ id }, { id }]]);
  });

  test('pages lose none of the reports that were closed at the same moment', async () => {
    const { id, path, messageId, cy } = await reported();
    ok(await cy.post(`${path}/chat/${messageId}/report`));
    ok(await backend.post(`/v1/service/reports/${id}/close`, { why }));
    const first = ok(await backend.get('/v1/service/reports?status=closed&limit=1'));
    const second = ok(await backend.get(`/v1/service/reports?status=closed&limit=1&cursor=${first.nextCursor}`));
    expect(new Set([...first.items, ...second.items].map(({ reporter }) => reporter.id)).size).toBe(2);
  });

  test('a removed message is in no chat and no item, and polling goes on from its id', async () => {
    const { id, path, messageId, ada, bo } = await reported();
    for (const _ of [1, 2]) ok(await backend.post(`/v1/service/messages/${id}/remove`, { why }));
    for (const reader of [ada, bo]) expect((await reader.get(`${path}/chat`)).text).not.toContain('An insult');
    expect(textOf(await world.dump())).not.toContain('An insult');
    expect(ok(await bo.get(`${path}/chat?after=${messageId}`)).items).toMatchObject([{ text: 'after' }]);
    expect(await listed('open')).toMatchObject([{ text: null, removedAt: expect.any(String), author: { id: ada.id } }]);
  });

  test('an id that is cut or wrong is refused', async () => {
    const { id } = await reported();
    for (const wrong of [id.slice(0, 22), `${id}x`, `${id.slice(0, 23)}${'A'.repeat(22)}`]) {
      expect(outcome(await backend.get(`/v1/service/reports/${wrong}`))).toBe('404 report-not-found');
      expect(outcome(await backend.post(`/v1/service/messages/${wrong}/remove`, { why }))).toBe(
        '404 message-not-found',
      );
    }
  });
});

describe('a mute', () => {
  test('stops every way of writing to others until its end, and no move', async () => {
    const { id, path, players } = await world.match({ game: 'words', turnSeconds: 86_400 });
    const [ada] = players;
    const refereed = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, gameMaster: true, startNow: true }));
    const writes = () => [
      ada.post(`${path}/chat`, { text: 'Hi' }),
      ada.patch('/v1/me', { name: 'Rude' }),
      ada.patch('/v1/me', { handle: 'rude' }),
      ada.post('/v1/matches', { game: 'words', seats: 2, title: 'Rude' }),
      ada.post(`/v1/matches/${refereed.id}/rulings`, { type: 'extend', seconds: 60, note: 'Rude' }),
      ada.post(`/v1/matches/${refereed.id}/invitations`, { address: 'bo@example.com', name: 'Rude' }),
    ];
    ok(await backend.put(`${onPlayer(ada)}/mute`, { seconds: 60, reason: 'Insults' }));
    const until = iso(world.clock.now() + MINUTE);
    for (const { body } of await Promise.all(writes()))
      expect(body).toMatchObject({ code: 'muted', detail: expect.stringMatching(`${until}.*Insults`) });
    ok(await ada.move(id, 1, say('word')));
    expect(ok(await ada.patch('/v1/me', { name: ada.name, locale: 'fr' })).mute).toMatchObject({
      until,
      reason: 'Insults',
    });

    world.clock.jump(MINUTE);
    expect(ok(await ada.get('/v1/me')).mute).toBeUndefined();
    expect((await Promise.all(writes())).map(outcome)).not.toContain('403 muted');
  });

  test('with no time lasts until it is lifted', async () => {
    const ada = await world.player();
    ok(await backend.put(`${onPlayer(ada)}/mute`, { why, seconds: null, reason: ' ' }));
    expect(ok(await ada.get('/v1/me/export')).moderation).toMatchObject([{ action: 'mute' }]);
    world.clock.jump(400 * DAY);
    expect(ok(await ada.get('/v1/me')).mute).toMatchObject({ until: null, reason: null });
    ok(await backend.delete(`${onPlayer(ada)}/mute?why=Appeal`));
    expect(ok(await ada.get('/v1/me')).mute).toBeUndefined();
  });
});

describe('a ban for a time', () => {
  const banFor = async (player, time) =>
    ok(await backend.put(`${onPlayer(player)}/ban`, { seconds: time && time / 1000 }));
  const statusOf = async (player) => outcome(await player.get('/v1/me'));

  test('says when it ends, ends by itself, and gives the player their vote back', async () => {
    const { id, path, players } = await world.match({ game: 'words', turnSeconds: 86_400 });
    await banFor(players[0], HOUR);
    const until = iso(world.clock.now() + HOUR);
    await world.pass(HOUR - MINUTE);
    expect((await players[0].get('/v1/me')).body.detail).toBe(`This account is banned until ${until}.`);
    await world.pass(3 * MINUTE);
    ok(await players[1].put(`${path}/votes/pause`));
    expect((await players[0].view(id)).status).toBe('active');
    expect((await world.dump()).filter(({ sk }) => sk.startsWith('record#'))).toEqual([]);
  });

  test.each([
    ['a longer ban', HOUR, DAY, ['403 banned', '200']],
    ['a lasting ban', HOUR, undefined, ['403 banned', '403 banned']],
    ['a shorter ban', undefined, HOUR, ['200', '200']],
  ])('%s replaces it', async (_, first, second, expected) => {
    const ada = await world.player();
    for (const time of [first, second]) await banFor(ada, time);
    const seen = [];
    for (const wait of [2 * HOUR, DAY]) seen.push(await world.pass(wait).then(() => statusOf(ada)));
    expect(seen).toEqual(expected);
  });

  test('a lasting ban that is given just as it ends stays', async () => {
    const ada = await world.player();
    await banFor(ada, HOUR);
    const lifting = holdAt(({ changes }) => changes?.some(([action, field]) => action === 'remove' && field === 'ban'));
    const { app } = another(world);
    world.restart({ ...world.settings, intercept: lifting.intercept });
    const passing = world.pass(2 * HOUR);
    await lifting.reached;
    ok(await backend.put(`${onPlayer(ada)}/ban`, {}, { app }));
    lifting.release();
    await passing;
    expect(ok(await backend.get(onPlayer(ada))).ban).toMatchObject({ until: null });
    expect(await statusOf(ada)).toBe('403 banned');
  });

  test('outlasts the deletion of the account until its end, and then nothing of the account is kept', async () => {
    const { player, token } = ok(await signIn('42'));
    await banFor(player, 60 * DAY);
    ok(await world.caller(token).delete('/v1/me'));
    await world.pass(59 * DAY);
    expect(outcome(await signIn('42'))).toBe('403 banned');
    await world.pass(2 * DAY);
    expect((await world.dump()).filter(({ pk }) => pk === `player#${player.id}`)).toEqual([]);
    expect(outcome(await signIn('42'))).toBe('201');
  });

  test('of a deleted account falls on its successor, and ends for them too', async () => {
    const former = ok(await signIn('42'));
    ok(await world.caller(former.token).delete('/v1/me'));
    await world.pass(2 * MINUTE);
    const successor = world.caller(ok(await signIn('42')).token);
    await banFor(former.player, HOUR);
    expect(await statusOf(successor)).toBe('403 banned');
    await world.pass(2 * HOUR);
    expect([await statusOf(successor), outcome(await signIn('42'))]).toEqual(['200', '201']);
  });
});

test('a name that is reset goes even from a match that had fixed it, and the handle only on request', async () => {
  world.restart({ ...withBackend, ...withWords({ ...words, talk: () => ({ rooms: {}, whispers: [] }) }) });
  const { id, players } = await world.match({ game: 'words', seats: 3 });
  const [ada, bo] = players;
  ok(await ada.patch('/v1/me', { name: 'Harmless', handle: 'rude' }));
  expect((await bo.view(id)).players[0].name).toBe(ada.name);

  ok(await backend.post(`${onPlayer(ada)}/reset-name`, { why }));
  expect(ok(await ada.get('/v1/me'))).toMatchObject({ name: 'Player', needsName: true, handle: 'rude' });
  ok(await ada.patch('/v1/me', { name: 'A signal' }));
  expect((await bo.view(id)).players[0].name).toBe('Player');
  expect(textOf(await world.dump())).not.toContain(ada.name);

  ok(await backend.post(`${onPlayer(ada)}/reset-name`, { why, handle: true }));
  expect(ok(await ada.get('/v1/me')).handle).toBeNull();
});
