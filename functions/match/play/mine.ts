import { MINUTE } from '../../platform/clock.ts';
import { ignoring } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { isOpen } from '../ballot/snapshot.ts';
import { findMatch, seatOf } from '../record/match.ts';
import { markOver, type Pointer } from '../record/pointers.ts';
import { matchNotFound } from '../record/problems.ts';
import { snapshotOf } from './settle.ts';

/** The match that a player's pointer leads to, if they have a seat in it. */
export async function follow(services: Services, playerId: string, pointer: Pointer): Promise<Snapshot | undefined> {
  const match = await findMatch(services, pointer.matchId);
  // Each repeat of a creation writes a pointer of its own. Only the one that made the match counts.
  const isStray = match?.createdAt !== pointer.createdAt;
  const snapshot =
    match && !isStray && seatOf(match, playerId) !== null
      ? await snapshotOf(services, match).catch(ignoring(matchNotFound))
      : undefined;
  // A pointer to a lobby in which they have no seat may belong to a join that is still on its way.
  const isDeadEnd = match ? match.phase !== 'waiting' : services.clock.now() - pointer.createdAt > 15 * MINUTE;
  const isDone = snapshot ? !isOpen(snapshot) : isDeadEnd;
  if (isDone && !pointer.over) await markOver(services, pointer);
  return snapshot;
}
