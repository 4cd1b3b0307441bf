import { session } from '../app/session.ts';
import { Kept } from '../app/store.ts';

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

const notes = new Kept<Note[]>('notes', []);

// The next person at this device must not find a draft.
session.listeners.add((next) => next ?? notes.set([]));

export function noteOn(id: string): Note {
  return notes.value.find((note) => note.id === id) ?? { id };
}

export function keepNote(id: string, changes: Partial<Note>): void {
  const others = notes.value.filter((note) => note.id !== id);
  notes.set([...others, { ...noteOn(id), ...changes }].slice(-MATCHES_REMEMBERED));
}
