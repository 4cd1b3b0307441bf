import { kindOf } from '../../platform/formats.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Table } from '../../platform/table.ts';
import type { Item, Key } from '../../store/store.ts';

// One item says whether a store may be served. A store that has none, such as most data folders, may be.

export interface Gate extends Item {
  version: number;
  /**
   * An `unused` table is served, but may still take an import: that and the first write of real data race to change
   * this item. An `open` one stays so for as long as a server runs on it, so a server need not read the item again.
   * A `copied` one was restored under the name of its source.
   */
  state: 'unused' | 'importing' | 'open' | 'copied' | 'replaced';
  /** The table that this item was written to. A restore copies the item to a table of another name. */
  table?: string;
  /** DynamoDB's id of that table, which a sweep adds. A copy may take the name, but never the id. */
  tableId?: string;
  /** The checksum of the export that is being imported, or that was. */
  importId?: string;
  /** A random id of the run that imports, and until when that may still be writing. */
  importer?: string;
  busyUntil?: number;
  /** The restored table that took the place of this one. */
  replacedBy?: string;
}

export const GATE_KEY: Key = { pk: 'deployment', sk: 'gate' };

/** The kinds of item that a server, or a look by its staff, writes although it has no player. */
const HOUSEKEEPING = new Set(['gate', 'deployment', 'uptime', 'web-push-key', 'limit', 'slot', 'scrub', 'audit']);

export const HALF_IMPORTED =
  'An import into this store is under way, or was cut short. Let it finish, or run `turnseal admin import` again.';

export const NOT_ADOPTED =
  'It may hold what players have deleted since, so run `turnseal admin adopt` first. See docs/moving-data.md.';

/** A store that has nothing else counts as empty. */
export function isHousekeeping(key: Key): boolean {
  return HOUSEKEEPING.has(kindOf(key));
}

export function findGate(table: Table): Promise<Gate | undefined> {
  return table.get<Gate>(GATE_KEY);
}

/** For the operator. Undefined if the store may be served. A data folder has no `tableName`. */
export function whyClosed(gate: Gate | undefined, tableName: string | undefined): string | undefined {
  if (gate?.state === 'importing') return HALF_IMPORTED;
  if (gate?.state === 'replaced') return `The table ${tableName} was replaced by ${gate.replacedBy}. Use that one.`;
  if (gate && gate.table !== tableName) return `The table ${tableName} is a copy of ${gate.table}. ${NOT_ADOPTED}`;
  if (gate?.state === 'copied') return `The table ${tableName} is a copy of another of that name. ${NOT_ADOPTED}`;
  return undefined;
}

/** Records the table's id, or closes a table whose gate has another's. */
export function withTableId(gate: Gate, tableName: string, tableId: string): Gate {
  if (gate.tableId === tableId || whyClosed(gate, tableName)) return gate;
  return gate.tableId ? { ...gate, state: 'copied' } : { ...gate, tableId };
}

export async function requireServable(table: Table, tableName: string | undefined): Promise<void> {
  const why = whyClosed(await findGate(table), tableName);
  if (why) throw new Error(why);
}

/** Stores the fields that `decide` returns, under an optimistic lock. It returns its argument to change nothing. */
export function changeGate(
  table: Table,
  decide: (stored: Gate | undefined) => Promise<Omit<Gate, keyof Key | 'version'>>,
): Promise<Gate> {
  return retryOnConflict(async () => {
    const stored = await findGate(table);
    const fields = await decide(stored);
    if (fields === stored) return stored;
    const gate: Gate = { ...fields, ...GATE_KEY, version: (stored?.version ?? 0) + 1 };
    return (await table.replace(gate)) ? gate : undefined;
  });
}

/** Keeps any import out from now on. Throws if the table may not be served. */
export function openGate(table: Table, tableName: string): Promise<Gate> {
  return changeGate(table, async (stored) => {
    const why = whyClosed(stored, tableName);
    if (why) throw new Error(why);
    return stored?.state === 'open' ? stored : { ...stored, state: 'open', table: tableName };
  });
}
