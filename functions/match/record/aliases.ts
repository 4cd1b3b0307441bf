import { idFrom } from '../../platform/ids.ts';
import type { Match } from './match.ts';
import { seatOf } from './match.ts';

/** Stands for a player in one anonymous match. It is made from the seed, so nobody can work it out before the end. */
export function aliasOf(match: Match, playerId: string): string {
  return idFrom(match.seed, 'alias', playerId);
}

/** Seats move up in a lobby, and these names with them. */
export function aliasNameOf(match: Match, playerId: string): string {
  const seat = seatOf(match, playerId);
  return seat === null ? 'A player who left' : `Player ${seat + 1}`;
}
