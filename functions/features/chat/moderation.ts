import { z } from 'zod';
import { MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import { timeSchema } from '../../http/schemas.ts';
import { findCurrentMatch } from '../../match/ballot/current-match.ts';
import { type Match, matchIdOf, matchPartition } from '../../match/record/match.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { collect, take } from '../../platform/collect.ts';
import { ID_PATTERN, sortable } from '../../platform/ids.ts';
import { type ProblemKind, problemKind } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import { namedPlayer, namedPlayerSchema } from '../../players/named-player.ts';
import type { Key } from '../../store/store.ts';
import {
  findMessage,
  isAddressedTo,
  type Message,
  messageIdOf,
  messagesOf,
  REPORT_PREFIX,
  type ReportItem,
  readStoredMessage,
  reportedListOf,
} from './messages.ts';
import { messageNotFound, REPORT_LISTS } from './reports.ts';

// The chat as the staff see it. Players wrote the names, texts and reasons, so escape them for a terminal or a page.

export const reportNotFound = problemKind(
  404,
  'report-not-found',
  'No report has this id. Its reporter may have deleted their account, or its match may no longer be kept.',
);

const idSchema = z.string().describe("Names the message and its reports: the match's id, a dot, and the message's id");

export const reportSchema = z
  .object({
    id: idSchema,
    matchId: z.string(),
    messageId: z.string(),
    text: z.string().nullable().describe('Null once it is removed, or its author has deleted their account'),
    removedAt: timeSchema.nullable(),
    whisper: z.boolean(),
    author: namedPlayerSchema,
    reporter: namedPlayerSchema,
    reason: z.string().nullable(),
    reportedAt: timeSchema,
    closedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ChatReport' });
export type Report = z.infer<typeof reportSchema>;

const lineSchema = z.object({
  id: idSchema,
  isReported: z.boolean().describe('Marks the message that the reports are about'),
  author: z.union([namedPlayerSchema, z.null()]).describe('Null, like the text, once the message is removed or erased'),
  to: z.union([namedPlayerSchema, z.null()]).describe('The recipient of a whisper'),
  room: z.string(),
  text: z.string().nullable(),
  sentAt: timeSchema.nullable(),
});

export const reportCaseSchema = z
  .object({
    id: idSchema,
    matchId: z.string(),
    author: namedPlayerSchema,
    reports: z.array(reportSchema).describe('One for each player who reported the message'),
    conversation: z
      .array(lineSchema)
      .describe('Oldest first: the message, and those round it that a reporter could read'),
  })
  .meta({ id: 'ReportCase' });
export type ReportCase = z.infer<typeof reportCaseSchema>;

/** How many messages are shown on each side of a reported one, and how many are looked through to find them. */
const CONTEXT = { shown: 10, read: 300 };

type Reader = Needs<'table' | 'ttlCache'>;

function partsOf(id: string, notFound: ProblemKind): { matchId: string; messageId: string } {
  const [matchId = '', messageId = '', ...rest] = id.split('.');
  const isWellFormed = rest.length === 0 && ID_PATTERN.test(matchId) && ID_PATTERN.test(messageId);
  if (!isWellFormed) throw notFound("Expected a match's id, a dot and a message's id, as the list of reports gives.");
  return { matchId, messageId };
}

/** Newest first. */
export function reportRows(
  { table }: Needs<'table'>,
  status: keyof typeof REPORT_LISTS,
  after?: string,
): AsyncGenerator<Listed> {
  return table.listed(REPORT_LISTS[status], { after, descending: true, pageSize: 100 });
}

/** Undefined if the list is out of date. */
export async function reportAt(
  services: Reader,
  status: keyof typeof REPORT_LISTS,
  row: Key,
): Promise<Report | undefined> {
  const report = await services.table.get<ReportItem>(row);
  return report?.list === REPORT_LISTS[status] ? presentReport(services, report) : undefined;
}

async function presentReport(services: Reader, report: ReportItem): Promise<Report> {
  const [matchId, messageId] = [matchIdOf(report), messageIdOf(report)];
  const { speech, removedAt } = (await readStoredMessage(services, matchId, report.number)) ?? {};
  return {
    id: `${matchId}.${messageId}`,
    matchId,
    messageId,
    text: speech?.text ?? null,
    removedAt: isoOrNull(removedAt),
    whisper: speech?.to !== undefined,
    author: await namedPlayer(services, report.authorId),
    reporter: await namedPlayer(services, report.reporterId),
    reason: report.reason ?? null,
    reportedAt: iso(report.reportedAt),
    closedAt: isoOrNull(report.closedAt),
  };
}

function reportsOf({ table }: Needs<'table'>, matchId: string, messageId: string): Promise<ReportItem[]> {
  return collect(table.items<ReportItem>(matchPartition(matchId), `${REPORT_PREFIX}${messageId}#`));
}

async function requireReports(services: Needs<'table'>, id: string): Promise<[ReportItem, ...ReportItem[]]> {
  const { matchId, messageId } = partsOf(id, reportNotFound);
  const [first, ...others] = await reportsOf(services, matchId, messageId);
  if (!first) throw reportNotFound();
  return [first, ...others];
}

/** The reports of a player's messages, open or closed, by the latest to be reported. */
export async function* reportsAbout(services: Reader, playerId: string): AsyncGenerator<Report> {
  for await (const row of services.table.listed(reportedListOf(playerId), { descending: true, pageSize: 50 })) {
    for (const report of await reportsOf(services, matchIdOf(row), messageIdOf(row)))
      yield presentReport(services, report);
  }
}

/** It shows no whisper or room that the reporters could not read, since those are other players' secrets. */
export async function openReportCase(
  services: Reader & Needs<'cache' | 'readCoalescer'>,
  id: string,
): Promise<ReportCase> {
  const reports = await requireReports(services, id);
  const [{ number, authorId }] = reports;
  const matchId = matchIdOf(reports[0]);
  const match = await findCurrentMatch(services, matchId);
  if (!match) throw reportNotFound();

  async function side(descending: boolean): Promise<Message[]> {
    const near = await take(messagesOf(services, matchId, { after: number, descending, pageSize: 50 }), CONTEXT.read);
    return near.filter((message) => match && wasReadable(match, message, reports)).slice(0, CONTEXT.shown);
  }
  const reported = await readStoredMessage(services, matchId, number);
  const messages = [...(await side(true)).reverse(), ...(reported ? [reported] : []), ...(await side(false))];
  const conversation = messages.map(async ({ id: messageId, number: place, speech }) => ({
    id: `${matchId}.${messageId}`,
    isReported: place === number,
    author: speech ? await namedPlayer(services, speech.from) : null,
    to: speech?.to ? await namedPlayer(services, speech.to) : null,
    room: speech?.room ?? MAIN_ROOM,
    text: speech?.text ?? null,
    sentAt: isoOrNull(speech?.sentAt),
  }));
  return {
    id,
    matchId,
    author: await namedPlayer(services, authorId),
    reports: await Promise.all(reports.map((report) => presentReport(services, report))),
    conversation: await Promise.all(conversation),
  };
}

function wasReadable(match: Match, { speech }: Message, reports: ReportItem[]): boolean {
  return speech !== undefined && reports.some(({ reporterId }) => isAddressedTo(match, speech, reporterId));
}

/** Whose message it was, unless that is no longer known. */
export interface Moderated {
  matchId: string;
  playerId?: string;
}

/** Closes every report of a message. Idempotent. */
export async function closeReports(services: Needs<'table' | 'clock'>, id: string): Promise<Moderated> {
  const reports = await requireReports(services, id);
  const now = services.clock.now();
  for (const report of reports.filter(({ closedAt }) => closedAt === undefined)) {
    await services.table.update<ReportItem>(report, [
      ['set', 'closedAt', now],
      ['set', 'list', REPORT_LISTS.closed],
      ['set', 'listKey', `${sortable(now)}#${messageIdOf(report)}#${report.reporterId}`],
    ]);
  }
  return { matchId: matchIdOf(reports[0]), playerId: reports[0].authorId };
}

/** Erases a message for good, as the deletion of its author would. Idempotent. */
export async function removeMessage(services: Needs<'table' | 'clock'>, id: string): Promise<Moderated> {
  const { matchId, messageId } = partsOf(id, messageNotFound);
  const message = await findMessage(services, matchId, messageId);
  if (!message) throw messageNotFound('No message has this id. Its match may no longer be kept.');
  if (message.speech) {
    await services.table.update<Message>(message, [
      ['remove', 'speech'],
      ['set', 'removedAt', services.clock.now()],
    ]);
  }
  return { matchId, playerId: message.speech?.from };
}
