import { effect } from '@preact/signals';
import { session } from '../app/session.ts';
import { storedSignal } from '../app/stored-signal.ts';

/** What this device remembers of a match from one visit to the next. */
interface SavedMatchState {
  id: string;
  /** A half-typed message, and where it was to go. */
  draft?: string;
  audience?: [key: string, label: string];
  /** When the newest message that the player has seen was sent. */
  readUntil?: string;
  /** The votes that were open at the last look. */
  votes?: { turn: number; kinds: string[] };
}

const MAX_MATCHES = 200;

const savedStates = storedSignal<SavedMatchState[]>('notes', []);

// The next person at this device must not find a draft.
let wasSignedIn = false;
effect(() => {
  const isSignedIn = session.value !== undefined;
  if (wasSignedIn && !isSignedIn) savedStates.value = [];
  wasSignedIn = isSignedIn;
});

/** Does not subscribe the caller, since a note changes with each key that is typed. */
export function savedStateOf(id: string): SavedMatchState {
  return savedStates.peek().find((state) => state.id === id) ?? { id };
}

export function saveMatchState(id: string, changes: Partial<SavedMatchState>): void {
  const others = savedStates.value.filter((state) => state.id !== id);
  savedStates.value = [...others, { ...savedStateOf(id), ...changes }].slice(-MAX_MATCHES);
}
