import { effect, type Signal, signal } from '@preact/signals';

/** A signal saved in localStorage as JSON, which all tabs share. If storage is off, it lasts as long as the page. */
export function storedSignal<Value>(name: string, initial: Value): Signal<Value> {
  const key = `turnseal.${name}`;
  const read = (): Value => ignoreErrors(() => JSON.parse(localStorage.getItem(key) ?? 'null')) ?? initial;
  let saved = read();
  const state = signal(saved);

  effect(() => {
    // Writing back a value that came from storage could overwrite a newer one from another tab.
    if (state.value === saved) return;
    saved = state.value;
    ignoreErrors(() => localStorage.setItem(key, JSON.stringify(saved ?? null)));
  });
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    saved = read();
    state.value = saved;
  });
  return state;
}

function ignoreErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
