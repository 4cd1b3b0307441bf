import { sizeOf } from '../store/size.ts';
import type { Change, Condition, ItemPage, Key, Query, Store, StoredItem } from '../store/store.ts';
import { kindOf } from './formats.ts';
import { PRICES } from './prices.ts';
import type { Services } from './services.ts';
import type { Sockets } from './sockets.ts';
import { Tab } from './tab.ts';

/** Assumed for an item that a query read and did not return, and for a subscription. */
const SMALL_ITEM_BYTES = 400;

/** A ballot's size depends on other seats' sealed moves, which a player must not learn by watching their allowance. */
const BALLOT_BYTES = 2048;

/**
 * The services for one request, job or push. They have a tab of their own, to which each call to the table, the queue
 * or a socket adds its price. So a new feature is counted without knowing of it.
 */
export function metered<Given extends Services>(services: Given): Given {
  if (!services.config.limits) return services;
  const { table, wakeUps, sockets } = services;
  const tab = new Tab(services);
  return {
    ...services,
    tab,
    table: table.through((store) => new MeteredStore(store, tab)),
    sockets: sockets && meteredSockets(sockets, tab),
    wakeUps: {
      send(all) {
        tab.add(all.length * PRICES.wakeUp);
        return wakeUps.send(all.map((wakeUp) => ({ ...wakeUp, lane: wakeUp.lane ?? tab.payer })));
      },
    } satisfies Services['wakeUps'],
  };
}

function bytesOf(key: Key, item: StoredItem | undefined): number {
  return key.sk === 'ballot' ? BALLOT_BYTES : sizeOf(item ?? {});
}

/** An export reads these to find its player's part. Their size would show others' edits, or that the player was reported. */
function hasSecretSize(query: Query): boolean {
  const name = query.from === 'partition' ? query.prefix : query.from === 'list' ? query.list : '';
  return /^(edits|report|audit)#/.test(name);
}

function priceOfRead(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / 4096)) * PRICES.read;
}

function priceOfWrite(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / 1024)) * PRICES.write;
}

class MeteredStore implements Store {
  readonly #store: Store;
  readonly #tab: Tab;

  constructor(store: Store, tab: Tab) {
    this.#store = store;
    this.#tab = tab;
  }

  async get(key: Key): Promise<StoredItem | undefined> {
    const item = await this.#store.get(key);
    // Whoever resolves a turn must not learn of others' large moves. Their writers have paid far more.
    // Nor must an export's price show how often the staff have looked at its player, nor a mail's price how
    // often others changed their moves.
    if (!['move', 'audit', 'edits'].includes(kindOf(key))) this.#tab.add(priceOfRead(bytesOf(key, item)));
    return item;
  }

  /** Every put is taken to change the item's index keys. */
  async put(item: StoredItem, conditions: Condition[]): Promise<boolean> {
    const isWritten = await this.#store.put(item, conditions);
    const indexKeys = Number(item.dueAt !== undefined) + Number(item.list !== undefined);
    // Whoever resolves a turn must not learn whether others changed their moves.
    if (kindOf(item) !== 'edits') this.#tab.add(priceOfWrite(bytesOf(item, item)) + indexKeys * PRICES.indexKey);
    return isWritten;
  }

  async update(key: Key, changes: Change[], conditions: Condition[]): Promise<StoredItem | undefined> {
    const before = await this.#store.update(key, changes, conditions);
    this.#tab.add(priceOfWrite(bytesOf(key, before)));
    return before;
  }

  delete(key: Key, conditions: Condition[]): Promise<boolean> {
    this.#tab.add(PRICES.write);
    return this.#store.delete(key, conditions);
  }

  async query(query: Query): Promise<ItemPage> {
    const page = await this.#store.query(query);
    const leftOut = (page.scanned - page.items.length) * SMALL_ITEM_BYTES;
    const bytes = page.items.reduce((sum, item) => sum + sizeOf(item), leftOut);
    this.#tab.add(priceOfRead(hasSecretSize(query) ? 0 : bytes));
    return page;
  }
}

/** A subscription is two items on AWS. */
function meteredSockets(sockets: Sockets, tab: Tab): Sockets {
  const { subscriptions } = sockets;
  function written(write: Promise<void>): Promise<void> {
    tab.add(2 * PRICES.write);
    return write;
  }
  async function read<Row>(query: Promise<Row[]>): Promise<Row[]> {
    const rows = await query;
    tab.add(priceOfRead(rows.length * SMALL_ITEM_BYTES));
    return rows;
  }
  return {
    ...sockets,
    subscriptions: {
      add: (subscription) => written(subscriptions.add(subscription)),
      remove: (socketId, topic) => written(subscriptions.remove(socketId, topic)),
      to: (topic) => read(subscriptions.to(topic)),
      topicsOf: (socketId) => read(subscriptions.topicsOf(socketId)),
    },
    send(socketId, text) {
      const bytes = Buffer.byteLength(text);
      tab.add(Math.ceil(bytes / 32_768) * PRICES.message + bytes * PRICES.byteSent);
      return sockets.send(socketId, text);
    },
  };
}
