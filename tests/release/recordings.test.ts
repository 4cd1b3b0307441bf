import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { replaySchema } from '../../core/engine/record.ts';
import { FORMATS } from '../../functions/app/features.ts';
import { kindOf, newestFormat } from '../../functions/platform/formats.ts';
import { LAYOUT } from '../../functions/store/sqlite/tables.ts';
import { writeExport } from '../../tools/transfer/export-file.ts';
import { itemsAt, newFile } from '../tools/transfer/support.ts';
import { FOLDERS, itemsIn, jsonIn, STORIES, sqliteFolder } from './recordings/files.ts';

// If one of these fails, add what is new to `recordings/stories.ts`, and record a new folder.
describe('some fixture holds', () => {
  test('each kind of item in each of its formats', async () => {
    const items = FOLDERS.flatMap((folder) => STORIES.flatMap((story) => itemsIn(folder, story)));
    for (const name of ['sqlite-1', 'sqlite-2'])
      items.push(...(await itemsAt({ data: await sqliteFolder(`${name}/battle-royale.json`) })));
    const held = new Set(items.map((item) => `${kindOf(item)} ${item.format}`));
    const declared = Object.keys(FORMATS).flatMap((sk) =>
      Array.from({ length: newestFormat(FORMATS, { sk }) }, (_, index) => `${sk} ${index + 1}`),
    );
    expect(declared.filter((name) => !held.has(name))).toEqual([]);
  });

  test("a data folder's newest layout", () => {
    // The header of a SQLite file has its `user_version` at byte 60.
    const layouts = FOLDERS.map((folder) => readFileSync(join(folder, 'data/turnseal.db')).readUInt32BE(60));
    expect(layouts).toContain(LAYOUT);
  });

  test("an export's newest version", async () => {
    const versionOf = (file) => JSON.parse(gunzipSync(readFileSync(file)).toString().split('\n', 1)[0]).version;
    const file = await newFile();
    await writeExport(file, {}, []);
    expect(FOLDERS.map((folder) => versionOf(join(folder, 'export.jsonl.gz')))).toContain(versionOf(file));
  });

  test("a replay's newest format", () => {
    const newest = Math.max(...FOLDERS.map((folder) => jsonIn(folder, 'replay').formatVersion));
    expect(replaySchema.shape.formatVersion.safeParse(newest + 1).success).toBe(false);
  });
});
