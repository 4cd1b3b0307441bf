import { isDeepStrictEqual } from 'node:util';
import { LIST_PROJECTION } from '../schema.ts';
import { requireValidKeys } from '../size.ts';
import type { Key, Query, StoredItem } from '../store.ts';
import { Connection } from './connection.ts';
import { bodyOf, checksumOf, decode, ENCODED, type Encoded } from './encoding.ts';

// The SQL of the data file. `body` holds the entire item; the other columns are copies, for the indexes.

/** The file's `user_version`. Raise it, with a migration, to change the SQL below or the encoding. */
export const LAYOUT = 1;

export function createTables(file: Connection): void {
  file.run(`
    CREATE TABLE file.items (
      pk TEXT NOT NULL, sk TEXT NOT NULL, dueShard NUMERIC, dueAt NUMERIC, list TEXT, listKey TEXT,
      checksum INTEGER NOT NULL, body TEXT NOT NULL,
      UNIQUE (pk, sk)
    );
    CREATE INDEX file.due ON items (dueShard, dueAt, pk, sk) WHERE dueAt IS NOT NULL;
    CREATE INDEX file.list ON items (list, listKey, pk, sk) WHERE listKey IS NOT NULL;
    CREATE TABLE file.history (commits INTEGER NOT NULL, importedFrom TEXT);
    INSERT INTO history VALUES (0, NULL);
    PRAGMA file.user_version = ${LAYOUT}`);
}

/** Call this before any other query, because libsql crashes on a column type that is not valid UTF-8. */
export function hasItsTables(file: Connection): boolean {
  const fresh = new Connection(undefined);
  createTables(fresh);
  const [found, expected] = [file, fresh].map((one) => one.rows('SELECT hex(sql) FROM file.sqlite_schema ORDER BY 1'));
  fresh.close();
  return isDeepStrictEqual(found, expected);
}

export function readItem(file: Connection, { pk, sk }: Key): StoredItem | undefined {
  requireValidKeys({ pk, sk });
  const row = file.row<Encoded>(`SELECT ${ENCODED} FROM items WHERE pk = ? AND sk = ?`, [pk, sk]);
  return row && decode(row);
}

export function writeItem(file: Connection, item: StoredItem, body = bodyOf(item)): void {
  const { pk, sk, dueShard = null, dueAt = null, list = null, listKey = null } = item;
  file.run(
    `INSERT INTO items (pk, sk, dueShard, dueAt, list, listKey, body, checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET dueShard = ?3, dueAt = ?4, list = ?5, listKey = ?6, body = ?7, checksum = ?8`,
    [pk, sk, dueShard, dueAt, list, listKey, body, checksumOf(body)],
  );
}

export function deleteItem(file: Connection, { pk, sk }: Key): void {
  file.run('DELETE FROM items WHERE pk = ? AND sk = ?', [pk, sk]);
}

export interface History {
  commits: number;
  /** The manifest of the LevelDB folder that the file was imported from, if any. */
  importedFrom: string | undefined;
}

export function historyOf(file: Connection): History {
  const [commits = 0, from] =
    file.row<[number, Buffer | null]>('SELECT commits, CAST(importedFrom AS BLOB) FROM history') ?? [];
  return { commits, importedFrom: from?.toString() };
}

/** Returns the number of the commit that is being made. */
export function countCommit(file: Connection): number | undefined {
  return file.rows<[number]>('UPDATE history SET commits = commits + 1 RETURNING commits')[0]?.[0];
}

interface Search {
  /** Each is SQL with one `?`, and its value. */
  tests: [string, unknown][];
  order: string[];
  /** The fields that the index projects. */
  fields?: string[];
}

/** The first `limit` items in a query's range, before its `where` filter. */
export function readItems(file: Connection, query: Query, limit: number): StoredItem[] {
  const { start, descending } = query;
  const beyond = descending ? '<' : '>';
  const { tests, order, fields } = searchOf(query, beyond);
  const where = tests.map(([sql]) => sql);
  const values = tests.map(([, value]) => value);
  if (start) {
    where.push(`(${order}) ${beyond} (${order.map(() => '?')})`);
    values.push(...order.map((column) => start[column]));
  }
  const sorting = order.map((column) => `${column} ${descending ? 'DESC' : 'ASC'}`);
  const sql = `SELECT ${ENCODED} FROM items WHERE ${where.join(' AND ') || 'true'} ORDER BY ${sorting} LIMIT ?`;
  const items = file.rows<Encoded>(sql, [...values, limit]).map(decode);
  return fields ? items.map((item) => projected(item, fields)) : items;
}

function searchOf(query: Query, beyond: string): Search {
  // Given two bounds on one side, SQLite may seek to the weaker one. So a later page uses only `start` on that side.
  const after = query.start || !('after' in query) ? undefined : query.after;
  const isStarted = query.start !== undefined || after !== undefined;
  const from = (column: string): Search['tests'] => (after === undefined ? [] : [[`${column} ${beyond} ?`, after]]);
  switch (query.from) {
    case 'partition': {
      const { pk, prefix, descending } = query;
      if (after?.startsWith(prefix) === false) throw new RangeError('A query cannot start outside its prefix.');
      // No UTF-8 text has the byte FF.
      const bounds: Search['tests'] = [
        ['sk >= ?', prefix],
        [`sk < ? || x'ff'`, prefix],
      ];
      if (isStarted) bounds.splice(descending ? 1 : 0, 1);
      return { tests: [['pk = ?', pk], ...bounds, ...from('sk')], order: ['sk'] };
    }
    case 'list':
      return {
        tests: [['list = ? AND listKey IS NOT NULL', query.list], ...from('listKey')],
        order: ['listKey', 'pk', 'sk'],
        fields: ['list', 'listKey', ...LIST_PROJECTION],
      };
    case 'due':
      return {
        tests: [
          ['dueShard = ?', query.shard],
          ['dueAt <= ?', query.until],
        ],
        order: ['dueAt', 'pk', 'sk'],
        fields: ['dueShard', 'dueAt'],
      };
    case 'everything':
      return { tests: [], order: ['pk', 'sk'] };
  }
}

function projected(item: StoredItem, fields: string[]): StoredItem {
  const kept = fields.filter((field) => field in item).map((field) => [field, item[field]]);
  return { pk: item.pk, sk: item.sk, ...Object.fromEntries(kept) };
}
