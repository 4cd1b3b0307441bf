import { isProblem, unavailable } from './problem.ts';

/**
 * Runs the callers of one key one at a time, because racing for an item only wastes writes. This is only an
 * optimisation within one process: conditional writes keep the data correct.
 */
export class KeyedMutex {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** If the store is unreachable for one caller, the queued callers fail too, and do not each wait for a timeout. */
  run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const passOnOutage = (error: unknown): Promise<Value> =>
      isProblem(error, unavailable) && error.cause ? Promise.reject(error) : work();
    const mine: Promise<Value> = (this.#tails.get(key)?.then(work, passOnOutage) ?? work()).finally(
      () => this.#tails.get(key) === mine && this.#tails.delete(key),
    );
    this.#tails.set(key, mine);
    return mine;
  }
}
