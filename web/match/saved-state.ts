import { accountRecords } from '../app/account-records.ts';

/** What this device saves about a match between visits. */
interface SavedMatchState {
  id: string;
  /** A half-typed chat message, and its audience. */
  draft?: string;
  audience?: [key: string, label: string];
  /** When the newest message that the player has seen was sent. */
  readUntil?: string;
  /** The last turn in which the player saw an offer of a draw that was not taken back. */
  drawOfferedIn?: number;
  /** The player took over a seat, and has left the page that catches them up. */
  isCaughtUp?: boolean;
}

const MAX_MATCHES = 200;

const savedStates = accountRecords<SavedMatchState>('notes');

/** Does not subscribe the caller, because the saved state changes with each key typed in the chat. */
export function savedStateOf(id: string): SavedMatchState {
  return savedStates.peek().find((state) => state.id === id) ?? { id };
}

export function saveMatchState(id: string, changes: Partial<SavedMatchState>): void {
  const others = savedStates.value.filter((state) => state.id !== id);
  savedStates.value = [...others, { ...savedStateOf(id), ...changes }].slice(-MAX_MATCHES);
}

export function forgetMatchState(id: string): void {
  savedStates.value = savedStates.value.filter((state) => state.id !== id);
}
