import { errorFields } from '../../platform/log.ts';
import { unavailable } from '../../platform/problem.ts';
import { MAX_ATTEMPTS, retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { type Ballot, isOver, lastResolved } from '../ballot/ballot.ts';
import { readBallot, writeBallot } from '../ballot/ballot-store.ts';
import { tick } from '../ballot/closure.ts';
import type { Snapshot, StartedSnapshot } from '../ballot/snapshot.ts';
import { firstBallot } from '../ballot/transitions.ts';
import { type Match, matchKey } from '../record/match.ts';
import { matchNotFound } from '../record/problems.ts';
import { rulesOf } from '../record/rules.ts';
import { loadTurn } from '../record/turns.ts';
import { resolveTurn } from './resolve.ts';

/** Turns that await no human follow one another at once. A request resolves this many, and leaves the rest to a wake-up. */
const TURNS_PER_REQUEST = 4;

/**
 * Reads a started match as it stands now, first doing whatever is overdue: a half-done start, a deadline that has
 * passed, a turn that someone left half resolved.
 */
export async function settle(services: Services, match: Match, maxTurns = TURNS_PER_REQUEST): Promise<StartedSnapshot> {
  await requireRulesUntilOver(services, match);
  return catchUp(services, match, await currentBallot(services, match), maxTurns);
}

/** Throws before anything is written. Once a match is over, its follow-ups and its players can do without its rules. */
async function requireRulesUntilOver(
  services: Needs<'table' | 'readCoalescer' | 'games'>,
  match: Match,
): Promise<void> {
  if (services.games.find(match.game, match.rulesVersion)) return;
  const ballot = await readBallot(services, match.id);
  if (!ballot || !isOver(ballot)) rulesOf(services, match);
}

export async function snapshotOf(services: Services, match: Match): Promise<Snapshot> {
  return match.phase === 'started' ? settle(services, match) : { match };
}

/** The match as it stands after a change, and after the turns which that change completed. */
export interface Changed extends StartedSnapshot {
  /** The ballot that the change was made to. */
  before: Ballot;
  /** The ballot as the change itself left it. */
  after: Ballot;
}

/**
 * Settles the match, applies `change` to its ballot, and does what follows from that. `change` runs again after a
 * lost race, perhaps against its own write, so it must return the ballot as it is when there is nothing left to do.
 */
export async function changeBallot(
  services: Services,
  match: Match,
  change: (snapshot: StartedSnapshot, now: number) => Ballot,
  read: (services: Services, match: Match) => Promise<StartedSnapshot> = settle,
): Promise<Changed> {
  async function attempt(): Promise<Changed | undefined> {
    const snapshot = await read(services, match);
    const before = snapshot.ballot;
    const changed = change(snapshot, services.clock.now());
    const after = changed === before ? before : await writeBallot(services, before, changed);
    return after && { ...snapshot, ballot: after, before, after };
  }
  const changed = await services.keyedMutex.run(`ballot#${match.id}`, () => retryOnConflict(attempt));
  const { before, after } = changed;
  if (after === before) return changed;
  try {
    return { ...(await catchUp(services, match, after, TURNS_PER_REQUEST, before)), before, after };
  } catch (error) {
    // The change is stored, so it is acknowledged whatever becomes of the turn.
    const where = { matchId: match.id, turn: after.turn };
    services.log.error('A turn was left for the resolver', { ...where, ...errorFields(error) });
    await wakeIfSoon(services, after);
    return changed;
  }
}

/** The match as it is stored, with nothing overdue done. */
export async function readSnapshot(
  services: Needs<'table' | 'cache' | 'readCoalescer' | 'clock' | 'changes'>,
  match: Match,
): Promise<StartedSnapshot> {
  return withLastTurn(services, match, await currentBallot(services, match));
}

/** The same for a match that may not have started. */
export async function storedSnapshotOf(
  services: Needs<'table' | 'cache' | 'readCoalescer' | 'clock' | 'changes'>,
  match: Match,
): Promise<Snapshot> {
  return match.phase === 'started' ? readSnapshot(services, match) : { match };
}

/**
 * Takes the steps that are due, until none is left. `from` is the ballot that this caller first read: the writer of
 * `from` has already queued its wake-up, so a new one is needed only if the ballot has moved on.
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
    const snapshot = await withLastTurn(services, match, ballot);
    const now = services.clock.now();
    const ticked = tick(snapshot, now);
    const mayResolve = now >= (ballot.stall?.at ?? now) && ballot.turn < from.turn + maxTurns;

    let written: Ballot | undefined;
    if (ticked !== ballot) {
      written = await writeBallot(services, ballot, ticked);
    } else if (ballot.phase === 'closed' && mayResolve) {
      written = await services.singleFlight.run(`${ballot.pk}@${ballot.version}`, () =>
        resolveTurn(services, snapshot),
      );
    } else {
      if (ballot.dueAt !== from.dueAt || ballot.turn !== from.turn) await wakeIfSoon(services, ballot);
      return snapshot;
    }
    // If another write came first, go on from that one.
    ballot = written ?? (await currentBallot(services, match));
  }
  throw unavailable();
}

async function withLastTurn(
  services: Needs<'table' | 'cache'>,
  match: Match,
  ballot: Ballot,
): Promise<StartedSnapshot> {
  const turn = lastResolved(ballot);
  return { match, ballot, last: turn < 0 ? undefined : await loadTurn(services, match.id, turn) };
}

/** Creates the ballot if the start was cut short before it. */
function currentBallot(
  services: Needs<'table' | 'readCoalescer' | 'clock' | 'changes'>,
  match: Match,
): Promise<Ballot> {
  return retryOnConflict(async () => {
    const ballot = await readBallot(services, match.id);
    if (ballot) return ballot;
    // A cached match may have been deleted since, and must not start again.
    const stored = await services.table.get<Match>(matchKey(match.id));
    if (!stored) throw matchNotFound();
    const born = firstBallot(stored, services.clock.now());
    const first = await writeBallot(services, born, born);
    if (first) await services.table.clearDue(matchKey(match.id));
    return first;
  });
}
