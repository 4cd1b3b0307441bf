import { effect } from '@preact/signals';
import { session } from '../app/session.ts';
import { storedSignal } from '../app/stored-signal.ts';

/** What this device remembers of a match from one visit to the next. */
interface Note {
  id: string;
  /** A half-typed message, and where it was to go. */
  draft?: string;
  audience?: [key: string, words: string];
  /** When the newest message that the player has seen was sent. */
  readUntil?: string;
  /** The votes that were open at the last look. */
  votes?: { turn: number; kinds: string[] };
}

const MATCHES_REMEMBERED = 200;

const notes = storedSignal<Note[]>('notes', []);

// The next person at this device must not find a draft.
let wasSignedIn = false;
effect(() => {
  const isSignedIn = session.value !== undefined;
  if (wasSignedIn && !isSignedIn) notes.value = [];
  wasSignedIn = isSignedIn;
});

/** Does not subscribe the caller, since a note changes with each key that is typed. */
export function noteOn(id: string): Note {
  return notes.peek().find((note) => note.id === id) ?? { id };
}

export function keepNote(id: string, changes: Partial<Note>): void {
  const others = notes.value.filter((note) => note.id !== id);
  notes.value = [...others, { ...noteOn(id), ...changes }].slice(-MATCHES_REMEMBERED);
}
