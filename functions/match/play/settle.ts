import { errorFields } from '../../platform/log.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import { MAX_ATTEMPTS, retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { outagesSince } from '../../platform/uptime.ts';
import { type Ballot, isOver, lastResolved, waitsForPlayers } from '../ballot/ballot.ts';
import { readBallot, writeBallot } from '../ballot/ballot-store.ts';
import { tick } from '../ballot/closure.ts';
import { matchAt } from '../ballot/current-match.ts';
import { runningDeadline } from '../ballot/deadline.ts';
import { afterOutages } from '../ballot/outages.ts';
import type { Snapshot, StartedSnapshot } from '../ballot/snapshot.ts';
import { abortBallot, firstBallot } from '../ballot/transitions.ts';
import { wakeBallot } from '../ballot/urgency.ts';
import { asStarted, currentMatch, rulesNeededBy } from '../record/current.ts';
import { type Match, matchIdOf, matchKey } from '../record/match.ts';
import { matchNotFound } from '../record/problems.ts';
import { deletionTime } from '../record/retention.ts';
import { rulesIdOf, rulesOf } from '../record/rules.ts';
import { loadTurn, type Turn } from '../record/turns.ts';
import { resolveTurn } from './resolve.ts';

/** Turns that await no human resolve back to back. A request resolves this many, and leaves the rest to a wake-up. */
const TURNS_PER_REQUEST = 4;

/**
 * Reads the current state of a started match, after doing any overdue work: an interrupted start, a deadline that has
 * passed, or a half-resolved turn.
 */
export async function settle(services: Services, match: Match, maxTurns = TURNS_PER_REQUEST): Promise<StartedSnapshot> {
  // Throws before any write if the rules are missing. An ended match needs no rules for its outbox or its views.
  const ballot = await currentBallot(services, match, () => rulesOf(services, asStarted(match)));
  if (!isOver(ballot)) {
    const last = await lastTurnOf(services, ballot);
    for (const needed of rulesNeededBy(currentMatch(match, last), last)) rulesOf(services, needed);
  }
  return catchUp(services, match, ballot, maxTurns);
}

/** On a full disk the overdue work cannot be stored, so this gives the match as it stands. */
export async function snapshotOf(services: Services, match: Match): Promise<Snapshot> {
  if (match.phase !== 'started') return { match };
  try {
    return await settle(services, match);
  } catch (error) {
    if (!isProblem(error, unavailable) || services.writeOutage?.since === undefined) throw error;
    const ballot = await readBallot(services, match.id);
    return snapshotFrom(services, match, ballot ?? firstBallot(match, services.clock.now()));
  }
}

/** The match after a change, and after resolving any turns that the change completed. */
export interface Changed extends StartedSnapshot {
  /** The ballot that the change was made to. */
  before: Ballot;
  /** The ballot as the change itself left it. */
  after: Ballot;
}

/**
 * Settles the match, applies `change` to its ballot under an optimistic lock, and resolves any completed turn. A retry
 * may see the result of its own write, so `change` must return the same ballot when there is nothing left to do.
 */
export async function changeBallot(
  services: Services,
  match: Match,
  change: (snapshot: StartedSnapshot, now: number) => Ballot | Promise<Ballot>,
  read: (services: Services, match: Match) => Promise<StartedSnapshot> = settle,
): Promise<Changed> {
  async function attempt(): Promise<Changed | undefined> {
    const snapshot = await read(services, match);
    const before = snapshot.ballot;
    const changed = await change(snapshot, services.clock.now());
    const after = changed === before ? before : await writeBallot(services, before, changed);
    return (
      after && {
        ...snapshot,
        match: matchAt(match, snapshot.last, after),
        ballot: after,
        before,
        after,
      }
    );
  }
  const changed = await services.keyedMutex.run(`ballot#${match.id}`, () => retryOnConflict(attempt));
  const { before, after } = changed;
  if (after === before) return changed;
  try {
    return { ...(await catchUp(services, match, after, TURNS_PER_REQUEST, before)), before, after };
  } catch (error) {
    // The change is stored, so acknowledge it even though resolving the turn failed.
    const where = { matchId: match.id, turn: after.turn };
    services.log.error('A turn was left for the resolver', { ...where, ...errorFields(error) });
    await wakeBallot(services, changed);
    return changed;
  }
}

/** Reads the match without doing overdue work. */
export async function readSnapshot(services: Services, match: Match): Promise<StartedSnapshot> {
  return snapshotFrom(services, match, await currentBallot(services, match));
}

/** Like `readSnapshot`, for a match that may not have started. */
export async function storedSnapshotOf(services: Services, match: Match): Promise<Snapshot> {
  return match.phase === 'started' ? readSnapshot(services, match) : { match };
}

/**
 * Runs the steps that are due, until none is left. `from` is the ballot that the caller first read. Its writer has
 * already enqueued a wake-up, so a new wake-up is needed only if `dueAt` or the turn has changed since.
 */
async function catchUp(
  services: Services,
  match: Match,
  first: Ballot,
  maxTurns: number,
  from = first,
): Promise<StartedSnapshot> {
  let ballot = first;
  for (let steps = 0; steps < MAX_ATTEMPTS; steps++) {
    const snapshot = await snapshotFrom(services, match, ballot);
    const now = services.clock.now();
    const ticked = cancelIfUnfilled(services, snapshot, now) ?? tick(snapshot, now);
    const mayResolve = now >= (ballot.stall?.at ?? now) && ballot.turn < from.turn + maxTurns;

    let written: Ballot | undefined;
    // Time given back for an outage is stored only once the ballot is due, so a restart causes no burst of writes.
    if (ticked !== snapshot.ballot || (ticked !== ballot && now >= (ballot.dueAt ?? now))) {
      written = await writeBallot(services, ballot, ticked);
    } else if (ballot.phase === 'closed' && !ballot.closing?.heldUntil && mayResolve) {
      written = await services.singleFlight.run(`${ballot.pk}@${ballot.version}`, () =>
        resolveTurn(services, snapshot),
      );
    } else {
      if (ballot.dueAt !== from.dueAt || ballot.turn !== from.turn) await wakeBallot(services, { ...snapshot, ballot });
      return snapshot;
    }
    // If another write came first, continue from the ballot that it stored.
    ballot = written ?? (await currentBallot(services, match));
  }
  throw unavailable();
}

/** A match that started with empty seats is cancelled when its lobby would have been. */
function cancelIfUnfilled(
  services: Needs<'config'>,
  { match, ballot }: StartedSnapshot,
  now: number,
): Ballot | undefined {
  if (!waitsForPlayers(ballot) || now < (ballot.pause?.until ?? Infinity)) return undefined;
  return abortBallot(match, ballot, { now, deleteAt: deletionTime(services, now) }, 'unfilled');
}

function lastTurnOf(services: Needs<'table' | 'cache'>, ballot: Ballot): Promise<Turn> | undefined {
  const turn = lastResolved(ballot);
  return turn < 0 ? undefined : loadTurn(services, matchIdOf(ballot), turn);
}

/** The snapshot's ballot allows for outages, whether or not the stored one does yet. */
export async function snapshotFrom(services: Services, found: Match, ballot: Ballot): Promise<StartedSnapshot> {
  const last = await lastTurnOf(services, ballot);
  const match = matchAt(found, last, ballot);
  if (!last || runningDeadline(ballot) === undefined) return { match, ballot, last };
  const since = ballot.countedTo ?? last.resolvedAt;
  const rules = rulesNeededBy(match, last).map(({ game, rulesVersion }) => rulesIdOf(game, rulesVersion));
  const outages = await outagesSince(services, since, rules);
  return { match, ballot: afterOutages(ballot, since, outages, services.clock.now()), last };
}

/** Reads the ballot, or creates it if the start of the match has not done so yet. */
function currentBallot(services: Services, match: Match, beforeCreating?: () => void): Promise<Ballot> {
  return retryOnConflict(async () => {
    const ballot = await readBallot(services, match.id);
    if (ballot) return ballot;
    beforeCreating?.();
    // A cached match may have been deleted since, and must not start again.
    const stored = await services.table.get<Match>(matchKey(match.id));
    if (!stored) throw matchNotFound();
    const initial = firstBallot(stored, services.clock.now());
    const first = await writeBallot(services, initial, initial);
    if (first) await services.table.clearDue(matchKey(match.id));
    return first;
  });
}
