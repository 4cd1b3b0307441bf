import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import fc from 'fast-check';
import { Level } from 'level';
import { expect, onTestFinished, test } from 'vitest';
import { openTable } from '../../../../../functions/app/features.ts';
import { openDataFolder } from '../../../../../functions/hosts/local/data/folder.ts';
import { levelFilesIn } from '../../../../../functions/hosts/local/data/leveldb/read.ts';
import { temporaryFolder, turnseal } from '../../../../support/server.ts';
import { createWorld, ok } from '../../../../support/world.ts';
import { fileLike, filesOf, fixtureOf, flipByte, oldFolder, tryToOpen } from './support.ts';

const { level: entries, tokens, inPlay } = fixtureOf('format-1/battle-royale.json');
const ITEMS = entries.filter(([key]) => key.startsWith('item-')).length;
const killed = (folder) => writeFileSync(join(folder, 'running.json'), '{}');
const oldFilesOf = (folder) => filesOf(join(folder, 'db'));

test('the reader gives what LevelDB gives, after overwrites, deletions and compactions', async () => {
  const folder = await temporaryFolder();
  const level = new Level(folder, { writeBufferSize: 64 * 1024, maxFileSize: 64 * 1024 });
  const write = fc.tuple(fc.nat(500), fc.option(fc.oneof(fc.nat(300), fc.nat(300), fc.nat(40_000)), { freq: 4 }));
  for (const [at, [key, length]] of fc.sample(write, { seed: 1, numRuns: 2000 }).entries()) {
    await (length === null ? level.del(`${key}`) : level.put(`${key}`, `${at} `.padEnd(length, `${key * at}`)));
    if (at === 1000) await level.compactRange('0', '5');
  }
  const expected = new Map(await level.iterator().all());
  await level.close();

  const files = levelFilesIn(folder, expect.fail);
  const found = new Map();
  for (const { key, value } of files.flatMap(({ read }) => read())) {
    if (value) found.set(`${key}`, `${value}`);
    else found.delete(`${key}`);
  }
  expect(files.length).toBeGreaterThan(2);
  expect(found).toEqual(expected);
});

test('the first start imports with progress and changes no old file, and later ones say how to remove them', async () => {
  const folder = await oldFolder();
  const before = oldFilesOf(folder);
  const first = await tryToOpen(folder);
  expect(first.said).toMatch(new RegExp(`^Importing.*100%\\nImported ${ITEMS} items\\.`, 's'));
  const second = await tryToOpen(folder);
  expect(second).toEqual({ items: first.items, said: expect.stringMatching(/^The data .* delete .*db$/) });
  expect(oldFilesOf(folder)).toEqual(before);
  rmSync(join(folder, 'db'), { recursive: true });
  expect(await tryToOpen(folder)).toEqual({ items: first.items, said: '' });
});

test('an import that was killed starts again', async () => {
  const folder = await oldFolder();
  writeFileSync(join(folder, 'turnseal.db.new'), 'SQLite format 3\0 and half a page');
  expect((await tryToOpen(folder)).items).toHaveLength(ITEMS);
  expect(filesOf(folder)).not.toHaveProperty(['turnseal.db.new']);
});

test('a killed server may have left half a write, which is named; a stopped one may not', async () => {
  const folder = await oldFolder([...entries, ['last', 'x'.repeat(100)]]);
  const log = fileLike(folder, /\.log$/);
  truncateSync(log, statSync(log).size - 50);
  expect((await tryToOpen(folder)).refusal).toMatch(/\.log is damaged\. It ends in the middle of a write/);
  killed(folder);
  const { items, said } = await tryToOpen(folder);
  expect([items.length, said]).toEqual([ITEMS, expect.stringMatching(/Warning: .*\.log ends in the middle/)]);
});

test("a killed server's tokens, sealed moves and owed mail survive, though it wrote no index row", async () => {
  const pk = 'delivery#owed';
  const [, profile] = entries.find(([, value]) => value.includes('"ada@example.com"') && value.includes('channel#'));
  const { playerId, id: channelId } = unmarshall(JSON.parse(profile));
  const errand = { kind: 'confirmation', playerId, channelId };
  const owed = { pk, sk: 'delivery', format: 1, id: 'owed', version: 1, createdAt: 0, attempts: 0, errand };
  const hex = (text) => Buffer.from(text).toString('hex');
  const folder = await oldFolder([
    ...entries.filter(([key]) => !key.startsWith('index-')),
    [
      `item-turnseal~000000/${hex(pk)}/${hex('delivery')}/`,
      JSON.stringify(marshall({ ...owed, dueAt: 1, dueShard: 0 })),
    ],
  ]);
  killed(folder);
  const { store, close } = await openDataFolder(folder, () => {});
  onTestFinished(close);
  const { recordedAt, replies } = fixtureOf('format-1/battle-royale.json');
  const config = { publicUrl: 'http://127.0.0.1:8787', mailFrom: 'play@example.com' };
  const world = await createWorld({ start: recordedAt, store, table: openTable(store), config });
  expect(ok(await world.caller(tokens[0]).get(inPlay)).you).toMatchObject(replies[inPlay].you);
  await world.pass();
  expect(world.mail).toContainEqual(
    expect.objectContaining({ messageId: '<owed@example.com>', to: 'ada@example.com' }),
  );
});

test('a folder that a server of version 0.1 still uses is refused', async () => {
  const folder = await oldFolder();
  const level = new Level(join(folder, 'db'));
  await level.open();
  onTestFinished(() => level.close());
  const { code, stderr } = await turnseal('serve', '--port', '0', '--data', folder).exited;
  expect([code, stderr]).toEqual([1, expect.stringContaining('is in use by another server')]);
});

test('if version 0.1 has used the folder since the import, each start warns of that', async () => {
  const folder = await oldFolder();
  await tryToOpen(folder);
  const level = new Level(join(folder, 'db'));
  await level.put('later', 'write');
  await level.close();
  expect((await tryToOpen(folder)).said).toMatch(/^Warning: .* is not the one that was imported/);
});

test.each([/CURRENT$/, /MANIFEST/, /\.log$/, /\.ldb$/])('a folder that lacks %s is refused', async (pattern) => {
  const folder = await oldFolder();
  const file = fileLike(folder, pattern);
  rmSync(file);
  expect((await tryToOpen(folder)).refusal).toContain(`${file} is missing. Restore a backup. Nothing in the folder`);
});

test.each([/CURRENT$/, /MANIFEST/, /\.log$/, /\.ldb$/])(
  'a changed byte in %s loses nothing unsaid',
  async (pattern) => {
    const folder = await oldFolder();
    killed(folder);
    const file = fileLike(folder, pattern);
    const { items } = await tryToOpen(await oldFolder());
    const places = fc.sample(fc.nat(readFileSync(file).length - 1), { seed: 1, numRuns: 25, unbiased: true });
    let refusals = 0;
    for (const at of [0, 4, 5, 6, ...places]) {
      flipByte(file, at);
      const opened = await tryToOpen(folder);
      if (opened.refusal) refusals += Number(opened.refusal.includes(`${file} is damaged`));
      else expect(opened.items, `byte ${at}`).toEqual(items);
      for (const made of ['turnseal.db', 'turnseal.commits']) rmSync(join(folder, made), { force: true });
      flipByte(file, at);
    }
    expect(refusals).toBeGreaterThan(20);
  },
);
