import { shardOf } from '../../functions/platform/table.ts';
import type { Store, StoredItem } from '../../functions/store/store.ts';

/** On a data folder, a batch is one commit. */
const BATCH = { items: 500, bytes: 4_000_000 };

export interface ItemWriter {
  /** Await it before the next. */
  add(item: StoredItem, bytes: number): Promise<void> | undefined;
  /** Call it after the last item. */
  flush(): Promise<void>;
}

/** Copies items in batches. They stay as they were stored, in their old formats too, except for their due shard. */
export function itemWriter(store: Store, dueShards: number, beforeBatch: (items: number) => unknown): ItemWriter {
  let batch: StoredItem[] = [];
  let batchBytes = 0;

  async function flush(): Promise<void> {
    const items = batch;
    batch = [];
    batchBytes = 0;
    await beforeBatch(items.length);
    // No write may still be under way when a failure is reported.
    const writes = await Promise.allSettled(items.map((item) => store.put(item, [])));
    const failures = writes.flatMap((write) => (write.status === 'rejected' ? [write.reason] : []));
    if (failures.length > 0) throw failures[0];
  }

  return {
    add(item, bytes) {
      batch.push(item.dueAt === undefined ? item : { ...item, dueShard: shardOf(item.pk, dueShards) });
      batchBytes += bytes;
      return batch.length >= BATCH.items || batchBytes >= BATCH.bytes ? flush() : undefined;
    },
    flush,
  };
}
