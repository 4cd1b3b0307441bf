import { inspectMatch } from '../../functions/features/operations/inspect.ts';
import type { Staff } from '../../functions/features/staff/action.ts';
import * as matches from '../../functions/features/staff/actions/matches.ts';
import * as overview from '../../functions/features/staff/actions/overview.ts';
import * as players from '../../functions/features/staff/actions/players.ts';
import * as chat from '../../functions/features/staff/actions/reports.ts';
import type { Page, PageRequest } from '../../functions/http/paging.ts';
import { SECOND } from '../../functions/platform/clock.ts';
import { matchText, rulesReportText, traceText } from './match-text.ts';
import { attentionText, auditText, figuresText } from './overview-text.ts';
import { foundText, playerFileText, reportCaseText, reportsText } from './player-text.ts';
import { lines, personText, quoted } from './text.ts';

// Each command of `turnseal admin` performs one staff action, and words its result.

/** What a command did, for programs and for people. */
export interface Outcome {
  json: unknown;
  text: string;
  failed?: boolean;
}

async function worded<Result>(result: Promise<Result>, textOf: (result: Result) => string): Promise<Outcome> {
  const json = await result;
  return { json, text: textOf(json) };
}

async function firstOf<Entry>(count: number, pageAt: (page: PageRequest) => Promise<Page<Entry>>): Promise<Entry[]> {
  const entries: Entry[] = [];
  let cursor: string | undefined;
  do {
    const page = await pageAt({ limit: Math.min(200, count - entries.length), cursor });
    entries.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && entries.length < count);
  return entries;
}

export function list(staff: Staff): Promise<Outcome> {
  return worded(overview.listAttention.perform(staff, { limit: Number.MAX_SAFE_INTEGER }), attentionText);
}

export function figures(staff: Staff, days: number): Promise<Outcome> {
  return worded(overview.showFigures.perform(staff, { days }), figuresText);
}

export interface AuditFlags {
  player?: string;
  match?: string;
  lookups?: boolean;
  limit: number;
}

export async function audit(staff: Staff, { player, match, lookups, limit }: AuditFlags): Promise<Outcome> {
  const filter = { playerId: player, matchId: match, lookups };
  return worded(
    firstOf(limit, (page) => overview.listAudit.perform(staff, { ...page, ...filter })),
    auditText,
  );
}

export interface RulesFlags {
  turns: number;
  matches: number;
  all?: boolean;
  /** In milliseconds before now. */
  since?: number;
}

export async function checkStoredTurns(staff: Staff, { since, ...scope }: RulesFlags): Promise<Outcome> {
  const report = await overview.checkStoredTurns.perform(staff, { ...scope, sinceSeconds: since && since / SECOND });
  return { json: report, text: rulesReportText(report), failed: report.faults.length > 0 };
}

export function show(staff: Staff, id: string): Promise<Outcome> {
  return worded(matches.showMatch.perform(staff, { id }), matchText);
}

export interface TraceFlags {
  seat: number;
  turn: number;
  reveal?: boolean;
}

export function trace(staff: Staff, id: string, where: TraceFlags): Promise<Outcome> {
  return worded(matches.trace.perform(staff, { id, ...where }), traceText);
}

/** With no ids, every stalled match. */
export async function retry(staff: Staff, ids: string[]): Promise<Outcome> {
  const json = await matches.retry.perform(staff, { matchIds: ids.length > 0 ? ids : undefined });
  const text = lines(...json.resumed.map((id) => `${id}: It is no longer stuck.`), ...json.failures.map(failureText));
  return { json, text: text || 'No match is stalled.', failed: json.failures.length > 0 };
}

export async function abort(staff: Staff, id: string): Promise<Outcome> {
  const { match } = await matches.abort.perform(staff, { id });
  return { json: await inspectMatch(staff, match.id), text: `Match ${match.id} is cancelled, with no result.` };
}

/** With no ids, every match that has an open turn. */
export async function extend(staff: Staff, milliseconds: number, ids: string[]): Promise<Outcome> {
  const input = { seconds: milliseconds / SECOND, matchIds: ids.length > 0 ? ids : undefined };
  const json = await matches.extend.perform(staff, input);
  const failed = json.failures.length > 0;
  const text = lines(
    `Deadlines extended: ${json.extended.length}`,
    ...json.failures.map(failureText),
    failed && 'To try those again, name them: the others would be extended twice.',
  );
  return { json, text, failed };
}

function failureText({ id, error }: matches.Failure): string {
  return `${id}: ${error}`;
}

export async function find(staff: Staff, query: string): Promise<Outcome> {
  const { items } = await players.findPlayers.perform(staff, { query });
  return { json: items, text: foundText(items), failed: items.length === 0 };
}

export function player(staff: Staff, id: string): Promise<Outcome> {
  return worded(players.showPlayer.perform(staff, { id }), playerFileText);
}

export interface Terms {
  reason?: string;
  /** In milliseconds. */
  for?: number;
}

export async function ban(staff: Staff, id: string, { reason, for: time }: Terms = {}): Promise<Outcome> {
  const banned = await players.ban.perform(staff, { id, reason, seconds: time && time / SECOND });
  return { json: { ...banned, banned: true }, text: `${personText(banned)} is banned${untilText(banned)}.` };
}

export async function unban(staff: Staff, id: string): Promise<Outcome> {
  const unbanned = await players.unban.perform(staff, { id });
  return { json: { ...unbanned, banned: false }, text: `${personText(unbanned)} may play again.` };
}

export function mute(staff: Staff, id: string, { reason, for: time }: Terms = {}): Promise<Outcome> {
  const muting = players.mute.perform(staff, { id, reason, seconds: time && time / SECOND });
  return worded(muting, (muted) => `${personText(muted)} is muted${untilText(muted)}.`);
}

export function unmute(staff: Staff, id: string): Promise<Outcome> {
  return worded(players.unmute.perform(staff, { id }), (unmuted) => `${personText(unmuted)} may write again.`);
}

function untilText({ until }: { until: string | null }): string {
  return until === null ? '' : ` until ${until}`;
}

export function resetName(staff: Staff, id: string, handle?: boolean): Promise<Outcome> {
  const resetting = players.resetName.perform(staff, { id, handle });
  return worded(resetting, (reset) => `${reset.id} is now called ${quoted(reset.name)}, until they choose a name.`);
}

export function reports(staff: Staff, limit: number, closed = false): Promise<Outcome> {
  const status = closed ? 'closed' : 'open';
  const newest = firstOf(limit, (page) => chat.listReports.perform(staff, { ...page, status }));
  return worded(newest, (found) => reportsText(found) || `No report is ${status}.`);
}

export function report(staff: Staff, id: string): Promise<Outcome> {
  return worded(chat.showReport.perform(staff, { id }), reportCaseText);
}

export function removeMessage(staff: Staff, id: string): Promise<Outcome> {
  return worded(chat.removeMessage.perform(staff, { id }), () => 'The message is erased.');
}

export function closeReport(staff: Staff, id: string): Promise<Outcome> {
  return worded(chat.closeReport.perform(staff, { id }), () => 'Its reports are closed.');
}
