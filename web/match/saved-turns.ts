import type { Match, Turn } from 'turnseal/client';
import { accountRecords } from '../app/account-records.ts';

// Telling a turn takes the state before it. A resolved turn never changes, and a player of a slow match has usually
// seen that one on their last visit, so this device keeps it.

interface SavedTurns {
  id: string;
  seat: number;
  turns: Turn[];
}

/** Local storage holds about 5 MB, and unsent moves must always fit. */
const MAX_MATCHES = 30;
const MAX_CHARACTERS = 16_000;

const savedTurns = accountRecords<SavedTurns>('turns');

/** The turn before the match's last, if this device has it as the player's seat sees it. */
export function savedTurnBefore({ id, you, result, lastTurn }: Match): Turn | undefined {
  const saved = result ? undefined : savedTurns.peek().find((it) => it.id === id && it.seat === you?.seat);
  return saved?.turns.find(({ turn }) => turn + 1 === lastTurn?.turn);
}

/** Keeps the last two of `loaded`, or deletes what was kept once the player has no more visits to make. */
export function saveTurns({ id, you, slow, result }: Match, loaded: Turn[]): void {
  const others = savedTurns.peek().filter((it) => it.id !== id);
  const turns = loaded.slice(-2);
  if (you && slow && !result && JSON.stringify(turns).length <= MAX_CHARACTERS)
    savedTurns.value = [...others, { id, seat: you.seat, turns }].slice(-MAX_MATCHES);
  else if (others.length < savedTurns.peek().length) savedTurns.value = others;
}
