import { firstBallot } from '../ballot/advancing.ts';
import { type Ballot, isOver, lastResolved, type Situation } from '../ballot/ballot.ts';
import { tick } from '../ballot/closing.ts';
import { readBallot, writeBallot } from '../ballot/storing.ts';
import { type Match, matchKey, rulesOf } from '../record/match.ts';
import { matchNotFound } from '../record/problems.ts';
import { loadTurn } from '../record/turns.ts';
import { errorFields } from '../../platform/log.ts';
import { untilWon } from '../../platform/retry.ts';
import type { Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { resolveTurn } from './resolve.ts';

/** Turns that await no human follow one another at once. A request resolves this many, and leaves the rest to a wake-up. */
const TURNS_PER_REQUEST = 4;

/**
 * Reads a started match as it stands now, first doing whatever is overdue: a half-done start, a deadline that has
 * passed, a turn that someone left half resolved.
 */
export async function settle(services: Services, match: Match, maxTurns = TURNS_PER_REQUEST): Promise<Situation> {
  await requireRulesUntilOver(services, match);
  const ballot = await currentBallot(services, match);
  return catchUp(services, match, { from: ballot, ballot, maxTurns });
}

/** Throws before anything is written. Once a match is over, its follow-ups and its players can do without its rules. */
async function requireRulesUntilOver(services: Services, match: Match): Promise<void> {
  if (services.games.find(match.game, match.rulesVersion)) return;
  const ballot = await readBallot(services, match.id);
  if (!ballot || !isOver(ballot)) rulesOf(services, match);
}

/** A match in any phase. Only one that has started has a ballot. */
export type Standing = Pick<Situation, 'match'> & Partial<Situation>;

export async function standingOf(services: Services, match: Match): Promise<Standing> {
  return match.phase === 'started' ? settle(services, match) : { match };
}

/**
 * Settles the match, applies `change` to its ballot, and does what follows from that. `change` runs again after a
 * lost race, perhaps against its own write, so it must return the ballot as it is when there is nothing left to do.
 */
export function changeBallot(
  services: Services,
  match: Match,
  change: (situation: Situation, now: number) => Ballot,
  read: (services: Services, match: Match) => Promise<Situation> = settle,
): Promise<Situation> {
  return untilWon(async () => {
    const before = await read(services, match);
    const changed = change(before, services.clock.now());
    if (changed === before.ballot) return before;
    const ballot = await writeBallot(services, changed);
    if (!ballot) return undefined;
    return catchUp(services, match, { from: before.ballot, ballot, maxTurns: TURNS_PER_REQUEST }).catch(
      async (error: unknown) => {
        // The change is stored, so it is acknowledged whatever becomes of the turn.
        services.log.error('A turn was left for the resolver', {
          matchId: match.id,
          turn: ballot.turn,
          ...errorFields(error),
        });
        await wakeIfSoon(services, ballot);
        return { ...before, ballot };
      },
    );
  });
}

/** The match as it is stored, with nothing overdue done. */
export async function readSituation(services: Services, match: Match): Promise<Situation> {
  return situationOf(services, match, await currentBallot(services, match));
}

interface Progress {
  /** The ballot before this caller changed anything. Whoever wrote that one saw to its wake-up. */
  from: Ballot;
  ballot: Ballot;
  maxTurns: number;
}

async function catchUp(services: Services, match: Match, { from, ballot, maxTurns }: Progress): Promise<Situation> {
  const settled = await untilWon(async () => {
    const situation = await situationOf(services, match, ballot);
    const now = services.clock.now();
    const ticked = tick(match, ballot, now);
    const isResolvable =
      ballot.phase === 'closed' && now >= (ballot.stall?.at ?? now) && ballot.turn < from.turn + maxTurns;
    if (ticked === ballot && !isResolvable) return situation;

    const written = isResolvable
      ? await services.cache.shared(`${ballot.pk}@${ballot.version}`, () => resolveTurn(services, situation))
      : await writeBallot(services, ticked);
    ballot = written ?? (await currentBallot(services, match));
    return undefined;
  });
  if (ballot.dueAt !== from.dueAt || ballot.turn !== from.turn) await wakeIfSoon(services, ballot);
  return settled;
}

async function situationOf(services: Services, match: Match, ballot: Ballot): Promise<Situation> {
  const turn = lastResolved(ballot);
  return { match, ballot, last: turn < 0 ? undefined : await loadTurn(services, match.id, turn) };
}

/** Creates the ballot if the start was cut short before it. */
function currentBallot(services: Services, match: Match): Promise<Ballot> {
  return untilWon(async () => {
    const ballot = await readBallot(services, match.id);
    if (ballot) return ballot;
    // A cached match may have been deleted since, and must not start again.
    if (!(await services.table.get(matchKey(match.id)))) throw matchNotFound();
    const first = await writeBallot(services, firstBallot(match, services.clock.now()));
    if (first) await services.table.update(matchKey(match.id), 'REMOVE dueAt, dueShard');
    return first;
  });
}
