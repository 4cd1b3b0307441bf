import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from './clock.ts';

/** How long another instance may go on using a name, a token or a ban that has changed. */
export const CACHE_TTL = 5 * SECOND;

/** A bounded read-through cache, for values that may be a few seconds out of date. */
export class TtlCache {
  readonly #clock: Clock;
  readonly #entries = new LRUCache<string, { until: number; value: Promise<unknown> }>({ max: 20_000 });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** A load that fails or finds nothing is not cached. */
  get<Value>(key: string, load: () => Promise<Value | undefined>): Promise<Value | undefined> {
    const now = this.#clock.now();
    const known = this.#entries.get(key);
    // The upper bound keeps a clock that has stepped back from extending an entry's life.
    if (known && known.until > now && known.until <= now + CACHE_TTL) return known.value as Promise<Value | undefined>;
    const value = load();
    const drop = (): boolean => this.#entries.peek(key)?.value === value && this.#entries.delete(key);
    this.#entries.set(key, { until: now + CACHE_TTL, value });
    value.then((found) => found === undefined && drop(), drop);
    return value;
  }

  /** Call it after changing the value, so that this instance always sees its own writes. */
  delete(key: string): void {
    this.#entries.delete(key);
  }
}
