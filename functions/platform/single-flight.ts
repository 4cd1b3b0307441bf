/** Deduplicates concurrent work: a caller whose key is already running shares the result of that run. */
export class SingleFlight {
  readonly #running = new Map<string, Promise<unknown>>();

  run<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const running = this.#running.get(key) ?? work().finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running as Promise<Value>;
  }
}
