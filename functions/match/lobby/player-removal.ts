import pLimit from 'p-limit';
import { collect } from '../../platform/collect.ts';
import { errorFields } from '../../platform/log.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { isVacant, waitsForPlayers } from '../ballot/ballot.ts';
import { isOpen, type Snapshot } from '../ballot/snapshot.ts';
import { withSeatOffered } from '../ballot/vacancies.ts';
import { resolvePointer } from '../play/player-matches.ts';
import { resign } from '../play/resignation.ts';
import { endMasterPause } from '../play/rulings.ts';
import { changeAsSeat, requireActiveSeat } from '../play/seats.ts';
import { isMaster, seatOf } from '../record/match.ts';
import { type Pointer, pointersOf } from '../record/pointers.ts';
import { inviteRequired, kickedOut, matchOver, matchStarted, notPlaying, notSeated } from '../record/problems.ts';
import { leaveMatch } from './lobby.ts';

const CONCURRENCY = 16;

/** A private lobby refuses someone who has already left it. */
const ALREADY_OUT = [matchOver, notPlaying, notSeated, inviteRequired, kickedOut];

/** Leaves each lobby and each match. Returns pointers to matches that cannot be left yet, as in a stall. */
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
    return leaveInPlay(services, snapshot, playerId);
  });
}

/** A seat stays in the match for a substitute, if that is what the match or its player chose for an absence. */
async function leaveInPlay(services: Services, { match, ballot }: Snapshot, playerId: string): Promise<unknown> {
  if (isMaster(match, playerId)) return endMasterPause(services, match);
  const isForSubstitute = match.onMissedLimit === 'substitute' || isVacant(ballot, seatOf(match, playerId) ?? -1);
  if (!isForSubstitute || waitsForPlayers(ballot)) return resign(services, match.id, playerId);
  return changeAsSeat(services, { matchId: match.id, playerId }, (snapshot, seat, now) => {
    requireActiveSeat(snapshot, seat);
    return withSeatOffered(snapshot, seat, now);
  });
}
