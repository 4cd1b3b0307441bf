import { describe, expect, test } from 'vitest';
import { findDeployment } from '../../../functions/features/operations/deployment.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../functions/platform/clock.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { keyed } from '../../support/accounts.ts';
import { say } from '../../support/games.ts';
import { subscribe } from '../../support/notifications.ts';
import { postalMatch, REPLY_DOMAIN } from '../../support/replies.ts';
import { ok } from '../../support/world.ts';
import { dataIn, exported, itemsAt, move, newPlace, quietly, stop, textIn, worldAt } from './support.ts';

const LARGE = 'a long speech '.repeat(300);
const hourly = (world, settings) => world.match({ game: 'words', turnSeconds: 3600, ...settings });

describe.each([
  ['folder', 'table'],
  ['table', 'folder'],
])('from a %s to a %s', (fromKind, toKind) => {
  /** The source stops, is exported an hour later, and imported after another. The target first serves after a third. */
  async function journey(settings) {
    const [from, to] = [await newPlace(fromKind), await newPlace(toKind)];
    const source = await worldAt(from, { shards: from.table ? 64 : 8, ...settings });
    async function arrive() {
      await stop(source);
      source.clock.jump(HOUR);
      const file = await exported(from, source.clock);
      source.clock.jump(HOUR);
      await importStore(to, file, {}, quietly(source.clock));
      return worldAt(to, { now: source.clock.now() + HOUR, ...settings });
    }
    return { from, to, source, arrive };
  }

  test('every item arrives, and tokens, lobbies, the Web Push key and sealed moves of any size work on', async () => {
    const { from, to, source, arrive } = await journey();
    const { id, path, players } = await hourly(source, { seats: 3 });
    ok(await players[0].move(id, 1, say('small \u2028 ünï 🎲')));
    ok(await players[1].move(id, 1, say(LARGE)));
    const lobby = ok(await players[0].post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400 }));
    const { webPushKey } = ok(await source.anyone.get('/v1/server'));

    const target = await arrive();
    expect(dataIn(await itemsAt(to))).toEqual(dataIn(await itemsAt(from)));
    expect(ok(await target.anyone.get('/v1/server')).webPushKey).toBe(webPushKey);
    expect(ok(await target.anyone.get('/v1/matches?status=waiting')).items).toMatchObject([{ id: lobby.id }]);
    const last = target.caller(players[2].token);
    ok(await last.move(id, 1, say('last')));
    expect(ok(await last.get(path)).state.said).toEqual([['small \u2028 ünï 🎲', LARGE, 'last']]);
    expect(ok(await last.post(`/v1/matches/${lobby.id}/join`)).status).toBe('active');
  });

  test("each turn has the time left that it had, and the target's sweep ends it", async () => {
    const { source, arrive } = await journey();
    const matches = [];
    while (matches.length < 6) matches.push(await hourly(source));
    await source.pass(20 * MINUTE);
    const before = await Promise.all(matches.map(({ id }) => source.anyone.view(id)));

    const target = await arrive();
    await target.pass(39 * MINUTE);
    for (const { id, deadline } of before) {
      expect(Date.parse((await target.anyone.view(id)).deadline) - Date.parse(deadline)).toBe(3 * HOUR);
    }
    await target.pass(2 * MINUTE);
    // No request has come since the deadline.
    expect((await target.dump()).filter(({ sk, turn }) => sk === 'ballot' && turn === 2)).toHaveLength(6);
  });

  test('no time is drawn from a bank, and a paused turn stays paused with its time', async () => {
    const { source, arrive } = await journey();
    const banked = await hourly(source, { turnSeconds: 600, timeBank: { seconds: 3600 } });
    const paused = await hourly(source);
    await source.pass(20 * MINUTE);
    for (const player of paused.players) ok(await player.put(`${paused.path}/votes/pause`, {}));

    const target = await arrive();
    const secondsLeft = async ({ id }) =>
      Math.round((Date.parse((await target.anyone.view(id)).deadline) - target.clock.now()) / SECOND);
    expect(await secondsLeft(banked)).toBe(50 * 60);
    for (const { token } of banked.players) ok(await target.caller(token).move(banked.id, 1, say('yes')));
    expect(await secondsLeft(banked)).toBeCloseTo(60 * 60, -1);
    for (const { token } of paused.players) ok(await target.caller(token).put(`${paused.path}/votes/resume`, {}));
    expect(await secondsLeft(paused)).toBe(40 * 60);
  });

  test('a turn that was held for mail resolves with the moves that it had', async () => {
    const { source, arrive } = await journey({ config: { replyDomain: REPLY_DOMAIN } });
    const { id, players } = await postalMatch(source);
    ok(await players[0].move(id, 1, say('in time')));
    await source.pass(DAY + 10 * SECOND);
    expect((await source.dump()).find(({ sk }) => sk === 'ballot').closing.heldUntil).toBeDefined();

    const target = await arrive();
    await target.pass();
    expect(await target.anyone.view(id)).toMatchObject({ turn: 2, state: { said: [['in time', 'nothing']] } });
  });

  test('the file has no name, address or word of a deleted account, even before its erasure', async () => {
    const { from, source } = await journey();
    const { path, players } = await hourly(source);
    const [ada, bo] = players;
    ok(await bo.patch('/v1/me', { name: 'Vanishing Bo' }));
    await subscribe(source, bo, 'vanishing@example.com');
    ok(await bo.post(`${path}/chat`, { text: 'vanishing words' }, keyed()));
    ok(await ada.post(`${path}/chat`, { text: 'lasting words' }));
    expect(textIn(await exported(from, source.clock))).toMatch(/vanishing/i);
    ok(await bo.delete('/v1/me'));

    const text = textIn(await exported(from, source.clock));
    expect(text).not.toMatch(/vanishing/i);
    expect(text).toContain('lasting words');
    expect(text).toContain(`erased#${bo.id}`);
  });
});

test("the target keeps its own settings and shards, and takes the source's record of rules", async () => {
  const [from, to] = [await newPlace('folder'), await newPlace('table')];
  const source = await worldAt(from, { config: { retentionDays: 7 } });
  for (let count = 0; count < 5; count++) await hourly(source);
  const rules = { rules: ['words@1'], rulesAcceptedAt: { words: 5 } };
  await source.services.table.put({ ...(await findDeployment(source.services.table)), ...rules }, []);
  const target = await worldAt(to, { shards: 1, config: { retentionDays: 90 } });

  await move(from, to, source.clock);
  const deployment = await findDeployment(target.services.table);
  expect(deployment).toMatchObject({ ...rules, dueShards: 1, config: expect.stringContaining('"retentionDays":90') });
  expect((await target.dump()).flatMap(({ dueShard }) => dueShard ?? [])).toEqual([0, 0, 0, 0, 0]);
});
