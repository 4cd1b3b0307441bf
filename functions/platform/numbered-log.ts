import type { Item, Key } from '../store/store.ts';
import { sortable } from './ids.ts';
import { retryOnConflict } from './retry.ts';
import type { Needs } from './services.ts';
import type { Range } from './table.ts';

// A log whose items are numbered from 1 with no gaps: each is a conditional put at the number after the last. When a
// reader sees an item, all earlier items already exist. Ordering by timestamp could not guarantee that.
// Concurrent writers race for each number, so the work grows with the square of the number that overlap.

export interface NumberedLog {
  pk: string;
  prefix: string;
}

export interface NumberedItem extends Item {
  id: string;
  number: number;
}

/** Finds an item by its id. The bookmark is written before the item, so it only gives the number to search from. */
export interface Bookmark extends Item {
  after: number;
}

export function numberedKey({ pk, prefix }: NumberedLog, number: number): Key {
  return { pk, sk: prefix + sortable(number) };
}

export async function* numberedIn<Stored extends NumberedItem>(
  { table }: Needs<'table'>,
  log: NumberedLog,
  { after, ...range }: Omit<Range<Stored>, 'after'> & { after?: number },
): AsyncGenerator<Stored, undefined> {
  const start = after === undefined ? undefined : numberedKey(log, after).sk;
  yield* table.items<Stored>(log.pk, log.prefix, { ...range, after: start });
}

/** Idempotent: calls with the same id and bookmark return the same item, even if they are concurrent. */
export async function append<Stored extends NumberedItem>(
  services: Needs<'table'>,
  log: NumberedLog,
  bookmarkKey: Key,
  fields: Omit<Stored, keyof Key | 'number'> & Pick<NumberedItem, 'id'>,
): Promise<Stored> {
  const { table } = services;
  const { value: latest } = await numberedIn(services, log, { descending: true, pageSize: 1 }).next();
  const bookmark: Bookmark = { ...bookmarkKey, after: latest?.number ?? 0 };
  let { after } = (await table.create(bookmark)) ? bookmark : ((await table.get<Bookmark>(bookmark)) ?? bookmark);
  return retryOnConflict(async () => {
    const item = { ...numberedKey(log, after + 1), ...fields, number: after + 1 } as Stored;
    if (await table.create(item)) return item;
    for await (const other of numberedIn<Stored>(services, log, { after })) {
      if (other.id === fields.id) return other;
      after = other.number;
    }
    return undefined;
  });
}
