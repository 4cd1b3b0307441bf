import type { Seat } from '../../../core/engine/game.ts';
import { unavailable } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import { isOver } from '../ballot/ballot.ts';
import { isPlaying, type StartedSnapshot } from '../ballot/snapshot.ts';
import { loadMatch, type Match, requireSeat } from '../record/match.ts';
import { matchNotStarted, matchOver, matchStalled, notPlaying } from '../record/problems.ts';

export interface SeatHolder {
  matchId: string;
  playerId: string;
}

/** A player's seat in a match that has started. */
export async function seatIn(
  services: Needs<'table' | 'cache'>,
  { matchId, playerId }: SeatHolder,
): Promise<{ match: Match; seat: Seat }> {
  const match = await loadMatch(services, matchId);
  const seat = requireSeat(match, playerId);
  if (match.phase !== 'started') throw match.phase === 'waiting' ? matchNotStarted() : matchOver();
  return { match, seat };
}

/** Resignations and votes need a seat that is still playing, and an open ballot. */
export function requireActiveSeat(snapshot: StartedSnapshot, seat: Seat): void {
  const { ballot } = snapshot;
  if (isOver(ballot)) throw matchOver();
  if (!isPlaying(snapshot, seat)) throw notPlaying();
  if (ballot.stall) throw matchStalled();
  if (ballot.phase === 'closed') throw unavailable('Turns that wait for nobody are being played. Send this again.');
}
