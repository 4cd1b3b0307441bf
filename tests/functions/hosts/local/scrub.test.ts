import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, onTestFinished, test, vi } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { backUp } from '../../../../functions/hosts/local/data/backup.ts';
import { attachToDataFolder, openDataFolder } from '../../../../functions/hosts/local/data/folder.ts';
import { outboxMailer } from '../../../../functions/hosts/local/mail.ts';
import { createScrubber, scheduleScrub } from '../../../../functions/hosts/local/scrub.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { Connection } from '../../../../functions/store/sqlite/connection.ts';
import { say, words } from '../../../support/games.ts';
import { notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { serve, temporaryFolder } from '../../../support/server.ts';
import { dump } from '../../../support/store.ts';
import { ok } from '../../../support/world.ts';
import { oldFolder, tryToOpen } from './data/support.ts';

// Zelda leaves her traces wherever a player can, and deletes her account. The tests then search the bytes of every
// file, and the decoded text of every mail.

const TRACES = ['Zelda Firstname', 'Zélda Lastname', 'zelda@example.com', 'zelda.old@example.com', 'her own words'];
const [FIRST_NAME, NAME, ADDRESS, OLD_ADDRESS, WORDS] = TRACES;

async function tracesIn(folder, traces = TRACES) {
  const found = [];
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!statSync(join(folder, name)).isFile()) continue;
    const bytes = readFileSync(join(folder, name));
    const decoded = name.endsWith('.eml') ? JSON.stringify(await simpleParser(bytes)) : '';
    for (const trace of traces) if (bytes.includes(trace) || decoded.includes(trace)) found.push({ name, trace });
  }
  return found;
}

/** A world on a data folder, wired as `turnseal serve` is. `run` passes time, with the scrubber's rounds. */
async function worldIn(folder, { start, isRelease = false } = {}) {
  const database = await openDataFolder(folder, () => {});
  onTestFinished(database.close);
  const outbox = join(folder, 'outbox');
  const write = outboxMailer(outbox);
  const world = await notifyingWorld({
    store: database.store,
    start,
    config: { replyDomain: 'reply.example.com' },
    games: [words, werewolf],
    async mailer(mail) {
      if (world.isMailDown) throw new Error('The mail server is down');
      world.mail.push(mail);
      await write(mail);
    },
    onErased: isRelease ? undefined : (pass) => scheduleScrub(world.services, pass),
  });
  const compact = vi.fn(database.compact);
  const scrub = createScrubber(world.services, { ...database, outbox, compact });
  async function run(hours) {
    for (let hour = 0; hour < hours; hour++) {
      await world.pass(HOUR);
      await scrub();
    }
  }
  if (!isRelease && !start) await scrub();
  return { world, scrub, run, compact };
}

async function leaveTraces(world) {
  const others = [];
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) others.push(await world.player(name));
  const [bo, cy] = others;
  const zelda = await world.player(FIRST_NAME);
  const post = async (player, path, body) =>
    ok(await player.post(path, body, { headers: { 'idempotency-key': crypto.randomUUID() } }));
  async function start(settings, guests) {
    const { id } = await post(zelda, '/v1/matches', { turnSeconds: 7 * 86_400, seats: 1 + guests.length, ...settings });
    await post(zelda, `/v1/matches/${id}/chat`, { text: `${WORDS} in the lobby` });
    for (const guest of guests) await post(guest, `/v1/matches/${id}/join`);
    await world.pass();
    return id;
  }
  const lobby = await post(bo, '/v1/matches', { game: 'words', seats: 9, turnSeconds: 86_400 });
  async function invite(address) {
    await post(bo, `/v1/matches/${lobby.id}/invitations`, { address, name: FIRST_NAME });
    await world.pass();
    world.mail.length = 0;
  }
  await subscribe(world, bo, 'bo@example.com');
  await invite(OLD_ADDRESS);
  const old = await subscribe(world, zelda, OLD_ADDRESS);
  await invite(ADDRESS);
  await subscribe(world, zelda, ADDRESS);

  const ended = await start({ game: 'words', options: { turns: 1 } }, [bo, cy]);
  for (const player of [zelda, bo, cy]) ok(await player.move(ended, 1, say('yes')));
  await start({ game: 'werewolf' }, others);
  ok(await zelda.patch('/v1/me', { name: NAME }));
  const running = await start({ game: 'words' }, [bo, cy]);
  const long = await post(zelda, `/v1/matches/${running}/chat`, { text: `${WORDS} ✓ `.repeat(20) });
  await post(bo, `/v1/matches/${running}/chat/${long.id}/report`, {});
  ok(await bo.put(`/v1/me/blocks/${zelda.id}`));
  await world.pass(MINUTE);

  // Mail to her is still being retried when she leaves.
  world.isMailDown = true;
  ok(await zelda.delete(`/v1/me/channels/${old.id}`));
  await invite(ADDRESS);
  await post(world.anyone, '/v1/email-codes', { address: ADDRESS });
  await world.pass();
  return { zelda, bo, running };
}

/** What a `kill -9` leaves. */
async function killedCopyOf(folder) {
  const copy = await temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

test('a day after a deletion no file holds a name, address or word of the player, and play goes on', async () => {
  const folder = await temporaryFolder();
  const { world, run } = await worldIn(folder);
  const { zelda, bo, running } = await leaveTraces(world);
  const admin = await attachToDataFolder(folder, expect.fail);
  onTestFinished(admin.close);
  await dump(admin.store);
  expect(new Set((await tracesIn(folder)).map(({ trace }) => trace))).toEqual(new Set(TRACES));

  ok(await zelda.delete('/v1/me'));
  await run(24);
  expect(await tracesIn(folder)).toEqual([]);
  ok(await bo.move(running, 1, say('yes')));
  expect((await tryToOpen(await killedCopyOf(folder))).items).toEqual(await dump(admin.store));
});

test.each([
  ['before the erasure began', undefined],
  ['between the erasure and the scrub', HOUR],
])('a server that was killed %s scrubs as it starts a day later, and a backup is clean too', async (_, lived) => {
  const original = await temporaryFolder();
  const { world } = await worldIn(original);
  ok(await (await leaveTraces(world)).zelda.delete('/v1/me'));
  const start = new Date(world.clock.now() + DAY).toISOString();
  if (lived) await world.pass(lived);
  const folder = await killedCopyOf(original);

  const backup = join(await temporaryFolder(), 'backup');
  vi.setSystemTime(start);
  await backUp(folder, backup, expect.fail).finally(vi.useRealTimers);
  expect(await tracesIn(backup)).toEqual([]);
  expect((await tryToOpen(backup)).said).toBe('');

  await (await worldIn(folder, { start })).scrub();
  expect(await tracesIn(folder)).toEqual([]);
});

test.each([HOUR, 2 * DAY])('the first start scrubs what a release with no scrub deleted %i ms before', async (ago) => {
  const original = await temporaryFolder();
  const { world } = await worldIn(original, { isRelease: true });
  ok(await (await leaveTraces(world)).zelda.delete('/v1/me'));
  world.isMailDown = false;
  await world.pass(ago);
  const folder = await killedCopyOf(original);
  expect(await tracesIn(folder)).not.toEqual([]);

  await (await worldIn(folder, { start: new Date(world.clock.now() + 1).toISOString() })).scrub();
  expect(await tracesIn(folder)).toEqual([]);
});

test('a reader in another process puts the scrub off, loudly, until it has finished', async () => {
  const folder = await temporaryFolder();
  const { world, run } = await worldIn(folder);
  const zelda = await world.player(NAME);
  const reader = new Connection(join(folder, 'turnseal.db'));
  onTestFinished(() => reader.close());
  reader.run('BEGIN; SELECT count(*) FROM items');
  ok(await zelda.delete('/v1/me'));
  await run(13);
  expect(world.logs).toContainEqual(
    expect.objectContaining({ level: 'error', reason: expect.stringMatching(/reading/) }),
  );

  reader.run('COMMIT');
  await run(1);
  expect(await tracesIn(folder)).toEqual([]);
});

test('with no deletion nothing is rewritten, and with many it is at most twice a day', async () => {
  const folder = await temporaryFolder();
  const { world, run, compact } = await worldIn(folder);
  compact.mockClear();
  await run(48);
  expect(compact).not.toHaveBeenCalled();
  for (let hour = 0; hour < 72; hour++) {
    ok(await (await world.player(`Zelda of hour ${hour}.`)).delete('/v1/me'));
    await run(1);
    expect(await tracesIn(folder, [`Zelda of hour ${hour - 23}.`])).toEqual([]);
  }
  expect(compact.mock.calls.length).toBeLessThanOrEqual(6);
});

test('later mail, and stored replies that do not mention the player, are kept', async () => {
  const folder = await temporaryFolder();
  const { world, run } = await worldIn(folder);
  const [zelda, bo] = [await world.player(NAME), await world.player('Bo')];
  const create = () => bo.post('/v1/matches', { game: 'words', seats: 2 }, { headers: { 'idempotency-key': 'k' } });
  const first = ok(await create());
  ok(await bo.post(`/v1/matches/${first.id}/leave`));
  ok(await zelda.delete('/v1/me'));
  await run(1);
  await subscribe(world, bo, 'bo@example.com');
  await run(12);
  expect(await tracesIn(folder)).toEqual([]);
  expect(await tracesIn(join(folder, 'outbox'), ['bo@example.com'])).not.toEqual([]);
  expect(ok(await create())).toEqual(first);
});

test.each([
  ['deletes an account', false],
  ['finds that an earlier release deleted one', true],
])('the files of version 0.1 stay until the server %s', async (_, isRelease) => {
  const folder = await oldFolder();
  const { world, scrub } = await worldIn(folder, { isRelease });
  expect(existsSync(join(folder, 'db', 'CURRENT'))).toBe(true);
  if (isRelease) await world.services.table.delete((await world.dump()).find(({ sk }) => sk === 'profile'));
  else ok(await (await world.player(NAME)).delete('/v1/me'));
  await scrub({ atOnce: true });
  expect(existsSync(join(folder, 'db'))).toBe(false);
});

test('`turnseal serve` scrubs before it stops, even if it was killed since the deletion', async () => {
  const folder = await temporaryFolder();
  const { request, stop } = await serve(folder);
  const { token } = ok(await request('POST', '/v1/players', { body: { name: NAME } }));
  ok(await request('POST', '/v1/me/channels', { token, body: { type: 'email', address: ADDRESS } }));
  await vi.waitUntil(
    async () => (await tracesIn(folder).catch(() => [])).some(({ name }) => name.endsWith('.txt')),
    60_000,
  );
  ok(await request('DELETE', '/v1/me', { token }));
  await stop('SIGKILL');

  expect(await (await serve(folder)).stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(await tracesIn(folder)).toEqual([]);
});
