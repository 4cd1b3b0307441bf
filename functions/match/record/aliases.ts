import { idFrom } from '../../platform/ids.ts';
import { type Match, seatOf } from './match.ts';

/** A player's id within one anonymous match. It derives from the seed, so nobody can compute it before the end. */
export function aliasOf(match: Match, playerId: string): string {
  return idFrom(match.seed, 'alias', playerId);
}

/** The name follows the seat number, so it changes when seats move up in a lobby. */
export function aliasNameOf(match: Match, playerId: string): string {
  const seat = seatOf(match, playerId);
  return seat === null ? 'A player who left' : `Player ${seat + 1}`;
}
