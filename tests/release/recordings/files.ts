import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { storeOnDynamo } from '../../support/dynamo.ts';
import { temporaryFolder } from '../../support/server.ts';

// A table's file has a line for each item, in DynamoDB's own JSON.

const withBytes = (name, value) => (name === 'B' ? Buffer.from(value, 'base64') : value);

export const itemFromJson = (json) => unmarshall(JSON.parse(json, withBytes));

export function writeTable(file, items) {
  function withBase64(name, value) {
    return name === 'B' ? Buffer.from(this.B).toString('base64') : value;
  }
  const lines = items.map((item) => JSON.stringify(marshall(item), withBase64));
  writeFileSync(file, gzipSync(lines.join('\n'), { level: 9 }));
}

const readTable = (file) => gunzipSync(readFileSync(file)).toString().split('\n').map(itemFromJson);

export async function tableWith(items) {
  const store = await storeOnDynamo();
  for (const item of items) await store.put(item, []);
  return store;
}

/** A data folder with a copy of the database that lies beside this file of `tests/fixtures/`. */
export async function sqliteFolder(file) {
  const folder = await temporaryFolder();
  copyFileSync(join('tests/fixtures', file.replace(/json$/, 'db')), join(folder, 'turnseal.db'));
  return folder;
}

// Each folder holds what a release stored. Never record one again: write a migration. `record.ts` adds a folder.
export const FOLDERS = readdirSync('tests/fixtures')
  .filter((name) => name.startsWith('stored-'))
  .map((name) => join('tests/fixtures', name));
export const STORIES = ['everything', 'parts'];

export const jsonIn = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
export const itemsIn = (folder, story) => readTable(join(folder, `${story}.table.gz`));
