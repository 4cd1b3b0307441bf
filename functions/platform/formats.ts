import type { Key, StoredItem } from '../store/store.ts';
import { unknownVersion } from './problem.ts';

/**
 * What leads from one format of a kind of item to the next. Code sees only the latest. A revision leaves alone the
 * fields that an update or a filter names, since those act on an item as it is stored.
 */
interface Revision {
  /** From the format before. */
  upgrade(item: StoredItem): StoredItem;
  /** Back to the format before. Undefined if that cannot express the item, or if its code would misread it. */
  downgrade(item: StoredItem): StoredItem | undefined;
}

/** By the first word of an item's sort key: the revisions that lead to its formats 2, 3 and so on. */
export type Formats = Record<string, readonly Revision[]>;

/** For new fields that older code would ignore, to someone's harm. Only an item that has one is in the new format. */
function adding(...fields: string[]): Revision {
  return {
    upgrade: (item) => item,
    downgrade: (item) => (fields.some((field) => item[field] !== undefined) ? undefined : item),
  };
}

/** Every kind of item. docs/upgrading.md has the rules for changing one. */
export const FORMATS: Formats = {
  // In a match's partition.
  match: [adding('anonymous', 'additions', 'service', 'timeBank', 'vacations')],
  ballot: [],
  turn: [adding('mendsRanks')],
  chat: [],
  bookmark: [],
  report: [],
  rematch: [],
  field: [],
  roster: [],
  'chat-notice': [],
  // In a player's partition. Every request reads a profile, so that stays in format 1 for good.
  profile: [],
  session: [],
  identity: [],
  seat: [],
  seating: [],
  channel: [],
  'channel-device': [],
  block: [],
  spoke: [],
  rating: [],
  rated: [],
  deletion: [],
  renewal: [],
  vacation: [],
  listener: [],
  // In partitions of their own.
  claim: [],
  limit: [],
  'link-code': [],
  code: [],
  mailbox: [],
  holder: [],
  delivery: [],
  gone: [],
  ticket: [],
  pool: [],
  slot: [],
  follower: [],
  following: [],
  deployment: [],
  uptime: [],
  pace: [],
  'web-push-key': [],
  device: [],
  result: [],
};

export function kindOf({ sk }: Key): string {
  return sk.split('#', 1)[0] ?? sk;
}

/** A kind that a later release added is known in format 1, so that it can be deleted with its partition. */
export function latestFormat(formats: Formats, key: Key): number {
  return 1 + (formats[kindOf(key)]?.length ?? 0);
}

/** Throws for a format that only a later release can read. */
export function inLatestFormat(formats: Formats, item: StoredItem): StoredItem {
  const { format } = item;
  if (typeof format !== 'number' || format > latestFormat(formats, item)) throw unknownVersion();
  const revisions = formats[kindOf(item)]?.slice(format - 1) ?? [];
  return revisions.reduce((older, { upgrade }) => upgrade(older), item);
}

/** So that an earlier release can go on using every item that needs nothing new. */
export function inLowestFormat(formats: Formats, item: StoredItem): StoredItem {
  const revisions = formats[kindOf(item)];
  if (!revisions) throw new TypeError(`Add the kind ${kindOf(item)} to FORMATS.`);
  let lowest = { ...item, format: revisions.length + 1 };
  for (const { downgrade } of revisions.toReversed()) {
    const older = downgrade(lowest);
    if (!older) break;
    lowest = { ...older, format: lowest.format - 1 };
  }
  return lowest;
}
