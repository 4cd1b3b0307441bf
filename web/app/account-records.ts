import { computed, effect, untracked } from '@preact/signals';
import { myPlayerId } from './session.ts';
import { storedSignal } from './stored-signal.ts';

export interface AccountRecords<Entry> {
  /** The records of the account that is signed in. Reading them subscribes to them, as with a signal. */
  value: Entry[];
  peek(): Entry[];
}

/** Null for what a visitor stored while signed out. */
type Owned<Entry> = Entry & { playerId: string | null };

/**
 * A list in local storage, in which each record belongs to the account that stored it. No other account sees it, and
 * unless it `outlastsSession`, it is deleted when its account leaves this browser.
 */
export function accountRecords<Entry>(name: string, { outlastsSession = false } = {}): AccountRecords<Entry> {
  const stored = storedSignal<Owned<Entry>[]>(name, []);
  const owner = computed(() => myPlayerId.value ?? null);
  const own = computed(() => stored.value.filter(({ playerId }) => playerId === owner.value));
  const ofOthers = (playerId: string | null): Owned<Entry>[] =>
    stored.peek().filter((record) => record.playerId !== playerId);

  effect(() => {
    if (ofOthers(owner.value).length > 0 && !outlastsSession) stored.value = untracked(() => own.value);
  });
  return {
    get value() {
      return own.value;
    },
    set value(records) {
      const playerId = owner.peek();
      stored.value = [...ofOthers(playerId), ...records.map((record) => ({ ...record, playerId }))];
    },
    peek: () => own.peek(),
  };
}
