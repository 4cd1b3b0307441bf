import { peekAt } from '../../match/ballot/current-match.ts';
import { loadMatch, matchIdOf, matchPartition, requireParticipant } from '../../match/record/match.ts';
import { iso } from '../../platform/clock.ts';
import { sortable } from '../../platform/ids.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import { writeErasably } from './erasure.ts';
import { findMessage, isAddressedTo, REPORT_PREFIX, type ReportItem, readMessage } from './messages.ts';

export const messageNotFound = problemKind(404, 'message-not-found', 'You can read no message with this id. Check it.');

const REPORTS = 'reports';

/** Reporting the same message again changes nothing. */
export async function reportMessage(
  services: Services,
  matchId: string,
  { messageId, reporterId, reason }: { messageId: string; reporterId: string; reason?: string },
): Promise<void> {
  const { match } = await peekAt(services, await loadMatch(services, matchId));
  requireParticipant(match, reporterId);
  const message = await findMessage(services, match.id, messageId);
  if (!message?.speech || !isAddressedTo(match, message.speech, reporterId)) throw messageNotFound();
  if (message.speech.from === reporterId) throw invalidField('messageId', "Expected another player's message");
  await consumeRateLimit(services, 'chatReportsPerHour', reporterId);
  const reportedAt = services.clock.now();
  const report: ReportItem = {
    pk: matchPartition(match.id),
    sk: `${REPORT_PREFIX}${messageId}#${reporterId}`,
    list: REPORTS,
    listKey: sortable(reportedAt),
    number: message.number,
    authorId: message.speech.from,
    reporterId,
    reason,
    reportedAt,
  };
  await writeErasably(services, reporterId, match.id, () => services.table.create(report));
}

export interface Report {
  matchId: string;
  messageId: string;
  /** Null once its author has deleted their account. */
  text: string | null;
  whisper: boolean;
  author: { id: string; name: string | null };
  reporter: { id: string; name: string | null };
  reason: string | null;
  /** ISO 8601. */
  reportedAt: string;
}

/** For the operator, newest first. Players wrote the names, text and reasons, so escape them for a terminal. */
export async function* listReports(services: Needs<'table' | 'ttlCache'>): AsyncGenerator<Report> {
  const { table } = services;
  const named = async (id: string): Promise<Report['author']> => ({
    id,
    name: (await findPlayer(services, id))?.name ?? null,
  });
  for await (const row of table.listed(REPORTS, { descending: true, pageSize: 100 })) {
    const matchId = matchIdOf(row);
    const report = await table.get<ReportItem>(row);
    if (!report) continue;
    const message = await readMessage(services, matchId, report.number);
    yield {
      matchId,
      messageId: report.sk.slice(REPORT_PREFIX.length).split('#', 1).join(''),
      text: message?.text ?? null,
      whisper: message?.to !== undefined,
      author: await named(report.authorId),
      reporter: await named(report.reporterId),
      reason: report.reason ?? null,
      reportedAt: iso(report.reportedAt),
    };
  }
}
