import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { type Ballot, isOver } from '../ballot/ballot.ts';
import { STALLED } from '../ballot/ballot-store.ts';
import { runningDeadline, turnDeadline, withMoreTime } from '../ballot/deadline.ts';
import { enqueueNotice } from '../ballot/outbox.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { abortBallot } from '../ballot/transitions.ts';
import { loadMatch, type Match } from '../record/match.ts';
import { deletionTime } from '../record/retention.ts';
import { withNewListeners } from './listeners.ts';
import { changeBallot, readSnapshot } from './settle.ts';

// What an operator may do to a started match.

/** Retries a stalled turn now, without waiting for its backoff. */
export function retryMatch(services: Services, match: Match): Promise<StartedSnapshot> {
  return changeBallot(services, match, ({ ballot }, now) =>
    ballot.stall && ballot.stall.at > now ? { ...ballot, stall: { ...ballot.stall, at: now } } : ballot,
  );
}

/** Call this when new code starts, since that code may fix the rules. */
export async function retryStalledMatches(services: Services): Promise<void> {
  for await (const { listKey: matchId } of services.table.listed(STALLED)) {
    await loadMatch(services, matchId)
      .then((match) => retryMatch(services, match))
      .catch((error: unknown) =>
        services.log.error('A stalled match was not retried', { matchId, ...errorFields(error) }),
      );
  }
}

/** Ends a match with no result, even if this server lacks its rules. Players see the match as cancelled. */
export function abortMatch(services: Services, match: Match): Promise<StartedSnapshot> {
  const abort = ({ ballot }: StartedSnapshot, now: number): Ballot =>
    isOver(ballot) ? ballot : abortBallot(match, ballot, { now, deleteAt: deletionTime(services, now) });
  return changeBallot(services, match, abort, readForNotice);
}

/**
 * Adds `milliseconds` to the open turn's deadline. An overdue turn is not resolved first, and counts from now. A paused
 * match is left unchanged, since it lost no time. Returns whether the deadline moved.
 */
export async function postponeDeadline(services: Services, match: Match, milliseconds: number): Promise<boolean> {
  const { ballot: found } = await readSnapshot(services, match);
  const deadline = Math.max(turnDeadline(found), services.clock.now()) + milliseconds;
  function postpone({ ballot }: StartedSnapshot, now: number): Ballot {
    const running = ballot.turn === found.turn ? runningDeadline(ballot) : undefined;
    if (running === undefined || running >= deadline) return ballot;
    return enqueueNotice(withMoreTime(ballot, deadline - running, now), { type: 'turn.extended' }, now);
  }
  const { ballot } = await changeBallot(services, match, postpone, readForNotice);
  return turnDeadline(ballot) === deadline;
}

async function readForNotice(services: Services, match: Match): Promise<StartedSnapshot> {
  return withNewListeners(services, await readSnapshot(services, match));
}
