import pLimit from 'p-limit';
import { sizeOf } from '../functions/store/size.ts';
import type { Key, Store } from '../functions/store/store.ts';

/** Calls to DynamoDB, and the units that it would bill for them. */
export interface Work {
  reads: number;
  writes: number;
  readUnits: number;
  writeUnits: number;
}

export function noWork(): Work {
  return { reads: 0, writes: 0, readUnits: 0, writeUnits: 0 };
}

/** Adds each call on `store` to the `Work` that `account` returns, if any. Units are derived from the item's size. */
export function metered(store: Store, account: () => Work | undefined): Store {
  const oneAtATime = pLimit(1);

  function record<Outcome>(key: Key, isWrite: boolean, send: () => Promise<Outcome>): Promise<Outcome> {
    return oneAtATime(async () => {
      const work = account();
      const before = await store.get(key);
      const outcome = await send();
      const after = await store.get(key);
      const bytes = Math.max(1, sizeOf(before ?? {}), sizeOf(after ?? {}));
      if (work && isWrite) {
        work.writes++;
        work.writeUnits += Math.ceil(bytes / 1024);
        work.writeUnits += indexWrites(before?.dueAt, after?.dueAt) + indexWrites(before?.listKey, after?.listKey);
      } else if (work) {
        work.reads++;
        work.readUnits += Math.ceil(bytes / 4096);
      }
      return outcome;
    });
  }

  return {
    get: (key) => record(key, false, () => store.get(key)),
    put: (item, conditions) => record(item, true, () => store.put(item, conditions)),
    update: (key, changes, conditions) => record(key, true, () => store.update(key, changes, conditions)),
    delete: (key, conditions) => record(key, true, () => store.delete(key, conditions)),
    async query(query) {
      const work = account();
      const page = await store.query(query);
      const bytes = page.items.reduce((sum, item) => sum + sizeOf(item), 1);
      if (work) [work.reads, work.readUnits] = [work.reads + 1, work.readUnits + Math.ceil(bytes / 4096)];
      return page;
    },
  };
}

/** Changing an index key costs two index writes: a delete and a put. */
function indexWrites(before: unknown, after: unknown): number {
  return before === after ? 0 : Number(before !== undefined) + Number(after !== undefined);
}
