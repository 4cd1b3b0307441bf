import { isOver, lastResolved } from '../../../match/ballot/ballot.ts';
import { sealedMoves } from '../../../match/ballot/large-moves.ts';
import { currentMatch, rulesNeededBy } from '../../../match/record/current.ts';
import type { Match } from '../../../match/record/match.ts';
import { rulesIdOf } from '../../../match/record/rules.ts';
import { type Turn, turnsOf } from '../../../match/record/turns.ts';
import type { Needs } from '../../../platform/services.ts';
import { type Finding, missingVersion, placed, type Trouble } from './findings.ts';
import { checkSealedMoves, checkUpgrades, checkViews } from './open-turn.ts';
import type { RecentMatch } from './recent-matches.ts';
import { checkStoredTurn } from './stored-turn.ts';

interface Limits {
  turns: number;
  /** Turns and moves from before this time are left out. */
  since: number;
  /** The time at which to stop. */
  until: number;
  /** Each `game@rulesVersion` that is known to be at fault. It is not run again, since it may loop. */
  faulty: ReadonlySet<string>;
}

export interface MatchFindings {
  /** How many were played again. */
  turns: number;
  fault?: Finding;
  notes: Finding[];
}

const PAGE_SIZE = 20;

/** Stops at the match's first fault. */
export async function checkMatch(
  services: Needs<'table' | 'games' | 'clock'>,
  recent: RecentMatch,
  limits: Limits,
): Promise<MatchFindings> {
  const { match, ballot } = recent;
  const { turns, since, until, faulty } = limits;
  const found: MatchFindings = { turns: 0, notes: [] };
  let last: Turn | undefined;
  for await (const { before, stored } of recentTurns(services, match.id, lastResolved(ballot), turns)) {
    if (services.clock.now() >= until) return found;
    last = stored;
    const versions = versionsIn(currentMatch(match, before), stored);
    if (stored.resolvedAt < since || versions.some((version) => faulty.has(rulesIdOf(match.game, version)))) continue;
    const absent = versions.find((version) => !services.games.find(match.game, version));
    if (absent) {
      const why = 'This version is not loaded, so its turns were not checked, and cannot be shown or replayed.';
      found.notes[0] ??= placed(match, stored.turn, { kind: 'unchecked', rulesVersion: absent, why });
      continue;
    }
    found.turns += 1;
    const trouble = checkStoredTurn(services, { match, before, stored, since, isOver: isOver(ballot) });
    if (trouble) return { ...found, fault: placed(match, stored.turn, trouble) };
  }
  if (isOver(ballot)) return found;

  for (const trouble of await openTurnTroubles(services, recent, last, limits)) {
    const finding = placed(match, ballot.turn, trouble);
    // A match that is stalled already must not keep a fix for the others from being deployed.
    if (trouble.kind === 'behind' || (ballot.stall && trouble.kind !== 'missing')) found.notes.push(finding);
    else return { ...found, notes: trouble.kind === 'missing' ? [] : found.notes, fault: finding };
  }
  return found;
}

async function openTurnTroubles(
  services: Needs<'table' | 'games'>,
  { match: started, ballot }: RecentMatch,
  last: Turn | undefined,
  { since, faulty }: Limits,
): Promise<Trouble[]> {
  const match = currentMatch(started, last);
  const absent = rulesNeededBy(match, last).find(({ game, rulesVersion }) => !services.games.find(game, rulesVersion));
  if (absent) return [missingVersion(absent)];
  if (!last || faulty.has(rulesIdOf(match.game, match.rulesVersion))) return [];
  const running = { match, ballot, last };
  return [
    checkSealedMoves(services, running, await sealedMoves(services, ballot), since),
    checkViews(services, running),
    checkUpgrades(services, running, faulty),
  ].filter((trouble) => trouble !== undefined);
}

/** The set-up, and then the `count` turns that end with `last`. */
async function* recentTurns(
  services: Needs<'table'>,
  matchId: string,
  last: number,
  count: number,
): AsyncGenerator<{ before?: Turn; stored: Turn }> {
  const first = Math.max(0, last - count);
  const ranges = [...(first > 0 ? [{ first: 0, last: 0 }] : []), { first, last }];
  for (const range of last < 0 ? [] : ranges) {
    // One more, since the reader stops at the first turn past the range.
    const pageSize = Math.min(PAGE_SIZE, range.last - range.first + 2);
    let before: Turn | undefined;
    for await (const stored of turnsOf(services, matchId, { ...range, pageSize })) {
      if (before || stored.turn === 0) yield { before, stored };
      before = stored;
    }
  }
}

/** The version that resolved a turn, and then each that the match moved through after it. */
function versionsIn({ rulesVersion }: Match, { upgrade }: Turn): number[] {
  return Array.from({ length: 1 + (upgrade ? upgrade.to - upgrade.from : 0) }, (_, step) => rulesVersion + step);
}
