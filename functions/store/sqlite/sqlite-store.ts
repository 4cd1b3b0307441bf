import { setImmediate } from 'node:timers/promises';
import { requireStorable } from '../size.ts';
import type { Change, Condition, ItemPage, Key, Query, Store, StoredItem } from '../store.ts';
import type { Connection } from './connection.ts';
import { bodyOf, itemIn } from './encoding.ts';
import { conditionHolds, requireValidChanges, withChanges } from './evaluate.ts';
import { deleteItem, readItem, readItems, spareIndexOf, writeItem } from './rows.ts';

const DEFAULT_PAGE_SIZE = 100;

interface Write {
  key: Key;
  conditions: Condition[];
  /** Returns the item to store, null to delete it, or undefined to refuse. */
  decide(stored: StoredItem | undefined): StoredItem | null | undefined;
  /** An update's item shares nothing with its caller, and needs no encoding until the commit ends. */
  isUpdate: boolean;
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

/** The owner of a file, which keeps watch over it. */
export interface Supervisor {
  /** Runs `write`, which says whether it changed anything, in a transaction. A throw fails every write of it. */
  commit(write: () => boolean): void;
  /** Is shown each error of a read or a write, in case it means damage. */
  onError(error: unknown): void;
}

/** An item as the writes of a commit have left it so far. Many moves then read and write a ballot's row only once. */
interface StagedRow {
  key: Key;
  /** Undefined if it is absent or deleted. */
  item: StoredItem | undefined;
  /** Present if a put wrote `item`, which is then its caller's own object. */
  body?: string;
  isChanged: boolean;
}

/**
 * Group commit: writes wait for the end of the event loop's turn, and then share one transaction and one fsync. Nothing
 * else runs while that transaction is open, so no read can see a write that is not on disk.
 */
export class SqliteStore implements Store {
  readonly #file: Connection;
  readonly #spare: string;
  readonly #supervisor: Supervisor;
  #waiting: Write[] = [];

  constructor(file: Connection, supervisor: Supervisor = { commit: (write) => file.transaction(write), onError() {} }) {
    this.#file = file;
    this.#spare = spareIndexOf(file);
    this.#supervisor = supervisor;
  }

  async get(key: Key): Promise<StoredItem | undefined> {
    return this.#supervised(() => readItem(this.#file, key, this.#spare));
  }

  put(item: StoredItem, conditions: Condition[]): Promise<boolean> {
    return this.#write(item, conditions, () => item);
  }

  async update(key: Key, changes: Change[], conditions: Condition[]): Promise<StoredItem | undefined> {
    requireValidChanges(changes);
    let before: StoredItem | undefined;
    function decide(stored: StoredItem | undefined): StoredItem | undefined {
      before = stored;
      return stored && withChanges(stored, changes);
    }
    const isWritten = await this.#write(key, conditions, decide, true);
    return isWritten ? before : undefined;
  }

  delete(key: Key, conditions: Condition[]): Promise<boolean> {
    return this.#write(key, conditions, () => null);
  }

  async query(query: Query): Promise<ItemPage> {
    const { pageSize = DEFAULT_PAGE_SIZE, where = [], start } = query;
    // Yield between pages, so that a long query does not block requests.
    if (start) await setImmediate();
    const seen = this.#supervised(() => readItems(this.#file, query, pageSize, this.#spare));
    const items = seen.filter((item) => where.every((condition) => conditionHolds(item, condition)));
    return { items, scanned: seen.length, next: seen.length === pageSize ? seen.at(-1) : undefined };
  }

  /** Commits the pending writes, and closes the file. */
  close(): void {
    this.#commit();
    this.#file.close();
  }

  #write(key: Key, conditions: Condition[], decide: Write['decide'], isUpdate = false): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ key, conditions, decide, isUpdate, resolve, reject }) === 1)
        setImmediate().then(() => this.#commit());
    });
  }

  #commit(): void {
    const writes = this.#waiting.splice(0);
    if (writes.length === 0) return;
    try {
      let written: boolean[] = [];
      this.#supervisor.commit(() => {
        const staged = new Map<string, StagedRow>();
        written = writes.map((write) => this.#stage(write, staged));
        for (const { key, item, body, isChanged } of staged.values()) {
          if (isChanged && item) writeItem(this.#file, item, body);
          else if (isChanged) deleteItem(this.#file, key);
        }
        return written.includes(true);
      });
      for (const [index, { resolve }] of writes.entries()) resolve(written[index] ?? false);
    } catch (error) {
      this.#supervisor.onError(error);
      for (const { reject } of writes) reject(error);
    }
  }

  #supervised<Outcome>(read: () => Outcome): Outcome {
    try {
      return read();
    } catch (error) {
      this.#supervisor.onError(error);
      throw error;
    }
  }

  /** An invalid write fails alone. Damage, or an error from SQLite, fails the whole commit. */
  #stage({ key, conditions, decide, isUpdate, reject }: Write, staged: Map<string, StagedRow>): boolean {
    try {
      const name = `${key.pk.length} ${key.pk}${key.sk}`;
      const row = staged.get(name) ?? { key, item: readItem(this.#file, key, this.#spare), isChanged: false };
      staged.set(name, row);
      const stored = row.body ? itemIn(row.body) : row.item;
      const item = conditions.every((condition) => conditionHolds(stored, condition)) ? decide(stored) : undefined;
      if (item === undefined) return false;
      if (item) requireStorable(item);
      const body = item && !isUpdate ? bodyOf(item) : undefined;
      staged.set(name, { key, item: item ?? undefined, body, isChanged: true });
      return true;
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
      reject(error);
      return false;
    }
  }
}
