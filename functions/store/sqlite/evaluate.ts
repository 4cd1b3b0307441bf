import type { Change, Condition, StoredItem } from '../store.ts';
import { asStored } from './encoding.ts';

// Evaluates the store's conditions and changes for SQLite. DynamoDB evaluates them on its own servers.

type Fields = Record<string, unknown>;

export function conditionHolds(item: StoredItem | undefined, condition: Condition): boolean {
  if ('anyOf' in condition) return condition.anyOf.some((one) => conditionHolds(item, one));
  const found = valueAt(item, condition[0]);
  switch (condition[1]) {
    case '=':
      return found === condition[2];
    case '<':
      return typeof found === 'number' && found < condition[2];
    case '>':
      return typeof found === 'number' && found > condition[2];
    case 'size >':
      return found instanceof Set && found.size > condition[2];
    case 'absent':
      return found === undefined;
  }
}

/** Rejects changes to a key and overlapping changes, as DynamoDB does before it looks at the item or the conditions. */
export function requireValidChanges(changes: Change[]): void {
  for (const [index, [, path]] of changes.entries()) {
    const isChangedTwice = changes.some(([, other], at) => at !== index && isWithin(other, path));
    const isReserved = path === 'pk' || path === 'sk' || path.includes('$');
    if (isChangedTwice || isReserved) throw new TypeError(`This update cannot change ${path}.`);
  }
}

function isWithin(path: string, outer: string): boolean {
  return path.startsWith(outer) && (path[outer.length] ?? '.') === '.';
}

/** The item as a read would return it after the changes. Throws for a change that does not fit the item. */
export function withChanges(item: StoredItem, changes: Change[]): StoredItem {
  const copy: Fields = { ...item };
  for (const change of changes) {
    const names = change[1].split('.');
    const last = names.pop() ?? '';
    let map = copy;
    for (const name of names) {
      const inner = map[name];
      if (!isMap(inner)) throw new TypeError(`The item has no map to hold ${change[1]}.`);
      map = map[name] = { ...inner };
    }
    const value = changed(map[last], change);
    if (value === undefined) delete map[last];
    else map[last] = value;
  }
  return copy as StoredItem;
}

function changed(old: unknown, change: Change): unknown {
  if (change[0] === 'set') return asStored(change[2]);
  if (change[0] === 'remove') return undefined;
  if (change[0] === 'increment') {
    if (old === undefined || typeof old === 'number') return (old ?? 0) + (change[2] ?? 1);
    throw new TypeError(`${change[1]} is not a number.`);
  }
  const [action, field, given]: [string, string, Set<unknown>] = change;
  if (old !== undefined && !(old instanceof Set)) throw new TypeError(`${field} is not a set.`);
  const before: unknown[] = [...(old ?? [])];
  const types = new Set([...before, ...given].map((member) => typeof member));
  if (given.size === 0 || types.size > 1) throw new TypeError(`${field} cannot take these members.`);
  const members = action === 'include' ? [...before, ...given] : before.filter((member) => !given.has(member));
  return members.length > 0 ? new Set(members) : undefined;
}

function valueAt(value: unknown, path: string): unknown {
  if (!isMap(value)) return undefined;
  const dot = path.indexOf('.');
  return dot < 0 ? value[path] : valueAt(value[path.slice(0, dot)], path.slice(dot + 1));
}

function isMap(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
