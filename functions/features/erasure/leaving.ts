import pLimit from 'p-limit';
import { isOpen } from '../../match/ballot/snapshot.ts';
import { leaveMatch } from '../../match/lobby/lobby.ts';
import { follow } from '../../match/play/mine.ts';
import { resign } from '../../match/play/resigning.ts';
import { type Pointer, pointersOf } from '../../match/record/pointers.ts';
import { inviteRequired, kickedOut, matchOver, matchStarted, notPlaying } from '../../match/record/problems.ts';
import { errorFields } from '../../platform/log.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';

const AT_ONCE = 16;

/** A private lobby refuses someone who has already left it. */
const ALREADY_OUT = [matchOver, notPlaying, inviteRequired, kickedOut];

/** Leaves each lobby and resigns each match. Returns the pointers to those that cannot be left yet, as a stalled one. */
export async function leaveAllMatches(services: Services, playerId: string): Promise<Pointer[]> {
  const pointers: Pointer[] = [];
  for await (const pointer of pointersOf(services, playerId, { open: true })) pointers.push(pointer);
  let outage: unknown;
  const held = await pLimit(AT_ONCE).map(pointers, async (pointer) => {
    // Waiting out an outage once for each match would be a hang.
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
  return held.flat();
}

async function leave(services: Services, playerId: string, pointer: Pointer): Promise<void> {
  const snapshot = await follow(services, playerId, pointer);
  if (!snapshot || !isOpen(snapshot)) return;
  await leaveMatch(services, pointer.matchId, playerId).catch((error: unknown) => {
    if (!isProblem(error, matchStarted)) throw error;
    return resign(services, pointer.matchId, playerId);
  });
}
