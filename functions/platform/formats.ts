import type { Key, StoredItem } from '../store/store.ts';
import { unknownVersion } from './problem.ts';

/**
 * Turns an item of one format into the next. It runs on each read, so other code sees only the newest format. It must
 * leave alone the fields that an update or a filter names, because those act on the item as it is stored.
 */
export type Upgrade = (item: StoredItem) => StoredItem;

/** For each kind of item, the upgrades that lead to its formats 2, 3 and so on. docs/upgrading.md has the rules. */
export type Formats = Record<string, readonly Upgrade[]>;

/** The upgrade to a format that only adds optional fields. */
export const unchanged: Upgrade = (item) => item;

/** An item's kind is the first word of its sort key. */
export function kindOf({ sk }: Key): string {
  const end = sk.indexOf('#');
  return end < 0 ? sk : sk.slice(0, end);
}

/** An unknown kind, which a later release added, counts as format 1, so that it can be deleted with its partition. */
export function newestFormat(formats: Formats, key: Key): number {
  return 1 + (formats[kindOf(key)]?.length ?? 0);
}

/** Throws `unknownVersion` for a format that only a later release can read. */
export function upgraded(formats: Formats, item: StoredItem): StoredItem {
  const { format } = item;
  if (typeof format !== 'number' || format > newestFormat(formats, item)) throw unknownVersion();
  const upgrades = formats[kindOf(item)]?.slice(format - 1) ?? [];
  return upgrades.reduce((older, upgrade) => upgrade(older), item);
}
