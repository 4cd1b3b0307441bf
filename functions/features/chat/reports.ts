import { peekAt } from '../../match/ballot/current-match.ts';
import { loadMatch, matchPartition, requireParticipant } from '../../match/record/match.ts';
import { sortable } from '../../platform/ids.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Services } from '../../platform/services.ts';
import type { Item } from '../../store/store.ts';
import { writeErasably } from './erasure.ts';
import { bookmarkKey, findMessage, isAddressedTo, REPORT_PREFIX, type ReportItem, reportedListOf } from './messages.ts';

export const messageNotFound = problemKind(404, 'message-not-found', 'You can read no message with this id. Check it.');

export const REPORT_LISTS = { open: 'reports', closed: 'closed-reports' };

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
    list: REPORT_LISTS.open,
    listKey: `${sortable(reportedAt)}#${messageId}#${reporterId}`,
    number: message.number,
    authorId: message.speech.from,
    reporterId,
    reason,
    reportedAt,
  };
  await services.table.update<Item>(bookmarkKey(match.id, messageId), [
    ['set', 'list', reportedListOf(report.authorId)],
    ['set', 'listKey', sortable(reportedAt)],
  ]);
  await writeErasably(services, reporterId, match.id, () => services.table.create(report));
}
