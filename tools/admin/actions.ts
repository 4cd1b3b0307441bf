import pLimit from 'p-limit';
import { banPlayer, unbanPlayer } from '../../functions/features/accounts/accounts.ts';
import { listReports, type Report } from '../../functions/features/chat/reports.ts';
import { inspectMatch } from '../../functions/features/operations/inspect.ts';
import { checkRules, RECENTLY, withMissingRules } from '../../functions/features/operations/rules-check/check.ts';
import { findStuckWork, matchesWithDeadlines } from '../../functions/features/operations/stuck-work.ts';
import { readBallot } from '../../functions/match/ballot/ballot-store.ts';
import { peekAt } from '../../functions/match/ballot/current-match.ts';
import { abortAnyMatch } from '../../functions/match/lobby/abort.ts';
import { postponeDeadline, retryMatch } from '../../functions/match/play/interventions.ts';
import { rulesNeededBy } from '../../functions/match/record/current.ts';
import { loadMatch, type Match } from '../../functions/match/record/match.ts';
import type { Needs, Services } from '../../functions/platform/services.ts';

import { errorText, matchText, quoted, reportsText, rulesReportText, stuckWorkText } from './text.ts';

/** What a command did, for programs and for people. */
export interface Outcome {
  json: unknown;
  text: string;
  failed?: boolean;
}

export async function list(services: Services): Promise<Outcome> {
  const stuck = await findStuckWork(services);
  return { json: stuck, text: stuckWorkText(stuck) };
}

export async function show(services: Services, matchId: string): Promise<Outcome> {
  const match = await inspectMatch(services, matchId);
  return { json: match, text: matchText(match) };
}

/** With no ids, every stalled match. */
export async function retry(services: Services, matchIds: string[]): Promise<Outcome> {
  const ids = matchIds.length > 0 ? matchIds : (await findStuckWork(services)).stalled.map(({ id }) => id);
  const { done, failures } = await forEachMatch(ids, async (id) => {
    const match = await loadMatch(services, id);
    if (match.phase !== 'started') throw new Error('It has not started, so it has no turn to try again.');
    const current = await peekAt(services, match);
    for (const needed of rulesNeededBy(current.match, current.last)) requireRules(services, needed);
    const { ballot } = await retryMatch(services, match);
    if (ballot.stall) throw new Error(`The rules threw again in turn ${ballot.turn}, so it is still stalled.`);
    return true;
  });
  const lines = [...done.map((id) => `${id}: It is no longer stuck.`), ...failureLines(failures)];
  const text = lines.join('\n') || 'No match is stalled.';
  return { json: { resumed: done, failures }, text, failed: failures.length > 0 };
}

export interface RulesFlags {
  turns: number;
  matches: number;
  all?: boolean;
  /** In milliseconds before now. */
  since?: number;
}

export async function checkStoredTurns(
  services: Services,
  { turns, matches, all, since }: RulesFlags,
): Promise<Outcome> {
  const from = since === undefined ? 0 : services.clock.now() - since;
  const limits = all
    ? { turns: Infinity, matches: Infinity, finishedWithin: since ?? services.clock.now() }
    : { turns, matches, finishedWithin: since ?? RECENTLY };
  const report = await withMissingRules(services, await checkRules(services, { ...limits, since: () => from }));
  return { json: report, text: rulesReportText(report), failed: report.faults.length > 0 };
}

export async function abort(services: Services, matchId: string): Promise<Outcome> {
  await abortAnyMatch(services, matchId);
  const after = await inspectMatch(services, matchId);
  if (after.status === 'finished') throw new Error(`Match ${matchId} has finished, and keeps its result.`);
  return { json: after, text: `Match ${matchId} is cancelled, with no result.` };
}

/** With no ids, every match that has an open turn. */
export async function extend(services: Services, milliseconds: number, matchIds: string[]): Promise<Outcome> {
  const ids = matchIds.length > 0 ? matchIds : await matchesWithDeadlines(services);
  const { done, failures } = await forEachMatch(ids, async (id) => {
    const match = await loadMatch(services, id);
    return (await readBallot(services, id))?.phase === 'open' && postponeDeadline(services, match, milliseconds);
  });
  const lines = [`Deadlines extended: ${done.length}`, ...failureLines(failures)];
  if (failures.length > 0) lines.push('To try those again, name them: the others would be extended twice.');
  return { json: { extended: done, failures }, text: lines.join('\n'), failed: failures.length > 0 };
}

export async function ban(services: Services, playerId: string, reason?: string): Promise<Outcome> {
  const { id, name } = await banPlayer(services, playerId, reason);
  return { json: { id, name, banned: true }, text: `${id} ${quoted(name)} is banned.` };
}

export async function unban(services: Services, playerId: string): Promise<Outcome> {
  const { id, name } = await unbanPlayer(services, playerId);
  return { json: { id, name, banned: false }, text: `${id} ${quoted(name)} may play again.` };
}

export async function reports(services: Needs<'table' | 'ttlCache'>, limit: number): Promise<Outcome> {
  const newest: Report[] = [];
  for await (const report of listReports(services)) if (newest.push(report) === limit) break;
  return { json: newest, text: reportsText(newest) };
}

function requireRules({ games }: Needs<'games'>, { game, rulesVersion }: Match): void {
  if (!games.find(game, rulesVersion)) throw new Error(`Give --games FILE with version ${rulesVersion} of ${game}.`);
}

interface Failure {
  id: string;
  error: string;
}

/** A failure for one match does not stop the rest. `done` lists the ids for which `work` returned true. */
async function forEachMatch(
  ids: string[],
  work: (id: string) => Promise<boolean>,
): Promise<{ done: string[]; failures: Failure[] }> {
  const done: string[] = [];
  const failures: Failure[] = [];
  await pLimit(16).map(new Set(ids), (id) =>
    work(id).then(
      (changed) => changed && done.push(id),
      (error: unknown) => failures.push({ id, error: errorText(error) }),
    ),
  );
  return { done, failures };
}

function failureLines(failures: Failure[]): string[] {
  return failures.map(({ id, error }) => `${id}: ${error}`);
}
