import type { StoredItem } from './store.ts';

const MAX_ITEM_BYTES = 400 * 1024;
const MAX_DEPTH = 32;

/** For each key attribute of the table and its indexes: its maximum length in bytes, or 'number'. */
const KEYS = { pk: 2048, sk: 1024, list: 2048, listKey: 1024, dueShard: 'number', dueAt: 'number' } as const;
const KEY_LIMITS = Object.entries(KEYS);

/** Throws for an item that DynamoDB would reject, so that code which works on another store also works on AWS. */
export function requireStorable(item: StoredItem): void {
  requireValidKeys(item);
  if (sizeOf(item) > MAX_ITEM_BYTES) throw new RangeError(`An item may take at most ${MAX_ITEM_BYTES} bytes.`);
}

export function requireValidKeys(item: Partial<Record<keyof typeof KEYS, unknown>>): void {
  for (const [name, most] of KEY_LIMITS) {
    const value = item[name as keyof typeof KEYS];
    if (value === undefined) continue;
    const isValid =
      most === 'number'
        ? typeof value === 'number'
        : typeof value === 'string' && value && Buffer.byteLength(value) <= most;
    if (!isValid)
      throw new RangeError(`${name} must be ${most === 'number' ? 'a number' : `1 to ${most} bytes of text`}.`);
  }
}

/** The size in bytes by DynamoDB's rules, rounded up where they are vague. Throws for an unsupported type. */
export function sizeOf(item: object): number {
  return sizeOfFields(item, 0);
}

function sizeOfFields(map: object, depth: number): number {
  let size = 0;
  for (const name in map) size += sizeOfField(name, map[name as keyof object], depth);
  return size;
}

function sizeOfField(name: string, value: unknown, depth: number): number {
  return value === undefined ? 0 : Buffer.byteLength(name) + sizeOfValue(value, depth) + Math.min(depth, 1);
}

function sizeOfValue(value: unknown, depth: number): number {
  if (depth >= MAX_DEPTH) throw new RangeError(`An item may be nested at most ${MAX_DEPTH} deep.`);
  if (typeof value === 'string' || value instanceof Uint8Array) return Buffer.byteLength(value);
  if (typeof value === 'boolean' || value === null) return 1;
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER)
    return 1 + Math.ceil(`${value}`.length / 2);
  if (value instanceof Set && value.size > 0) return sum([...value], (member) => sizeOfValue(member, depth));
  if (Array.isArray(value)) return 3 + sum(value, (member) => sizeOfField('', member, depth + 1));
  if (typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype)
    return 3 + sizeOfFields(value, depth + 1);
  throw new TypeError(`An item cannot hold this ${Object(value).constructor.name}.`);
}

function sum<Member>(members: Member[], measure: (member: Member) => number): number {
  return members.reduce((total, member) => total + measure(member), 0);
}
