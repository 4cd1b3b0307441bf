import pLimit from 'p-limit';
import { collect } from '../../platform/collect.ts';
import { errorFields } from '../../platform/log.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { isOpen } from '../ballot/snapshot.ts';
import { resolvePointer } from '../play/player-matches.ts';
import { resign } from '../play/resignation.ts';
import { type Pointer, pointersOf } from '../record/pointers.ts';
import { inviteRequired, kickedOut, matchOver, matchStarted, notPlaying } from '../record/problems.ts';
import { leaveMatch } from './lobby.ts';

const CONCURRENCY = 16;

/** A private lobby refuses someone who has already left it. */
const ALREADY_OUT = [matchOver, notPlaying, inviteRequired, kickedOut];

/** Leaves each lobby and resigns each match. Returns pointers to matches that cannot be left yet, as in a stall. */
export async function leaveAllMatches(services: Services, playerId: string): Promise<Pointer[]> {
  const pointers = await collect(pointersOf(services, playerId, { open: true }));
  let outage: unknown;
  const remaining = await pLimit(CONCURRENCY).map(pointers, async (pointer) => {
    // After an outage, skip the other matches. Waiting for each one to fail would take too long.
    if (outage) return [pointer];
    try {
      await leave(services, playerId, pointer);
      return [];
    } catch (error) {
      if (ALREADY_OUT.some((kind) => isProblem(error, kind))) return [];
      if (isProblem(error, unavailable)) outage = error.cause;
      services.log.info('A deleted player will leave a match later', {
        matchId: pointer.matchId,
        ...errorFields(error),
      });
      return [pointer];
    }
  });
  return remaining.flat();
}

async function leave(services: Services, playerId: string, pointer: Pointer): Promise<void> {
  const snapshot = await resolvePointer(services, playerId, pointer);
  if (!snapshot || !isOpen(snapshot)) return;
  await leaveMatch(services, pointer.matchId, playerId).catch((error: unknown) => {
    if (!isProblem(error, matchStarted)) throw error;
    return resign(services, pointer.matchId, playerId);
  });
}
