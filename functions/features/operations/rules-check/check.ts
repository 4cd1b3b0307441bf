import { rulesIdOf } from '../../../match/record/rules.ts';
import { DAY } from '../../../platform/clock.ts';
import { ignoring, unknownVersion } from '../../../platform/problem.ts';
import type { Needs } from '../../../platform/services.ts';
import { findDeployment } from '../deployment.ts';
import { findMissingRules } from '../missing-rules.ts';
import { type Finding, missingVersion, placed, type RulesReport } from './findings.ts';
import { checkMatch } from './match-check.ts';
import { findRecentMatches } from './recent-matches.ts';

/** How long a match counts as recent after its end. */
export const RECENTLY = 30 * DAY;

export interface Scope {
  /** The most matches to check. */
  matches: number;
  /** How many of a match's latest turns to play again, besides its set-up. */
  turns: number;
  /** How long ago a match may have finished. */
  finishedWithin: number;
  /** The time before which a game's turns and moves are left out. */
  since(game: string): number;
  /** No further turn is played after this many milliseconds of playing. */
  timeLimit?: number;
}

/** Finds what the loaded rules would change in stored matches. It writes nothing. */
export async function checkRules(
  services: Needs<'table' | 'readCoalescer' | 'games' | 'clock'>,
  scope: Scope,
): Promise<RulesReport> {
  const { clock } = services;
  const { matches, ...search } = await findRecentMatches(services, scope.matches, clock.now() - scope.finishedWithin);
  const report: RulesReport = { matches: 0, turns: 0, ...search, faults: [], notes: [] };
  const faulty = new Set<string>();
  const until = clock.now() + (scope.timeLimit ?? Infinity);
  for (const recent of matches) {
    const limits = { turns: scope.turns, since: scope.since(recent.match.game), until, faulty };
    // A match that only a later release can read is not played by this one.
    const checked = await checkMatch(services, recent, limits).catch(ignoring(unknownVersion));
    if (!checked) continue;
    report.matches += 1;
    report.turns += checked.turns;
    report.notes.push(...checked.notes);
    if (checked.fault && !faulty.has(rulesIn(checked.fault))) {
      faulty.add(rulesIn(checked.fault));
      report.faults.push(checked.fault);
    }
    if (clock.now() >= until) return { ...report, isComplete: false };
  }
  return report;
}

/** Adds the missing versions that only the matches which a report left out need. */
export async function withMissingRules(
  services: Needs<'table' | 'cache' | 'readCoalescer' | 'games'>,
  report: RulesReport,
): Promise<RulesReport> {
  if (report.isComplete) return report;
  const { missing } = await findMissingRules(services, (await findDeployment(services.table))?.rules);
  for (const fault of report.faults) missing.delete(rulesIn(fault));
  const others = [...missing.values()].map(({ example, turn }) => placed(example, turn, missingVersion(example)));
  return { ...report, faults: [...report.faults, ...others] };
}

function rulesIn({ game, rulesVersion }: Finding): string {
  return rulesIdOf(game, rulesVersion);
}
