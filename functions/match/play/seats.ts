import type { Seat } from '../../../core/engine/game.ts';
import { unavailable } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { type Ballot, isOver } from '../ballot/ballot.ts';
import { isPlaying, type StartedSnapshot } from '../ballot/snapshot.ts';
import { loadMatch, type Match, requireSeat } from '../record/match.ts';
import { matchNotStarted, matchOver, matchStalled, notPlaying, turnHeld } from '../record/problems.ts';
import { type Changed, changeBallot } from './settle.ts';

export interface SeatHolder {
  matchId: string;
  playerId: string;
}

/** The match that a player wants to play in. Once it has started, only a snapshot can say whether they have a seat. */
export async function startedMatchFor(
  services: Needs<'table' | 'cache'>,
  { matchId, playerId }: SeatHolder,
): Promise<Match> {
  const match = await loadMatch(services, matchId);
  if (match.phase === 'started') return match;
  requireSeat(match, playerId);
  throw match.phase === 'waiting' ? matchNotStarted() : matchOver();
}

/** `changeBallot` for a seat's player. The seat is looked up in each attempt, since it may change hands meanwhile. */
export async function changeAsSeat(
  services: Services,
  holder: SeatHolder,
  change: (snapshot: StartedSnapshot, seat: Seat, now: number) => Ballot,
  read?: Parameters<typeof changeBallot>[3],
): Promise<Changed> {
  const asSeat = (snapshot: StartedSnapshot, now: number): Ballot =>
    change(snapshot, requireSeat(snapshot.match, holder.playerId), now);
  return changeBallot(services, await startedMatchFor(services, holder), asSeat, read);
}

/** Resignations, votes and offers need a seat that is still playing, and an open ballot. */
export function requireActiveSeat(snapshot: StartedSnapshot, seat: Seat): void {
  if (!isOver(snapshot.ballot) && !isPlaying(snapshot, seat)) throw notPlaying();
  requireOpen(snapshot.ballot);
}

export function requireOpen(ballot: Ballot): void {
  if (isOver(ballot)) throw matchOver();
  if (ballot.stall) throw matchStalled();
  if (ballot.closing?.heldUntil) throw turnHeld();
  if (ballot.phase === 'closed') throw unavailable('Turns that wait for nobody are being played. Send this again.');
}
