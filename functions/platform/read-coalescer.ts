/**
 * Lets concurrent callers share one read, which is still strongly consistent for each of them. Unlike in
 * `SingleFlight`, a caller never joins a read that has begun, because that read may miss a write that the caller
 * already knows of. Such callers wait for the running read to end, and share the next.
 */
export class ReadCoalescer {
  readonly #reads = new Map<string, { hasBegun: boolean; value: Promise<unknown> }>();

  /** A first caller waits for `gather`, so that others may join it. */
  run<Value>(key: string, read: () => Promise<Value>, gather = (): Promise<void> => Promise.resolve()): Promise<Value> {
    const earlier = this.#reads.get(key);
    if (earlier && !earlier.hasBegun) return earlier.value as Promise<Value>;
    const begin = (): Promise<Value> => {
      next.hasBegun = true;
      return read().finally(() => this.#reads.get(key) === next && this.#reads.delete(key));
    };
    const next = { hasBegun: false, value: (earlier?.value ?? gather()).then(begin, begin) };
    this.#reads.set(key, next);
    return next.value;
  }
}
