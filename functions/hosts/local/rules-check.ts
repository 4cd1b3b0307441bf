import { acceptChangedRules, findDeployment } from '../../features/operations/deployment.ts';
import { checkRules, RECENTLY } from '../../features/operations/rules-check/check.ts';
import { faultLines, findingText } from '../../features/operations/rules-check/findings.ts';
import { SECOND } from '../../platform/clock.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';

/** With 10,000 running matches of the built-in games, this adds 0.3 s to a start on a 2.6 GHz Xeon. */
const QUICK = { matches: 40, turns: 3, finishedWithin: RECENTLY, timeLimit: SECOND };

const WAYS_ON =
  'No match was changed. To start on these rules all the same, give --accept-changed-rules: running matches then go on under them, and replays of turns that differ do not verify. To start afresh, give another --data folder.';

type Checker = Needs<'table' | 'readCoalescer' | 'games' | 'clock' | 'config' | 'log'>;

/**
 * Throws if the loaded rules would change stored matches, unless the operator accepts that. It runs before the first
 * heartbeat, so the time until a start succeeds is all one outage.
 */
export async function requireSameRules(services: Checker, isAccepted = false): Promise<void> {
  const { table, log } = services;
  const accepted = new Map(Object.entries((await findDeployment(table))?.rulesAcceptedAt ?? {}));
  const scope = { ...QUICK, since: (game: string): number => accepted.get(game) ?? 0 };
  // A missing version is no reason to refuse: its matches wait, and `warnOfMissingRules` says so.
  const faults = (await checkRules(services, scope)).faults.filter(({ kind }) => kind !== 'missing');
  if (faults.length === 0) return;
  if (!isAccepted) {
    throw new Error(['These rules do not fit the stored matches.', ...faultLines(faults), WAYS_ON].join('\n'));
  }
  for (const fault of faults) log.warn('Changed rules were accepted', { fault: findingText(fault) });
  const changed = faults.map(({ game }) => game);
  // On a full disk a server still starts.
  await acceptChangedRules(services, changed).catch(ignoring(unavailable));
}
