import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../../../../functions/hosts/local/data/backup.ts';
import { readCount } from '../../../../../functions/hosts/local/data/commits.ts';
import { openDataFolder } from '../../../../../functions/hosts/local/data/folder.ts';
import { layoutOf } from '../../../../../functions/hosts/local/data/layout.ts';
import { serve, temporaryFolder, turnseal } from '../../../../support/server.ts';
import { dump } from '../../../../support/store.ts';
import { outcome } from '../../../../support/world.ts';
import { filesOf, flipByte, tryToOpen } from './support.ts';

const itemOf = (n) => ({ pk: `p${n}`, sk: 's', dueShard: 0, dueAt: n, text: `item ${n} `.repeat(20) });

/** Two folders with the same items, one commit each: as a stop leaves it, and as a kill does. */
async function folders() {
  const [stopped, killed] = [await temporaryFolder(), await temporaryFolder()];
  const { store, close } = await openDataFolder(stopped, expect.fail);
  for (let n = 0; n < 30; n++) await store.put(itemOf(n), []);
  const items = await dump(store);
  cpSync(stopped, killed, { recursive: true });
  close();
  return { stopped, killed, items };
}

async function copyOf(folder) {
  const copy = await temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

test('writes that arrive together share a commit, and no read shows one before it', async () => {
  const folder = await temporaryFolder();
  const { store, close } = await openDataFolder(folder, expect.fail);
  onTestFinished(close);
  const writes = [1, 2, 3].map((n) => store.put(itemOf(n), []));
  expect([await store.get(itemOf(1)), await dump(store)]).toEqual([undefined, []]);
  await Promise.all(writes);
  expect(readCount(layoutOf(folder).commits)).toBe(1);
  expect((await tryToOpen(await copyOf(folder))).items).toHaveLength(3);
});

test('a folder opens whole and with no word, whether its server was stopped or killed', async () => {
  const { stopped, killed, items } = await folders();
  expect(Object.keys(filesOf(stopped))).toEqual(['turnseal.commits', 'turnseal.db', 'turnseal.lock']);
  for (const folder of [stopped, killed]) expect(await tryToOpen(folder)).toEqual({ items, said: '' });
});

const halve = (file) => truncateSync(file, Math.floor(statSync(file).size / 2));

test.each([
  ['stopped', 'turnseal.db', 'removed', rmSync, /turnseal\.db is missing/],
  ['killed', 'turnseal.db', 'removed', rmSync, /turnseal\.db is missing/],
  ['stopped', 'turnseal.db', 'emptied', truncateSync, /turnseal\.db is damaged/],
  ['killed', 'turnseal.db', 'emptied', truncateSync, /turnseal\.db is damaged/],
  ['stopped', 'turnseal.db', 'cut short', halve, /turnseal\.db is damaged/],
  ['stopped', 'turnseal.db', 'overwritten', (file) => writeFileSync(file, 'text'.repeat(2000)), /is damaged/],
  ['killed', 'turnseal.db-wal', 'removed', rmSync, /has 0 of its 30 commits/],
  ['killed', 'turnseal.db-wal', 'cut short', halve, /has 1\d of its 30 commits/],
])('a %s folder whose %s is %s is refused, and left as it was', async (how, name, _, harm, message) => {
  const folder = (await folders())[how];
  harm(join(folder, name));
  expect((await tryToOpen(folder)).refusal).toMatch(message);
});

test('without its count of commits a folder opens, with one warning', async () => {
  const { stopped, items } = await folders();
  rmSync(layoutOf(stopped).commits);
  expect(await tryToOpen(stopped)).toEqual({ items, said: expect.stringMatching(/^Warning: .*commits is missing/) });
  expect((await tryToOpen(stopped)).said).toBe('');
});

test.each([
  ['stopped', 'turnseal.db'],
  ['killed', 'turnseal.db-wal'],
  ['killed', 'turnseal.db-shm'],
])('in a %s folder, a changed byte of %s loses nothing unsaid', async (how, name) => {
  const { items, [how]: folder } = await folders();
  const place = fc.nat(readFileSync(join(folder, name)).length - 1);
  const numRuns = Number(process.env.TURNSEAL_TEST_SEEDS ?? 30);
  const inColumnType = readFileSync(join(folder, name)).indexOf('commits INTEGER') + 10;
  for (const at of [inColumnType, ...fc.sample(place, { seed: 1, numRuns, unbiased: true })]) {
    const copy = await copyOf(folder);
    flipByte(join(copy, name), at);
    const opened = await tryToOpen(copy);
    if (opened.refusal) expect(opened.refusal).toMatch(/Restore a backup/);
    else expect(opened.items, `byte ${at}`).toEqual(items);
  }
});

test('a backup made while players sign up is a data folder with all who had been answered', async () => {
  const [data, target] = [await temporaryFolder(), join(await temporaryFolder(), 'new backup')];
  const server = await serve(data, '--no-rate-limit');
  const signUp = async () => (await server.request('POST', '/v1/players', { body: { name: 'Ada' } })).body.player.id;
  const first = await signUp();
  const backup = turnseal('admin', 'backup', target, '--data', data);
  while (backup.child.exitCode === null) await signUp();
  expect(await backup.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('is a checked copy') });
  const { items, said } = await tryToOpen(target);
  expect([items.some(({ id }) => id === first), said]).toEqual([true, '']);

  const before = filesOf(target);
  await expect(backUp(data, target, expect.fail)).rejects.toThrow('It is not empty');
  expect(filesOf(target)).toEqual(before);
});

// A limit on the size of a file fails a write as a full disk does, and needs no privileges.
const limitFiles = (pid, bytes) => spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]).status;

test.runIf(process.platform === 'linux')(
  'a full disk gives 503, and the server carries on when there is room',
  async () => {
    const data = await temporaryFolder();
    const server = await serve(data);
    const signUp = () => server.request('POST', '/v1/players', { body: { name: 'Ada' } });
    const { token } = (await signUp()).body;
    expect(limitFiles(server.child.pid, statSync(join(data, 'turnseal.db-wal')).size + 100)).toBe(0);
    expect(outcome(await signUp())).toBe('503 unavailable');
    expect(outcome(await server.request('GET', '/v1/me', { token }))).toBe('200');
    limitFiles(server.child.pid, 'unlimited');
    expect(outcome(await signUp())).toBe('201');
    const { stderr } = await server.stop('SIGKILL');
    expect(stderr).not.toMatch(/\n\s+at /);
    expect((await tryToOpen(data)).items.filter(({ sk }) => sk === 'profile')).toHaveLength(2);
  },
);
