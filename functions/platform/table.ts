import type { Change, Condition, Item, Key, Query, Store, StoredItem } from '../store/store.ts';
import { pagesOf } from '../store/store.ts';
import { SECOND } from './clock.ts';
import { type Formats, kindOf, newestFormat, upgraded } from './formats.ts';
import { unavailable } from './problem.ts';

export interface Range<Stored = Item> {
  /** The sort key to continue from (exclusive). */
  after?: string;
  descending?: boolean;
  pageSize?: number;
  where?: Condition<Stored>[];
}

export type Listed = Key & { listKey: string; game?: string };
export type Due = Key & { dueAt: number };

export const DEFAULT_DUE_SHARDS = 8;

/**
 * The one table, as the functions use it: items are typed and in their latest format, and any failure of the store is
 * a 503. A write that returns false may have succeeded all the same, since the AWS SDK retries: read again and
 * recognise your own write.
 */
export class Table {
  /** May be raised for a table in use, but never lowered: the sweep would miss the items in the dropped shards. */
  readonly dueShards: number;
  readonly #store: Store;
  readonly #formats: Formats;

  constructor(store: Store, dueShards: number, formats: Formats) {
    this.dueShards = dueShards;
    this.#store = store;
    this.#formats = formats;
  }

  /** The same table, with its calls going through a wrapper of the store. */
  through(wrap: (store: Store) => Store): Table {
    return new Table(wrap(this.#store), this.dueShards, this.#formats);
  }

  async get<Stored extends Item>({ pk, sk }: Key): Promise<Stored | undefined> {
    const item = await this.#store.get({ pk, sk }).catch(outage);
    return item && (upgraded(this.#formats, item) as Stored);
  }

  /** Puts the item if its key is free. */
  create<Stored extends Item>(item: Stored): Promise<boolean> {
    return this.put<Item>(item, [['pk', 'absent']]);
  }

  /** Optimistic lock: puts the item if the stored version is one lower, or if version 1 is not stored yet. */
  replace<Stored extends Item & { version: number }>(item: Stored): Promise<boolean> {
    return item.version === 1 ? this.create(item) : this.put(item, [['version', '=', item.version - 1]]);
  }

  put<Stored extends Item>(item: Stored, conditions: Condition<NoInfer<Stored>>[]): Promise<boolean> {
    if (!(kindOf(item) in this.#formats)) throw new TypeError(`Add the kind ${kindOf(item)} to its feature's formats.`);
    const format = newestFormat(this.#formats, item);
    const dueShard = item.dueAt === undefined ? undefined : shardOf(item.pk, this.dueShards);
    return this.#store.put({ ...(item as Item), dueShard, format }, conditions).catch(outage);
  }

  /** Updates an existing item of a known format, and returns the old item. Only a put may set `dueAt`. */
  async update<Stored extends Item>(
    { pk, sk }: Key,
    changes: Change<Stored>[],
    conditions: Condition<Stored>[] = [],
  ): Promise<Stored | undefined> {
    const isKnown: Condition = ['format', '<', newestFormat(this.#formats, { pk, sk }) + 1];
    const before = await this.#store.update({ pk, sk }, changes, [isKnown, ...conditions]).catch(outage);
    // An unconditional update fails only for a missing item or a newer format. This read throws for a newer format.
    if (!before && conditions.length === 0) await this.get({ pk, sk });
    return before && (upgraded(this.#formats, before) as Stored);
  }

  /** Takes an item out of the due index. */
  async clearDue(key: Key): Promise<void> {
    await this.update<StoredItem>(key, [
      ['remove', 'dueAt'],
      ['remove', 'dueShard'],
    ]);
  }

  delete<Stored extends Item>({ pk, sk }: Key, conditions: Condition<Stored>[] = []): Promise<boolean> {
    return this.#store.delete({ pk, sk }, conditions).catch(outage);
  }

  /** The items of a partition whose sort keys start with `prefix`. */
  async *items<Stored extends Item>(pk: string, prefix: string, range: Range<Stored> = {}): AsyncGenerator<Stored> {
    for await (const page of this.#pages<StoredItem>({ ...range, from: 'partition', pk, prefix })) {
      for (const item of page) yield upgraded(this.#formats, item) as Stored;
    }
  }

  /** The keys on a list. The index lags, so read the item before trusting it. */
  async *listed(list: string, range: Range<Listed> = {}): AsyncGenerator<Listed> {
    for await (const page of this.#pages<Listed>({ ...range, from: 'list', list })) yield* page;
  }

  /** Pages of what is due by `until` in one shard, oldest first. */
  due(shard: number, until: number): AsyncGenerator<Due[]> {
    return this.#pages<Due>({ from: 'due', shard, until, pageSize: 500 });
  }

  /** Pages of the keys that pass `where`, each from `pageSize` items of the whole table. Only an operator may scan. */
  scan<Stored extends Item>(where: Condition<Stored>[], pageSize: number): AsyncGenerator<Key[]> {
    return this.#pages<Key>({ from: 'everything', where, pageSize });
  }

  /** Emulates DynamoDB's TTL deletion, for a store that lacks it. It scans the whole table. */
  async deleteExpired(now: number): Promise<void> {
    const expired: Condition<Item>[] = [['ttl', '<', Math.floor(now / SECOND)]];
    for await (const page of this.#pages<Key>({ from: 'everything', where: expired })) {
      await Promise.all(page.map((key) => this.delete(key, expired)));
    }
  }

  async *#pages<Row>(query: Query): AsyncGenerator<Row[]> {
    try {
      for await (const page of pagesOf(this.#store, query)) yield page as Row[];
    } catch (error) {
      outage(error);
    }
  }
}

export function shardOf(pk: string, shards: number): number {
  let hash = 0;
  for (let index = 0; index < pk.length; index++) hash = (hash * 31 + pk.charCodeAt(index)) % 1_000_003;
  return hash % shards;
}

function outage(cause: unknown): never {
  throw unavailable(undefined, { cause });
}
