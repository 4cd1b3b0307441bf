import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/index.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { withWords, words } from '../../../support/games.ts';
import { decks } from '../../../support/hosted-games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
let ada;
let bo;
beforeEach(async () => {
  world = await createWorld(withWords(decks));
  [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
});

const deck = (...cards) => ({ deck: cards });
const create = async (settings) => ok(await ada.post('/v1/matches', { game: 'words', seats: 2, ...settings })).id;
const deckOf = async (player, id) => (await player.view(id)).state.deck;

test('entries reach the set-up, are hidden until the replay, and that verifies', async () => {
  const id = await create({ seats: 3, bots: 1, entry: deck('ace', 'king') });
  expect((await bo.get('/v1/matches')).text).not.toContain('king');
  const joined = await bo.post(`/v1/matches/${id}/join`, { entry: deck('two', 'three') });
  expect(joined.body).toMatchObject({ state: deck('two', 'three'), you: { entry: { sleeve: 'plain' } } });
  expect(joined.text + (await bo.get(`/v1/matches/${id}/turns`)).text).not.toContain('king');

  await world.pass(HOUR);
  const replay = ok(await bo.get(`/v1/matches/${id}/replay`));
  expect(replay).toMatchObject({
    formatVersion: 2,
    entrants: [{ entry: deck('ace', 'king') }, { entry: deck('two', 'three') }, {}],
  });
  expect(verifyReplay(replay, [decks]).valid).toBe(true);
  replay.entrants[0].entry.deck.pop();
  expect(verifyReplay(replay, [decks]).message).toContain('entrants.0.entry.deck');
});

test.each([
  [{ entry: deck('one') }, 'entry.deck'],
  [{ entry: { ...deck('a', 'b'), extra: 1 } }, 'entry.extra'],
  [{ entry: deck('a', 'b'.repeat(2048)) }, 'entry'],
  [{ grant: 1 }, 'grant'],
])('a bad entry, or any grant, is refused and takes no seat (%#)', async (body, path) => {
  const id = await create();
  const replies = [
    await bo.post('/v1/matches', { game: 'words', seats: 2, ...body }),
    await bo.post(`/v1/matches/${id}/join`, body),
    await bo.post('/v1/quick-match', { game: 'words', seats: 2, ...body }),
  ];
  for (const reply of replies) expect(reply).toMatchObject({ status: 422, body: { errors: [{ path }] } });
  expect(ok(await bo.get('/v1/me/matches')).items).toEqual([]);
});

test('a game with no entry schema refuses one, but takes null', async () => {
  const settings = { game: 'battle-royale', seats: 2 };
  expect((await ada.post('/v1/matches', { ...settings, entry: {} })).body.detail).toContain('takes no entry');
  expect(outcome(await ada.post('/v1/matches', { ...settings, entry: null }))).toBe('201');
});

test('an entry follows its player as seats move, leaves with them, and can be replaced until the start', async () => {
  const id = await create({ seats: 3, entry: deck('ace', 'king') });
  const join = (player, entry) => player.post(`/v1/matches/${id}/join`, { entry });
  ok(await join(bo, deck('a', 'b')));
  ok(await join(bo, deck('c', 'd')));
  ok(await ada.post(`/v1/matches/${id}/leave`));
  ok(await join(ada));
  ok(await join(await world.player()));
  expect([await deckOf(bo, id), await deckOf(ada, id)]).toEqual([['c', 'd'], null]);
  expect(outcome(await join(bo, deck('c', 'd')))).toBe('200');
  expect(outcome(await join(bo, deck('e', 'f')))).toBe('409 match-started');
});

test('an entry can be taken back until the start, and joining again with none keeps it', async () => {
  const id = await create({ seats: 3, visibility: 'private', entry: deck('ace', 'king') });
  const { inviteCode } = await ada.view(id);
  const join = (player, entry) => player.post(`/v1/matches/${id}/join`, { inviteCode, entry });
  const withdraw = (player) => player.delete(`/v1/matches/${id}/entry`);
  for (const none of [undefined, null]) expect(ok(await join(ada, none)).you.entry).toMatchObject(deck('ace', 'king'));
  expect(outcome(await withdraw(bo))).toBe('403 not-seated');
  ok(await join(bo, deck('a', 'b')));
  expect(ok(await withdraw(ada)).you).not.toHaveProperty('entry');

  ok(await join(await world.player()));
  expect([outcome(await withdraw(ada)), outcome(await withdraw(bo))]).toEqual(['200', '409 match-started']);
  expect([await deckOf(ada, id), await deckOf(bo, id)]).toEqual([null, ['a', 'b']]);
  await world.pass(HOUR);
  const replay = ok(await ada.get(`/v1/matches/${id}/replay`));
  expect([replay.entrants[0], verifyReplay(replay, [decks]).valid]).toEqual([{}, true]);
});

test('a withdrawal that the start overtakes is refused, and the entry is played', async () => {
  const id = await create({ entry: deck('ace', 'king') });
  let start;
  async function intercept({ operation }, send) {
    if (operation === 'put') start ??= bo.post(`/v1/matches/${id}/join`);
    await start;
    return send();
  }
  const { app } = world.instance({ ...world.settings, intercept });
  expect(outcome(await ada.delete(`/v1/matches/${id}/entry`, { app }))).toBe('409 match-started');
  expect(await deckOf(ada, id)).toEqual(['ace', 'king']);
});

test('quick match and rematch take entries', async () => {
  const ask = async (player, entry) => ok(await player.post('/v1/quick-match', { game: 'words', seats: 2, entry })).id;
  const id = await ask(ada, deck('a', 'b'));
  expect(await ask(bo, deck('c', 'd'))).toBe(id);
  expect([await deckOf(ada, id), await deckOf(bo, id)]).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);

  await world.pass(HOUR);
  const again = (player, body) => player.post(`/v1/matches/${id}/rematch`, body);
  expect(outcome(await again(bo, { entry: deck() }))).toBe('422 invalid-request');
  ok(await again(bo, { entry: deck('e', 'f') }));
  const next = ok(await again(ada));
  expect([await deckOf(ada, next.id), await deckOf(bo, next.id)]).toEqual([null, ['e', 'f']]);
});

test("each rules version's schemas can be read", async () => {
  world.restart({ games: [words, { ...decks, rulesVersion: 2 }] });
  const read = (query) => ada.get(`/v1/games/words${query}`);
  expect(ok(await read('')).schemas).toMatchObject({ entry: { required: ['deck'] }, grant: { type: 'integer' } });
  expect(ok(await read('?rulesVersion=1')).schemas.entry).toBeUndefined();
  expect(outcome(await read('?rulesVersion=3'))).toBe('404 game-not-found');
});
