/**
 * Lets callers who ask at about the same time share one read, which is still strongly consistent for each of them.
 * Unlike in `SingleFlight`, nobody joins a read that has begun, because it may miss a write that they already know of.
 * They wait for it to end, and share the next.
 */
export class ReadCoalescer {
  readonly #reads = new Map<string, { hasBegun: boolean; value: Promise<unknown> }>();

  run<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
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
