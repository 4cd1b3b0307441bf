import { LRUCache } from 'lru-cache';
import { deepFreeze } from '../../core/engine/json.ts';

/** A bounded LRU cache, for values that no other process can change, such as a resolved turn. */
export class Cache {
  // Sizes are lengths of JSON. The objects take a few times as much memory.
  readonly #values = new LRUCache<string, object>({ max: 10_000, maxSize: 16_000_000 });

  get<Value extends object>(key: string): Value | undefined {
    return this.#values.get(key) as Value | undefined;
  }

  /** Freezes the value, because every later request shares it. */
  set<Value extends object>(key: string, value: Value, size: number): Value {
    this.#values.set(key, deepFreeze(value), { size });
    return value;
  }

  delete(key: string): void {
    this.#values.delete(key);
  }

  clear(): void {
    this.#values.clear();
  }
}
