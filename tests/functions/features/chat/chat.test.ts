import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { MAX_BLOCKS } from '../../../../functions/match/lobby/blocks.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { openReports } from '../../../support/staff.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world, id, path, ada, bo, cy;
beforeEach(async () => {
  world = await createWorld({ config: { retentionDays: 1 } });
  await start();
});

async function start() {
  const match = await world.match({ seats: 4, bots: 1, turnSeconds: 86_400 });
  [id, path, ada, bo, cy] = [match.id, `${match.path}/chat`, ...match.players];
}

const say = async (player, text, to, extra) => ok(await player.post(path, { text, to }, extra));
const page = async (player, query = '') => ok(await player.get(path + query));
const heard = async (player, query) => (await page(player, query)).items.map(({ text }) => text);
const stored = async () => textOf(await world.dump());

const reports = () => openReports(world);

test('a message reaches every seat exactly as it was written, and no spectator', async () => {
  const text = '<b>¡Olé!</b> 👩‍👩‍👧\n\u0000 مرحبا';
  const sent = await say(bo, text);
  expect(sent).toMatchObject({ playerId: bo.id, name: bo.name, seat: 1, to: null, text });
  for (const player of [ada, bo, cy]) expect(await page(player)).toEqual({ items: [sent], nextCursor: null });
  const stranger = await world.player();
  expect(outcome(await stranger.get(path))).toBe('403 not-seated');
  expect(outcome(await stranger.post(path, { text }))).toBe('403 not-seated');
});

test('a whisper reaches its two ends, and changes nothing that a third seat gets', async () => {
  await say(ada, 'hello');
  const before = await page(cy, '?limit=1');
  expect(await say(bo, 'psst', 0)).toMatchObject({ seat: 1, to: 0 });
  expect([await heard(ada), await heard(bo)]).toEqual(Array(2).fill(['hello', 'psst']));
  expect(await page(cy, '?limit=1')).toEqual(before);
});

test('a lobby has chat, but no whispers while seats may change', async () => {
  const lobby = `/v1/matches/${ok(await ada.post('/v1/matches', { game: 'battle-royale', seats: 3 })).id}`;
  path = `${lobby}/chat`;
  ok(await bo.post(`${lobby}/join`));
  await say(bo, 'back soon');
  expect(outcome(await ada.post(path, { text: 'psst', to: 1 }))).toBe('409 match-not-started');
  ok(await bo.post(`${lobby}/leave`));
  expect((await page(ada)).items).toMatchObject([{ text: 'back soon', seat: null }]);
});

test('pages go through the chat in either order, from the start or after a message', async () => {
  const sent = [];
  for (const text of 'abcde') sent.push(await say(ada, text));
  const after = `after=${sent[1].id}`;
  for (const [query, expected] of [
    ['order=oldest', ['ab', 'cd', 'e']],
    ['order=newest', ['ed', 'cb', 'a']],
    [after, ['cd', 'e']],
    [`order=newest&${after}`, ['ed', 'c']],
  ]) {
    const pages = [await page(bo, `?limit=2&${query}`)];
    while (pages.at(-1).nextCursor) pages.push(await page(bo, `?limit=2&${query}&cursor=${pages.at(-1).nextCursor}`));
    expect(pages.map(({ items }) => items.map(({ text }) => text).join(''))).toEqual(expected);
  }
});

test('a warm poll with no news reads who has the seats, and makes one query', async () => {
  const after = `?after=${(await say(ada, 'hello')).id}`;
  const calls = [];
  const host = another(world, (call, send) => calls.push(call.operation) && send());
  ok(await bo.get(path + after, host));
  calls.length = 0;
  expect(ok(await bo.get(path + after, host)).items).toEqual([]);
  expect(calls).toEqual(['get', 'query']);
});

test('a poll does not miss a message that was sent first and stored last', async () => {
  const gate = holdAt(putOf('chat#'));
  const slow = say(ada, 'slow', undefined, another(world, gate.intercept));
  await gate.reached;
  await say(bo, 'quick');
  const { items } = await page(cy);
  gate.release();
  await slow;
  expect(await heard(cy, `?after=${items.at(-1).id}`)).toEqual(['slow']);
});

test('a client that polls while thirty messages race gets each of them once', async () => {
  const texts = Array.from({ length: 30 }, (_, index) => `message ${index}`);
  let sending = true;
  const sent = Promise.all(texts.map((text, index) => say([ada, bo][index % 2], text, undefined, another(world))));
  const done = sent.finally(() => {
    sending = false;
  });
  const got = [];
  const poll = async () => got.push(...(await page(cy, got.length ? `?after=${got.at(-1).id}` : '')).items);
  while (sending) await setImmediate().then(poll);
  await done;
  await poll();
  expect(got.map(({ text }) => text).sort()).toEqual(texts.sort());
});

test.each(FAULTS)('after a %s any write, a retry with the same key leaves one message', async (fault) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    await start();
    const headers = { 'Idempotency-Key': 'once' };
    await ada.post(path, { text: 'once' }, { headers, ...another(world, intercept) });
    await say(bo, 'meanwhile');
    const sent = await say(ada, 'once', undefined, { headers });
    expect((await page(cy)).items.filter(({ text }) => text === 'once')).toEqual([sent]);
  });
  expect(writes).toBeGreaterThan(3);
});

test.each([
  [{ text: ' \n' }, 'text'],
  [{ text: '😀'.repeat(1001) }, 'text'],
  [{ text: 'to myself', to: 0 }, 'to'],
  [{ text: 'to a bot', to: 3 }, 'to'],
  [{ text: 'to nobody', to: 9 }, 'to'],
])('bad message %# is refused by field, and changes nothing', async (body, field) => {
  const before = await stored();
  expect((await ada.post(path, body)).body).toMatchObject({ status: 422, errors: [{ path: field }] });
  expect(await stored()).toBe(before);
});

test.each(['after', 'cursor'])('an unknown %s is refused by name', async (field) => {
  expect((await ada.get(`${path}?${field}=${'x'.repeat(22)}`)).body.errors).toMatchObject([{ path: field }]);
});

test.each([
  ['chatMessagesPerMinute', MINUTE],
  ['chatMessagesPerHour', HOUR],
])('%s holds for each player across processes', async (limit, window) => {
  world.restart({ config: { limits: { [limit]: 2 } } });
  for (const text of ['😀'.repeat(1000), 'two']) await say(ada, text, undefined, another(world));
  const refused = await ada.post(path, { text: 'three' });
  expect([outcome(refused), Number(refused.headers.get('retry-after'))]).toEqual(['429 rate-limited', window / 1000]);
  await say(bo, 'not me');
  world.clock.jump(window);
  await say(ada, 'three');
  expect(await heard(cy)).toHaveLength(4);
});

test("a block hides a player's messages from the blocker alone, until it is lifted", async () => {
  const block = `/v1/me/blocks/${bo.id}`;
  await say(bo, 'before');
  for (let times = 0; times < 2; times++) ok(await ada.put(block));
  await say(bo, 'psst', 0);
  await say(cy, 'hello');
  expect([await heard(ada), await heard(cy)]).toEqual([['hello'], ['before', 'hello']]);
  expect(ok(await ada.get('/v1/me/blocks')).items).toMatchObject([{ playerId: bo.id, name: bo.name }]);
  ok(await ada.delete(block));
  expect(await heard(ada)).toEqual(['before', 'psst', 'hello']);
  expect(outcome(await ada.put(`/v1/me/blocks/${ada.id}`))).toBe('422 invalid-request');
  expect(outcome(await ada.put(`/v1/me/blocks/${'x'.repeat(22)}`))).toBe('404 player-not-found');
});

test('a player may block only so many others, and pages through them', async () => {
  const blocked = Array.from({ length: MAX_BLOCKS }, (_, index) => `${index}`.padStart(22, '0'));
  for (const playerId of blocked) {
    await world.services.table.create({ pk: `player#${ada.id}`, sk: `block#${playerId}`, playerId, blockedAt: 0 });
  }
  expect(outcome(await ada.put(`/v1/me/blocks/${bo.id}`))).toBe('409 too-many-blocks');
  const { nextCursor } = ok(await ada.get('/v1/me/blocks?limit=2'));
  const { items } = ok(await ada.get(`/v1/me/blocks?limit=1&cursor=${nextCursor}`));
  expect(items).toMatchObject([{ playerId: blocked[2], name: null }]);
});

test('a player may report, once, what another said to them, and the operator sees it', async () => {
  const report = (player, message) => player.post(`${path}/${message.id}/report`, { reason: 'rude' });
  const whisper = await say(bo, 'psst', 0);
  expect(outcome(await report(cy, whisper))).toBe('404 message-not-found');
  expect(outcome(await report(bo, whisper))).toBe('422 invalid-request');
  for (let times = 0; times < 2; times++) ok(await report(ada, whisper));
  expect(await reports()).toMatchObject([
    { matchId: id, text: 'psst', whisper: true, reason: 'rude', author: { id: bo.id }, reporter: { name: ada.name } },
  ]);
});

test("deleting an account erases its messages and the reports that it made, and other players' polls go on", async () => {
  const kept = await say(ada, 'kept');
  const erased = await say(bo, 'my address', undefined, { headers: { 'Idempotency-Key': 'key' } });
  ok(await ada.post(`${path}/${erased.id}/report`));
  ok(await bo.post(`${path}/${kept.id}/report`, { reason: 'my grudge' }));
  ok(await bo.delete('/v1/me'));
  expect(await heard(cy)).toEqual(['kept']);
  await world.pass(HOUR);
  expect(await stored()).not.toMatch(/my address|my grudge/);
  expect(await reports()).toMatchObject([{ author: { id: bo.id, name: null }, text: null }]);
  await say(ada, 'later');
  expect(await heard(cy, `?after=${erased.id}`)).toEqual(['later']);
});

test.each([
  ['account', HOUR, async () => ok(await bo.delete('/v1/me'))],
  ['match', 2 * DAY, () => Promise.all([ada, bo, cy].map((player) => player.post(`/v1/matches/${id}/resign`)))],
])('a message that is on its way while its %s is deleted is erased too', async (_, wait, end) => {
  const gate = holdAt(putOf('chat#'));
  const late = bo.post(path, { text: 'last words' }, another(world, gate.intercept));
  await gate.reached;
  await end();
  await world.pass(wait);
  gate.release();
  await late;
  expect(await stored()).not.toContain('last words');
});

test('chat goes on after the end, and is erased with its reports when the match is no longer kept', async () => {
  const warm = another(world);
  for (const player of [ada, bo, cy]) ok(await player.post(`/v1/matches/${id}/resign`));
  await world.pass();
  const message = await say(ada, 'good game', undefined, warm);
  ok(await bo.post(`${path}/${message.id}/report`));
  await world.pass(2 * DAY);
  expect(outcome(await ada.post(path, { text: 'good game' }, warm))).toBe('404 match-not-found');
  expect((await world.dump()).filter(({ pk }) => pk === `match#${id}`)).toEqual([]);
  expect(await stored()).not.toContain('good game');
});
