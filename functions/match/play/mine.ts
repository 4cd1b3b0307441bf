import { isOver, isReady } from '../ballot/ballot.ts';
import { MINUTE } from '../../platform/clock.ts';
import { isProblem } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { type Standing, standingOf } from './settle.ts';
import { findMatch, seatOf } from '../record/match.ts';
import { markOver, type Pointer } from '../record/pointers.ts';
import { matchNotFound } from '../record/problems.ts';

/** The match that a player's pointer leads to, if they have a seat in it. */
export async function follow(services: Services, playerId: string, pointer: Pointer): Promise<Standing | undefined> {
  const match = await findMatch(services, pointer.matchId);
  // Each repeat of a creation writes a pointer of its own. Only the one that made the match counts.
  const isStray = match?.createdAt !== pointer.createdAt;
  const standing =
    match && !isStray && seatOf(match, playerId) !== null
      ? await standingOf(services, match).catch(ifDeleted)
      : undefined;
  // A pointer to a lobby in which they have no seat may belong to a join that is still on its way.
  const isDeadEnd = match ? match.phase !== 'waiting' : services.clock.now() - pointer.createdAt > 15 * MINUTE;
  const isDone = standing ? !isOpen(standing) : isDeadEnd;
  if (isDone && !pointer.over) await markOver(services, pointer);
  return standing;
}

/** Waiting, or in play. */
export function isOpen({ match, ballot }: Standing): boolean {
  return ballot ? !isOver(ballot) : match.phase === 'waiting';
}

/** Whether the player has a move to make, and has not said that they are ready. */
export function awaits({ match, ballot }: Standing, playerId: string): boolean {
  const seat = seatOf(match, playerId) ?? -1;
  return ballot?.phase === 'open' && seat in ballot.moves && !isReady(ballot, seat);
}

function ifDeleted(error: unknown): undefined {
  if (!isProblem(error, matchNotFound)) throw error;
  return undefined;
}
