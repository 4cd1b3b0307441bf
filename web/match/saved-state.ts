import { effect } from '@preact/signals';
import { session } from '../app/session.ts';
import { storedSignal } from '../app/stored-signal.ts';

/** What this device saves about a match between visits. */
interface SavedMatchState {
  id: string;
  /** A half-typed chat message, and its audience. */
  draft?: string;
  audience?: [key: string, label: string];
  /** When the newest message that the player has seen was sent. */
  readUntil?: string;
  /** The votes that were open when the player last saw the match. */
  votes?: { turn: number; kinds: string[] };
}

const MAX_MATCHES = 200;

const savedStates = storedSignal<SavedMatchState[]>('notes', []);

// Clear everything on sign-out, so that the next user of this device cannot read a draft.
let wasSignedIn = false;
effect(() => {
  const isSignedIn = session.value !== undefined;
  if (wasSignedIn && !isSignedIn) savedStates.value = [];
  wasSignedIn = isSignedIn;
});

/** Does not subscribe the caller, because the saved state changes with each key typed in the chat. */
export function savedStateOf(id: string): SavedMatchState {
  return savedStates.peek().find((state) => state.id === id) ?? { id };
}

export function saveMatchState(id: string, changes: Partial<SavedMatchState>): void {
  const others = savedStates.value.filter((state) => state.id !== id);
  savedStates.value = [...others, { ...savedStateOf(id), ...changes }].slice(-MAX_MATCHES);
}
