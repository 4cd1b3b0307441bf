import type { Change, Item, Key } from '../store/store.ts';
import type { Cache } from './cache.ts';
import { type Clock, iso } from './clock.ts';
import { hashOf } from './ids.ts';
import { errorFields, type Log } from './log.ts';
import { retryOnConflict } from './retry.ts';
import type { Table } from './table.ts';

// How much each game is played each day. A process gathers the counts in memory, and its host saves them soon after.
// They are for plots, so a process that dies may lose its last few.

const COUNTS = ['matches', 'turns', 'missedTurns'] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export interface DayFigures extends Counts {
  /** In UTC, such as 2027-01-31. */
  day: string;
  game: string;
  players: number;
}

/** One item takes 1,000 writes a second, so each process adds its counts to one of several. */
const COUNT_PARTITIONS = Array.from({ length: 8 }, (_, shard) => `figures#${shard}`);

/**
 * Players are counted with a k-minimum-values sketch: a day keeps the lowest hashes of its players' ids. That is exact
 * below this many players, and has a standard error of 4.5% above, where few players cause a write.
 */
const SKETCH_SIZE = 500;
const SKETCH_PARTITION = 'figures#players';

interface Sketch extends Item {
  hashes: Set<number>;
}

const PREFIX = 'figures#';

export function dayOf(time: number): string {
  return iso(time).slice(0, 10);
}

export class DailyFigures {
  readonly #host: { table: Table; clock: Clock; log: Log; cache: Cache };
  /** Picked by the time of this process's first count. */
  #partition = '';
  /** By sort key. */
  readonly #unsaved = new Map<string, { counts: Counts; playerIds: Set<string> }>();

  constructor(host: { table: Table; clock: Clock; log: Log; cache: Cache }) {
    this.#host = host;
  }

  add(game: string, counts: Counts, playerIds: string[]): void {
    const now = this.#host.clock.now();
    this.#partition ||= COUNT_PARTITIONS[Math.floor(now) % COUNT_PARTITIONS.length] ?? '';
    const sk = `${PREFIX}${dayOf(now)}#${game}`;
    const unsaved = this.#unsaved.get(sk) ?? { counts: noCounts(), playerIds: new Set() };
    for (const name of COUNTS) unsaved.counts[name] += counts[name];
    for (const playerId of playerIds) unsaved.playerIds.add(playerId);
    this.#unsaved.set(sk, unsaved);
  }

  /** Never throws. A write that failed may have been applied, so it is not repeated. */
  async save(): Promise<void> {
    const unsaved = [...this.#unsaved];
    this.#unsaved.clear();
    const writes = unsaved.flatMap(([sk, { counts, playerIds }]) => [
      this.#saveCounts(sk, counts),
      this.#savePlayers({ pk: SKETCH_PARTITION, sk }, playerIds),
    ]);
    const report = (error: unknown): void => this.#host.log.warn('Daily figures were not saved', errorFields(error));
    await Promise.all(writes.map((write) => write.catch(report)));
  }

  async #saveCounts(sk: string, counts: Counts): Promise<void> {
    const { table } = this.#host;
    const key = { pk: this.#partition, sk };
    const changes = COUNTS.map((name): Change<Item & Counts> => ['increment', name, counts[name]]);
    await retryOnConflict(
      async () => (await table.update(key, changes)) ?? ((await table.create({ ...key, ...counts })) || undefined),
    );
  }

  /** A cached sketch may lack the latest hashes, which only causes a write that was not needed. */
  async #savePlayers(key: Key, playerIds: Set<string>): Promise<void> {
    const { table, cache } = this.#host;
    if (playerIds.size === 0) return;
    const known = cache.get<number[]>(key.sk) ?? ascending((await table.get<Sketch>(key))?.hashes ?? []);
    const hashes = [...playerIds].map((id) => Buffer.from(hashOf(key.sk + id), 'base64url').readUInt32BE());
    let all = ascending([...known, ...hashes]).slice(0, SKETCH_SIZE);
    const added = new Set(all);
    for (const hash of known) added.delete(hash);
    if (added.size > 0) {
      const before = await retryOnConflict(async () => {
        const stored = await table.update<Sketch>(key, [['include', 'hashes', added]]);
        return stored?.hashes ?? ((await table.create<Sketch>({ ...key, hashes: added })) ? [] : undefined);
      });
      all = ascending([...before, ...added]);
      if (all.length > 1.2 * SKETCH_SIZE)
        await table.update<Sketch>(key, [['exclude', 'hashes', new Set(all.slice(SKETCH_SIZE))]]);
    }
    cache.set(key.sk, all, 10 * all.length);
  }
}

/** From the day of `since` on, by day and then by game. A day on which a game was not played has no entry for it. */
export async function readFigures({ table }: { table: Table }, since: number): Promise<DayFigures[]> {
  const found = new Map<string, DayFigures>();
  async function read(pk: string): Promise<void> {
    for await (const item of table.items<Item & Partial<Counts & Sketch>>(pk, PREFIX, {
      after: PREFIX + dayOf(since),
    })) {
      const [, day = '', game = ''] = item.sk.split('#');
      const figures = found.get(item.sk) ?? { day, game, ...noCounts(), players: 0 };
      for (const name of COUNTS) figures[name] += item[name] ?? 0;
      if (item.hashes) figures.players = estimateOf(item.hashes);
      found.set(item.sk, figures);
    }
  }
  await Promise.all([...COUNT_PARTITIONS, SKETCH_PARTITION].map(read));
  return [...found].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, figures]) => figures);
}

function estimateOf(hashes: Set<number>): number {
  const highest = ascending(hashes)[SKETCH_SIZE - 1];
  return highest === undefined
    ? hashes.size
    : Math.max(hashes.size, Math.round(((SKETCH_SIZE - 1) * 2 ** 32) / highest));
}

function ascending(hashes: Iterable<number>): number[] {
  return [...new Set(hashes)].sort((one, other) => one - other);
}

function noCounts(): Counts {
  return { matches: 0, turns: 0, missedTurns: 0 };
}
