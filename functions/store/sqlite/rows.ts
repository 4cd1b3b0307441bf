import { LIST_PROJECTION } from '../schema.ts';
import { requireValidKeys } from '../size.ts';
import type { Key, Query, StoredItem } from '../store.ts';
import type { Connection } from './connection.ts';
import { bodyOf, checksumOf, DamagedItem, decode, ENCODED, type Encoded } from './encoding.ts';
import { layoutIn } from './tables.ts';

// The SQL that reads and writes the data file.

const BY_KEY = 'items INDEXED BY sqlite_autoindex_items_1';

/** What a read is checked against. The first layout has no spare index, so there the check proves nothing. */
export function spareIndexOf(file: Connection): string {
  return layoutIn(file) > 1 ? 'items INDEXED BY spare' : BY_KEY;
}

/** Throws `DamagedItem` rather than miss an item that the `spare` index has. */
export function readItem(file: Connection, { pk, sk }: Key, spare = BY_KEY): StoredItem | undefined {
  requireValidKeys({ pk, sk });
  const where = 'WHERE pk = ?1 AND sk = ?2';
  const row = file.row<Encoded | [null, null]>(
    `SELECT ${ENCODED} FROM ${BY_KEY} ${where} UNION ALL SELECT NULL, NULL FROM ${spare} ${where} LIMIT 1`,
    [pk, sk],
  );
  if (!row) return undefined;
  const item = row[0] === null ? undefined : decode(row);
  const isAskedFor = item && ((item.pk === pk && item.sk === sk) || keysOf([item]).equals(keysOf([{ pk, sk }])));
  if (!isAskedFor) throw damagedIndex();
  return item;
}

/** As bytes, because SQLite stores UTF-8, in which two different strings of JavaScript may be equal. */
function keysOf(items: Key[]): Buffer {
  return Buffer.from(items.map(({ pk, sk }) => `${pk} ${sk}`).join());
}

function damagedIndex(): DamagedItem {
  return new DamagedItem('An index does not match the items.');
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
export function countCommit(file: Connection): number {
  const [row] = file.rows<[number]>('UPDATE history SET commits = commits + 1 RETURNING commits');
  if (!row) throw new DamagedItem('Its count of commits is gone.');
  return row[0];
}

interface Search {
  /** Each is SQL with one `?`, and its value. */
  tests: [string, unknown][];
  order: string[];
  /** The fields that the index projects. */
  fields?: string[];
}

/** The first `limit` items in a query's range, before its `where` filter. */
export function readItems(file: Connection, query: Query, limit: number, spare: string): StoredItem[] {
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
  const range = `WHERE ${where.join(' AND ') || 'true'} ORDER BY ${sorting} LIMIT ?`;
  values.push(limit);
  const read = (from: string): StoredItem[] =>
    file.rows<Encoded>(`SELECT ${ENCODED} FROM ${from} ${range}`, values).map(decode);
  // The due index and the lists may lag on any store, so no reader takes them as proof that an item is absent.
  if (fields) return read('items').map((item) => projected(item, fields));
  return file.snapshot(() => {
    const items = read(BY_KEY);
    const sql = `SELECT CAST(ifnull(group_concat(key), '') AS BLOB) FROM (SELECT pk || ' ' || sk AS key FROM ${spare} ${range})`;
    if (!file.row<[Buffer]>(sql, values)?.[0].equals(keysOf(items))) throw damagedIndex();
    return items;
  });
}

/** Throws `DamagedItem` if an item from `first` to `last` is missing from the due index or from its list. */
export function requireIndexed(file: Connection, first: Key, last: Key): void {
  const isMissing = (index: string, group: string, column: string): string =>
    `item.${column} IS NOT NULL AND NOT EXISTS (SELECT 1 FROM items INDEXED BY ${index}
       WHERE ${group} IS item.${group} AND ${column} = item.${column} AND pk = item.pk AND sk = item.sk)`;
  const sql = `SELECT 1 FROM items AS item WHERE (pk, sk) >= (?, ?) AND (pk, sk) <= (?, ?)
    AND (${isMissing('due', 'dueShard', 'dueAt')} OR ${isMissing('list', 'list', 'listKey')})`;
  if (file.row(sql, [first.pk, first.sk, last.pk, last.sk])) throw damagedIndex();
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
