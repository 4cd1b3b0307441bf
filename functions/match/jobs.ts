import { errorFields } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';
import type { Due } from '../platform/table.ts';
import { type Ballot, handoversIn, type OutboxTask } from './ballot/ballot.ts';
import { writeBallot } from './ballot/ballot-store.ts';
import { findCurrentMatch } from './ballot/current-match.ts';
import { dequeue } from './ballot/outbox.ts';
import type { Snapshot, StartedSnapshot } from './ballot/snapshot.ts';
import { isPlayingAlone, wakeBallot } from './ballot/urgency.ts';
import { closeLobby, seatBots } from './lobby/lobby.ts';
import { fileMatch } from './play/filing.ts';
import { changeBallot, settle, snapshotOf } from './play/settle.ts';
import { payersOf } from './play/unattended.ts';
import { currentMatch } from './record/current.ts';
import { findMatch, type Match, type MatchJob, matchIdOf } from './record/match.ts';
import { deleteMatch, deletionTime, lobbyDeletionTime } from './record/retention.ts';
import { findTurn } from './record/turns.ts';

// The jobs that the resolver runs when a match or its ballot is due.

/** A match with only bots left resolves this many turns in one wake-up, and then enqueues the next wake-up. */
const TURNS_PER_WAKE_UP = 10;

export interface MatchJobServices extends Services {
  /** Runs a task in the feature that handles its type. */
  runTask(snapshot: Snapshot, task: OutboxTask): Promise<void>;
}

const MATCH_JOBS: Record<MatchJob, (services: MatchJobServices, match: Match & Due) => Promise<unknown>> = {
  // A lobby whose players are being moved ends when they all have been, or some would be told that it was cancelled.
  expiry: async (services, match) => match.isDissolving || closeLobby(services, match.id),
  bots: async (services, match) => snapshotOf(services, await seatBots(services, match)),
  async start(services, match) {
    await settle(services, match);
    await services.table.clearDue(match);
  },
  // A lobby has no ballot, and so no outbox. The match item stays due until these tasks are done.
  async cancellation(services, match) {
    const types = match.service ? (['match.cancelled', 'result'] as const) : (['match.cancelled'] as const);
    for (const type of match.movedTo ? [] : types)
      await services.runTask({ match }, { type, id: type, at: match.dueAt });
    await fileMatch(services, { match });
    await expireCancelledLobby(services, match);
  },
  deletion: expireCancelledLobby,
};

export async function runMatchJob(services: MatchJobServices, match: Match & Due): Promise<void> {
  await MATCH_JOBS[match.dueFor](services, match);
}

export function runBallotJob(services: MatchJobServices, ballot: Omit<Ballot, 'awaited'>): Promise<void> {
  return ballot.endedAt === undefined || ballot.owed
    ? advanceMatch(services, ballot)
    : expireEndedMatch(services, { ...ballot, awaited: [] }, ballot.endedAt);
}

async function advanceMatch(services: MatchJobServices, due: Omit<Ballot, 'awaited'>): Promise<void> {
  const found = await findMatch(services, matchIdOf(due));
  if (!found) return;
  const last = due.turn > 0 ? await findTurn(services, found.id, due.turn - 1) : undefined;
  const match = currentMatch(found, last, handoversIn(due));
  // A turn is its players' work, whoever sent the wake-up. Only an outbox by itself is the sender's.
  if (!due.owed || due.phase === 'closed' || !services.tab.payer)
    services.tab.billTo('workPerHour', payersOf(match, due));
  const settled = await settle(services, match, isPlayingAlone(due) ? TURNS_PER_WAKE_UP : undefined);
  const drained = await drainOutbox(services, settled);
  const { ballot } = drained;
  if (ballot.dueAt === due.dueAt && ballot.turn === due.turn) await wakeBallot(services, drained);
}

async function drainOutbox(services: MatchJobServices, snapshot: StartedSnapshot): Promise<StartedSnapshot> {
  const { match, ballot } = snapshot;
  const { owed: tasks, owedRetry: retry } = ballot;
  if (!tasks || (retry && retry.at > services.clock.now())) return snapshot;

  async function attempt(task: OutboxTask): Promise<string[]> {
    try {
      await services.runTask(snapshot, task);
      return [task.id];
    } catch (error) {
      const about = { matchId: match.id, task: task.id };
      services.log.error('An outbox task failed, and will be tried again', { ...about, ...errorFields(error) });
      return [];
    }
  }

  const done = (await Promise.all(tasks.map(attempt))).flat();
  return changeBallot(services, match, (latest, now) => dequeue(latest.ballot, done, done.length < tasks.length, now));
}

// Both functions below recompute the deletion time, because the operator may have raised `retentionDays` meanwhile.

async function expireCancelledLobby(services: Services, match: Match & Due): Promise<void> {
  const dueAt = lobbyDeletionTime(services, match.cancelledAt ?? match.dueAt);
  if (dueAt <= services.clock.now()) await deleteMatch(services, match, match);
  else await services.table.replace<Match>({ ...match, version: match.version + 1, dueFor: 'deletion', dueAt });
}

async function expireEndedMatch(services: Services, ballot: Ballot, endedAt: number): Promise<void> {
  const deleteAt = deletionTime(services, endedAt);
  if (deleteAt !== undefined && deleteAt <= services.clock.now())
    await deleteMatch(services, ballot, await findCurrentMatch(services, matchIdOf(ballot)));
  else await writeBallot(services, ballot, { ...ballot, deleteAt });
}
