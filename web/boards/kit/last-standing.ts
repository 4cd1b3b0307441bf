import type { Turn } from 'turnseal/client';

/** What to say of moves that are on a turn's record, but were never played. */
export const UNPLAYED = 'The match ends before any move is played.';

/** Whether a turn's departures left nobody to fight. `players` are as the turn opened. */
export function endsByDepartures({ removed }: Pick<Turn, 'removed'>, players: { alive: boolean }[]): boolean {
  return players.filter(({ alive }) => alive).length - removed.length < 2;
}
