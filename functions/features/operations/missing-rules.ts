import pLimit from 'p-limit';
import { isOver } from '../../match/ballot/ballot.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { rulesNeededBy } from '../../match/record/current.ts';
import { type Match, matchKey } from '../../match/record/match.ts';
import { rulesIdOf } from '../../match/record/rules.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { recordMissingRules } from '../../platform/uptime.ts';
import type { Deployment } from './deployment.ts';
import { matchesWithDeadlines } from './stuck-work.ts';

/** Only this many running matches are read, the soonest due first, so that the check takes no longer than a sweep. */
const MOST_READ = 20_000;

/**
 * For start-up: warns of each rules version that running matches need and this code lacks, and stops those matches'
 * clocks. It reads the matches only if a version that was once deployed has gone.
 */
export async function warnOfMissingRules(services: Services, deployment: Deployment): Promise<void> {
  const { table, games, log } = services;
  const loaded = games.all.map(({ id, rulesVersion }) => rulesIdOf(id, rulesVersion));
  const gone = deployment.rules?.filter((rules) => !loaded.includes(rules));
  const running = gone?.length === 0 ? [] : await matchesWithDeadlines(services);
  const missing = new Map<string, { matches: number; example: string }>();
  // Only its last turn says which version a match is on, so that is read for any game that has lost a version.
  const mayLackRules = ({ game, rulesVersion }: Match): boolean =>
    !gone || !games.find(game, rulesVersion) || gone.some((rules) => rules.startsWith(`${game}@`));
  await pLimit(32).map(running.slice(0, MOST_READ), async (matchId) => {
    const match = await table.get<Match>(matchKey(matchId)).catch(ignoring(unknownVersion));
    if (!match || !mayLackRules(match)) return;
    const snapshot = await peekAt(services, match).catch(ignoring(unknownVersion));
    if (!snapshot?.ballot || isOver(snapshot.ballot)) return;
    for (const { game, rulesVersion } of rulesNeededBy(snapshot.match, snapshot.last)) {
      const rules = rulesIdOf(game, rulesVersion);
      if (!loaded.includes(rules))
        missing.set(rules, { matches: (missing.get(rules)?.matches ?? 0) + 1, example: matchId });
    }
  });
  for (const [rules, found] of missing) {
    log.warn('Running matches need a rules version that is not loaded, and will wait for it', { rules, ...found });
  }
  const unread = running.length > MOST_READ ? (gone ?? []) : [];
  await recordMissingRules(services, [...new Set([...missing.keys(), ...unread])]);
  const rules = [...new Set([...loaded, ...missing.keys(), ...unread])].sort();
  if (rules.join() !== deployment.rules?.join())
    await table.replace({ ...deployment, version: deployment.version + 1, rules });
}
