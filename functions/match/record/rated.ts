import { holdersOf } from './current.ts';
import type { Match } from './match.ts';
import type { Turn } from './turns.ts';

/** Whether two people had a move played. Turns stored by version 0.1 lack `haveMoved`. */
export function wasContested({ haveMoved }: Turn): boolean {
  return !haveMoved || haveMoved.length >= 2;
}

/**
 * A rated match that ends uncontested rates nobody, since its players may never have seen it start. One who resigns has
 * seen it, and must not escape a bad set-up for free. Nor must one who hands their seat over.
 */
export function isRated(match: Match, last: Turn | undefined): boolean {
  const { rated, ratesEarlyResignations } = match;
  if (!rated || !last?.result || wasContested(last)) return rated;
  if (match.handovers?.some(({ seat }) => holdersOf(match, seat).length > 1)) return true;
  return ratesEarlyResignations === true && last.departed.some(({ reason }) => reason === 'resigned');
}
