import { rulesIdOf } from '../../../match/record/rules.ts';
import { DAY } from '../../../platform/clock.ts';
import { ignoring, unknownVersion } from '../../../platform/problem.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Finding, RulesReport } from './findings.ts';
import { checkMatch, type TurnScope } from './match-check.ts';
import { findRecentMatches } from './recent-matches.ts';

/** How long a match counts as recent after its end. */
export const RECENTLY = 30 * DAY;

export interface Scope extends TurnScope {
  /** The most matches to check. */
  matches: number;
  /** How long ago a match may have finished. */
  finishedWithin: number;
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
  const rulesIn = ({ game, rulesVersion }: Finding): string => rulesIdOf(game, rulesVersion);
  for (const recent of matches) {
    // A match that only a later release can read is not played by this one.
    const checked = await checkMatch(services, recent, scope, faulty).catch(ignoring(unknownVersion));
    if (!checked) continue;
    report.matches += 1;
    report.turns += checked.turns;
    report.notes.push(...checked.notes);
    if (checked.fault && !faulty.has(rulesIn(checked.fault))) {
      faulty.add(rulesIn(checked.fault));
      report.faults.push(checked.fault);
    }
    if (clock.now() >= (scope.until ?? Infinity)) return { ...report, isComplete: false };
  }
  return report;
}
