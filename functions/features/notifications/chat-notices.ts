import { storedSnapshotOf } from '../../match/play/settle.ts';
import type { Match } from '../../match/record/match.ts';
import { findMatch, isSlow, matchIdOf } from '../../match/record/match.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import type { Item } from '../../store/store.ts';
import type { Message } from '../chat/messages.ts';
import type { Notice } from './deliveries/deliveries.ts';
import { concerns } from './deliveries/notices.ts';
import { fanOut, noticeAt } from './fan-out.ts';

/** After a notice of a match's chat, its player gets no other for this long. */
const QUIET_SPELL = { live: 10 * MINUTE, slow: HOUR };

/** One for each player, so that a message which they may not read has no effect on what they are told. */
interface LastChatNotice extends Item {
  version: number;
  messageId: string;
  at: number;
}

/** A message is due until those who may read it have been told. */
export async function fanOutChatNotice(services: Services, message: Message & Due): Promise<void> {
  const match = await findMatch(services, matchIdOf(message));
  if (match) {
    const snapshot = await storedSnapshotOf(services, match);
    const { id, number, dueAt: at } = message;
    const notice: Notice = { ...noticeAt(snapshot, 'chat.posted', at), message: { id, number } };
    await fanOut(services, snapshot, id, async (playerId) =>
      (await concerns(services, notice, snapshot, playerId)) && (await breaksQuiet(services, match, playerId, message))
        ? notice
        : undefined,
    );
  }
  await services.table.clearDue(message);
}

/** True for one message in each quiet spell, however often it is asked. */
function breaksQuiet(
  { table }: Needs<'table'>,
  match: Match,
  playerId: string,
  { id, dueAt: at }: Message & Due,
): Promise<boolean> {
  const key = { pk: match.pk, sk: `chat-notice#${playerId}` };
  const spell = QUIET_SPELL[isSlow(match) ? 'slow' : 'live'];
  return retryOnConflict(async () => {
    const last = await table.get<LastChatNotice>(key);
    if (last && (last.messageId === id || at < last.at + spell)) return last.messageId === id;
    const mine: LastChatNotice = { ...key, version: (last?.version ?? 0) + 1, messageId: id, at };
    return (await table.replace(mine)) || undefined;
  });
}
