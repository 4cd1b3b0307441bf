import { isProblem, unavailable } from './problem.ts';

/**
 * Runs the callers of one key one at a time, because racing each other for an item only wastes writes. It is an
 * optimisation within one process: conditional writes are what keep the data right.
 */
export class KeyedMutex {
  readonly #tails = new Map<string, Promise<unknown>>();

  /** If one caller finds the store out of reach, all who are waiting fail too, so that they do not each wait for a timeout. */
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
