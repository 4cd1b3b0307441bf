import { hash } from 'node:crypto';
import { sizeOf } from '../size.ts';
import type { StoredItem } from '../store.ts';

// An item is stored as JSON, in which a set is `{"$set": [...]}` and bytes are `{"$bytes": "base64"}`.

/** The columns that `decode` takes. libsql crashes on text that is not UTF-8, so neither is read as text. */
export const ENCODED = "CAST(ifnull(body, '') AS BLOB), CAST(checksum AS INTEGER)";
export type Encoded = [body: Buffer, checksum: number];

export class DamagedItem extends Error {
  override readonly name = 'DamagedItem';
}

export function bodyOf(item: StoredItem): string {
  return JSON.stringify(tagged(item));
}

export function itemIn(body: string): StoredItem {
  return untagged(JSON.parse(body)) as StoredItem;
}

/** A copy of a field's value, as a read would return it. Throws for one that cannot be stored. */
export function asStored(value: unknown): unknown {
  sizeOf({ value });
  return typeof value === 'object' ? untagged(JSON.parse(JSON.stringify(tagged(value)))) : value;
}

export function decode([body, checksum]: Encoded): StoredItem {
  if (!isIntact(body, checksum)) throw new DamagedItem("An item's checksum is wrong.");
  return itemIn(body.toString());
}

/** Verifies a row's checksum. SQLite checks the structure of its pages, but not the content of a row. */
export function isIntact(body: Buffer, checksum: number): boolean {
  return checksumOf(body) === checksum;
}

export function checksumOf(body: string | Buffer): number {
  return Number.parseInt(hash('sha256', body).slice(0, 12), 16);
}

function tagged(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Set) return { $set: [...value] };
  if (value instanceof Uint8Array) return { $bytes: Buffer.from(value).toString('base64') };
  if (Array.isArray(value)) return value.filter((member) => member !== undefined).map(tagged);
  if ('$set' in value || '$bytes' in value) throw new TypeError('No field may be named $set or $bytes.');
  const map: Record<string, unknown> = { ...value };
  for (const name in map) map[name] = tagged(map[name]);
  return map;
}

function untagged(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('$set' in value) return new Set(value.$set as unknown[]);
  if ('$bytes' in value) return Buffer.from(String(value.$bytes), 'base64');
  const members = value as Record<string, unknown>;
  for (const name in members) members[name] = untagged(members[name]);
  return members;
}
