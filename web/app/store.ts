import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that outlives any one screen. */
export class Store<Value> {
  readonly listeners = new Set<(value: Value) => void>();
  value: Value;

  constructor(value: Value) {
    this.value = value;
  }

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setValue] = useState(store.value);
  useLayoutEffect(() => {
    store.listeners.add(setValue);
    setValue(store.value);
    return () => void store.listeners.delete(setValue);
  }, [store]);
  return store.value;
}

/** One that outlasts a reload, and that all tabs share. With storage turned off, it lasts as long as the page. */
export class Kept<Value> extends Store<Value> {
  readonly #key: string;

  constructor(name: string, empty: Value) {
    const key = `turnseal.${name}`;
    const read = (): Value => unlessItThrows(() => JSON.parse(localStorage.getItem(key) ?? 'null')) ?? empty;
    super(read());
    this.#key = key;
    addEventListener('storage', (event) => event.key === key && super.set(read()));
  }

  override set(value: Value): void {
    unlessItThrows(() => localStorage.setItem(this.#key, JSON.stringify(value ?? null)));
    super.set(value);
  }
}

function unlessItThrows<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
