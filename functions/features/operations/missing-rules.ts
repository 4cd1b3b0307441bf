import pLimit from 'p-limit';
import { isOver } from '../../match/ballot/ballot.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { rulesNeededBy } from '../../match/record/current.ts';
import { type Match, matchKey } from '../../match/record/match.ts';
import { rulesIdOf } from '../../match/record/rules.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { recordMissingRules } from '../../platform/uptime.ts';
import type { Deployment } from './deployment.ts';
import { matchesWithDeadlines } from './stuck-work.ts';

/** Only this many running matches are read, the soonest due first, so that the check takes no longer than a sweep. */
const MOST_READ = 20_000;

export interface MissingRules {
  /** By `game@rulesVersion`: how many running matches need it, and one of them, on that version. */
  missing: Map<string, { matches: number; example: Match; turn: number }>;
  /** The versions that have gone, if there were too many matches to tell whether any needs them. */
  unread: string[];
}

/** For start-up: warns of each rules version that running matches need and this code lacks, and stops their clocks. */
export async function warnOfMissingRules(services: Services, deployment: Deployment): Promise<void> {
  const { table, log } = services;
  const { missing, unread } = await findMissingRules(services, deployment.rules);
  for (const [rules, { matches, example }] of missing) {
    const fields = { rules, matches, example: example.id };
    log.warn('Running matches need a rules version that is not loaded, and will wait for it', fields);
  }
  await recordMissingRules(services, [...new Set([...missing.keys(), ...unread])]);
  const rules = [...new Set([...loadedRules(services), ...missing.keys(), ...unread])].sort();
  if (rules.join() !== deployment.rules?.join())
    await table.replace({ ...deployment, version: deployment.version + 1, rules });
}

/** It reads the matches only if a version that was once `deployed` has gone, or if those are not known. */
export async function findMissingRules(
  services: Needs<'table' | 'cache' | 'readCoalescer' | 'games'>,
  deployed: string[] | undefined,
): Promise<MissingRules> {
  const loaded = loadedRules(services);
  const gone = deployed?.filter((rules) => !loaded.includes(rules));
  const running = gone?.length === 0 ? [] : await matchesWithDeadlines(services);
  const missing: MissingRules['missing'] = new Map();
  // Only its last turn says which version a match is on, so that is read for any game that has lost a version.
  const mayLackRules = ({ game, rulesVersion }: Match): boolean =>
    !gone || !services.games.find(game, rulesVersion) || gone.some((rules) => rules.startsWith(`${game}@`));

  async function examine(matchId: string): Promise<void> {
    const started = await services.table.get<Match>(matchKey(matchId));
    if (!started || !mayLackRules(started)) return;
    const { match, ballot, last } = await peekAt(services, started);
    if (!ballot || isOver(ballot)) return;
    for (const example of rulesNeededBy(match, last)) {
      const rules = rulesIdOf(example.game, example.rulesVersion);
      const matches = (missing.get(rules)?.matches ?? 0) + 1;
      if (!loaded.includes(rules)) missing.set(rules, { matches, example, turn: ballot.turn });
    }
  }
  await pLimit(32).map(running.slice(0, MOST_READ), (id) => examine(id).catch(ignoring(unknownVersion)));
  return { missing, unread: running.length > MOST_READ ? (gone ?? []) : [] };
}

function loadedRules({ games }: Needs<'games'>): string[] {
  return games.all.map(({ id, rulesVersion }) => rulesIdOf(id, rulesVersion));
}
