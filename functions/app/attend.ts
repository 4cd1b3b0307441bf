import { handOutLobbyNotice } from '../features/notifications/fan-out.ts';
import { addToFeed } from '../features/service/results.ts';
import type { Ballot, Owed } from '../match/ballot/ballot.ts';
import { writeBallot } from '../match/ballot/ballot-store.ts';
import { strikeOff } from '../match/ballot/outbox.ts';
import type { StartedSnapshot } from '../match/ballot/snapshot.ts';
import { callBots, closeLobby } from '../match/lobby/lobby.ts';
import { changeBallot, settle, snapshotOf } from '../match/play/settle.ts';
import { findMatch, type Match, matchIdOf } from '../match/record/match.ts';
import { deleteMatch, deletionTime } from '../match/record/retention.ts';
import { errorFields } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import { readIfDue, type WakeUp, wakeIfSoon } from '../platform/wake-ups.ts';
import { followUp } from './follow-ups.ts';

/** Each wake-up of a match of bots gets this far, and sends the next. */
const TURNS_PER_WAKE_UP = 50;

/**
 * A match item is due when its lobby expires, gets bots or has been cancelled, when its start was cut short, or when
 * it is no longer kept.
 */
export async function attendToMatch(services: Services, wakeUp: WakeUp): Promise<void> {
  const { table, clock } = services;
  const match = await readIfDue<Match>(services, wakeUp);
  if (!match) return;

  if (match.phase === 'waiting') {
    if (match.botsAt === undefined) await closeLobby(services, match.id);
    else await snapshotOf(services, await callBots(services, match, match.botsAt));
  } else if (match.phase === 'started') {
    await settle(services, match);
    await table.clearDue(match);
  } else {
    if (match.dueAt === match.cancelledAt) {
      await handOutLobbyNotice(services, match, match.cancelledAt);
      if (match.service) await addToFeed(services, { match }, match.cancelledAt);
    }
    const dueAt = deletionTime(services, match.cancelledAt ?? match.dueAt);
    if (dueAt !== undefined && dueAt <= clock.now()) await deleteMatch(services, match.id, match);
    else await table.replace({ ...match, version: match.version + 1, dueAt });
  }
}

export async function attendToBallot(services: Services, wakeUp: WakeUp): Promise<void> {
  const matchId = matchIdOf(wakeUp);
  const stored = await readIfDue<Ballot>(services, wakeUp);
  if (!stored) return;
  if (stored.endedAt !== undefined && !stored.owed)
    return deleteIfUnwanted(services, { ...stored, awaited: [] }, stored.endedAt);

  const match = await findMatch(services, matchId);
  if (!match) return;
  const { ballot } = await doOwedWork(services, await settle(services, match, TURNS_PER_WAKE_UP));
  if (ballot.dueAt === stored.dueAt && ballot.turn === stored.turn) await wakeIfSoon(services, ballot);
}

async function doOwedWork(services: Services, snapshot: StartedSnapshot): Promise<StartedSnapshot> {
  const { match, ballot } = snapshot;
  const { owed, owedRetry } = ballot;
  if (!owed || (owedRetry && owedRetry.at > services.clock.now())) return snapshot;

  async function attempt(work: Owed): Promise<string[]> {
    try {
      await followUp(services, snapshot, work);
      return [work.id];
    } catch (error) {
      services.log.error('A follow-up failed, and will be tried again', {
        matchId: match.id,
        work: work.id,
        ...errorFields(error),
      });
      return [];
    }
  }

  const done = (await Promise.all(owed.map(attempt))).flat();
  return changeBallot(services, match, (latest, now) => strikeOff(latest.ballot, done, done.length < owed.length, now));
}

/** The operator may have chosen to keep matches for longer since this one ended. */
async function deleteIfUnwanted(services: Services, ballot: Ballot, endedAt: number): Promise<void> {
  const deleteAt = deletionTime(services, endedAt);
  if (deleteAt === undefined || deleteAt > services.clock.now()) {
    await writeBallot(services, ballot, { ...ballot, deleteAt });
    return;
  }
  await deleteMatch(services, matchIdOf(ballot), ballot);
}
