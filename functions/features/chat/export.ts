import { z } from 'zod';
import { MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import { timeSchema } from '../../http/schemas.ts';
import { storedMatch } from '../../match/export/known-matches.ts';
import { seatHeldBy } from '../../match/record/current.ts';
import { type Match, matchPartition } from '../../match/record/match.ts';
import { iso } from '../../platform/clock.ts';
import { exportList, type FeatureExport } from '../../platform/export-parts.ts';
import type { Needs } from '../../platform/services.ts';
import type { Condition } from '../../store/store.ts';
import { matchesWrittenInBy } from './erasure.ts';
import { findMessage, type Message, messageIdOf, messagesOf, REPORT_PREFIX, type ReportItem } from './messages.ts';
import { messageSchema } from './view.ts';

// A position is a match's id once that match is done, and until then has a message's id after it. A message's number
// would show how many hidden messages came before it.

/** The matches that are left to read, and for the first of them the last message that was given. */
async function* matchesAfter(
  services: Needs<'table'>,
  playerId: string,
  position: string | undefined,
): AsyncGenerator<{ matchId: string; messageId?: string }> {
  const [lastMatchId, messageId] = position?.split('#') ?? [];
  for await (const matchId of matchesWrittenInBy(services, playerId, lastMatchId)) {
    if (matchId !== lastMatchId) yield { matchId };
    else if (messageId !== undefined) yield { matchId, messageId };
  }
}

const { id, to, room, text, sentAt } = messageSchema.shape;

const chat = exportList({
  name: 'chat',
  kinds: ['chat', 'spoke'],
  schema: z.object({ matchId: z.string(), id, to, room, text, sentAt }),
  async *steps(services, playerId, position) {
    const where: Condition<Message>[] = [['speech.from', '=', playerId]];
    for await (const { matchId, messageId } of matchesAfter(services, playerId, position)) {
      const after = messageId === undefined ? undefined : (await findMessage(services, matchId, messageId))?.number;
      let match: Match | undefined;
      for await (const { id, speech } of messagesOf(services, matchId, { after, where })) {
        if (!speech) continue;
        if (speech.to !== undefined) match ??= (await storedMatch(services, matchId))?.match;
        const audience = { to: match ? seatHeldBy(match, speech.to) : null, room: speech.room ?? MAIN_ROOM };
        const message = { matchId, id, ...audience, text: speech.text, sentAt: iso(speech.sentAt) };
        yield { position: `${matchId}#${id}`, entries: [message] };
      }
      yield { position: matchId, entries: [] };
    }
  },
});

/** Neither the author nor what the staff made of a report: the first may have an alias, and no route shows the second. */
const reportsMade = exportList({
  name: 'reportsMade',
  kinds: ['report'],
  schema: z.object({
    matchId: z.string(),
    messageId: z.string(),
    reason: z.string().nullable(),
    reportedAt: timeSchema,
  }),
  async *steps(services, playerId, position) {
    const where: Condition<ReportItem>[] = [['reporterId', '=', playerId]];
    for await (const { matchId, messageId: given } of matchesAfter(services, playerId, position)) {
      const after = given && `${REPORT_PREFIX}${given}#${playerId}`;
      const reports = services.table.items<ReportItem>(matchPartition(matchId), REPORT_PREFIX, { after, where });
      for await (const report of reports) {
        const messageId = messageIdOf(report);
        const made = { matchId, messageId, reason: report.reason ?? null, reportedAt: iso(report.reportedAt) };
        yield { position: `${matchId}#${messageId}`, entries: [made] };
      }
      yield { position: matchId, entries: [] };
    }
  },
});

export const chatExport: FeatureExport = { parts: [chat, reportsMade], leftOut: {} };
