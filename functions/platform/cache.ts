import { LRUCache } from 'lru-cache';
import { deepFreeze } from '../../core/engine/json.ts';
import { type Clock, SECOND } from './clock.ts';
import { isProblem, unavailable } from './problem.ts';

/** How long another instance may go on using a name, a token or a ban that has changed. */
export const BRIEF = 5 * SECOND;

/** What one process remembers between requests. It is bounded, and never holds an absence. */
export class Cache {
  readonly #clock: Clock;
  // Sizes are lengths of JSON; the objects take a few times that.
  readonly #lasting = new LRUCache<string, object>({ max: 10_000, maxSize: 16_000_000 });
  readonly #brief = new LRUCache<string, { until: number; value: Promise<unknown> }>({ max: 20_000 });
  readonly #running = new Map<string, Promise<unknown>>();
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #reads = new Map<string, { hasBegun: boolean; value: Promise<unknown> }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** For what never changes. The value is frozen, since every later request shares it. */
  keep<Value extends object>(key: string, value: Value, size: number): Value {
    this.#lasting.set(key, deepFreeze(value), { size });
    return value;
  }

  kept<Value extends object>(key: string): Value | undefined {
    return this.#lasting.get(key) as Value | undefined;
  }

  /** For what may be a few seconds old. Whoever changes it calls `forget`, so this instance is never behind itself. */
  briefly<Value>(key: string, load: () => Promise<Value | undefined>): Promise<Value | undefined> {
    const now = this.#clock.now();
    const known = this.#brief.get(key);
    // A clock that has stepped back must not make it last longer.
    if (known && known.until > now && known.until <= now + BRIEF) return known.value as Promise<Value | undefined>;
    const value = load();
    const drop = (): boolean => this.#brief.peek(key)?.value === value && this.#brief.delete(key);
    this.#brief.set(key, { until: now + BRIEF, value });
    value.then((found) => found === undefined && drop(), drop);
    return value;
  }

  forget(key: string): void {
    this.#brief.delete(key);
    this.#lasting.delete(key);
  }

  /** Callers who ask for the same work while it runs share its outcome. */
  shared<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const running = this.#running.get(key) ?? work().finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running as Promise<Value>;
  }

  /**
   * Callers with one key go one at a time, since racing each other for an item only wastes writes. An outage that one
   * meets fails all who wait, rather than each in turn.
   */
  inTurn<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const passOnOutage = (error: unknown): Promise<Value> =>
      isProblem(error, unavailable) && error.cause ? Promise.reject(error) : work();
    const mine: Promise<Value> = (this.#queues.get(key)?.then(work, passOnOutage) ?? work()).finally(
      () => this.#queues.get(key) === mine && this.#queues.delete(key),
    );
    this.#queues.set(key, mine);
    return mine;
  }

  /**
   * Callers who ask at about the same time share one read. Nobody joins a read that has begun, since it may predate
   * a write that they know of: they wait for it to end, and share the next.
   */
  coalesced<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    const earlier = this.#reads.get(key);
    if (earlier && !earlier.hasBegun) return earlier.value as Promise<Value>;
    const begin = (): Promise<Value> => {
      next.hasBegun = true;
      return read().finally(() => this.#reads.get(key) === next && this.#reads.delete(key));
    };
    const next = { hasBegun: false, value: (earlier?.value ?? Promise.resolve()).then(begin, begin) };
    this.#reads.set(key, next);
    return next.value;
  }
}
