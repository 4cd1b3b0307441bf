import { storedSnapshotOf } from '../../match/play/settle.ts';
import { findMatch, type Match, matchIdOf, participantsOf } from '../../match/record/match.ts';
import { isSlow } from '../../match/record/pace.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import type { Item } from '../../store/store.ts';
import type { Message } from '../chat/messages.ts';
import type { Notice } from './deliveries/deliveries.ts';
import { shouldNotify } from './deliveries/notices.ts';
import { fanOut, noticeAt } from './fan-out.ts';

/** After a chat notice, a player gets no other for the same match for this long. */
const COOLDOWN = { live: 10 * MINUTE, slow: HOUR };

/** Stored per player, so that a message hidden from a player does not start their cooldown. */
interface LastChatNotice extends Item {
  version: number;
  messageId: string;
  at: number;
}

/** Fans out notices to the players who may read the message. The message stays due until that is done. */
export async function fanOutChatNotice(services: Services, message: Message & Due): Promise<void> {
  const match = await findMatch(services, matchIdOf(message));
  if (match) {
    const snapshot = await storedSnapshotOf(services, match);
    const { id, number, dueAt: at } = message;
    const notice: Notice = { ...noticeAt(snapshot, 'chat.posted', at), message: { id, number } };
    await fanOut(services, snapshot, id, participantsOf(snapshot.match), async (playerId) =>
      (await shouldNotify(services, notice, snapshot, playerId)) &&
      (await claimChatNotice(services, match, playerId, message))
        ? notice
        : undefined,
    );
  }
  await services.table.clearDue(message);
}

/** True for only one message in each cooldown. Idempotent: a retry for that message is true again. */
function claimChatNotice(
  { table }: Needs<'table'>,
  match: Match,
  playerId: string,
  { id, dueAt: at }: Message & Due,
): Promise<boolean> {
  const key = { pk: match.pk, sk: `chat-notice#${playerId}` };
  const cooldown = COOLDOWN[isSlow(match) ? 'slow' : 'live'];
  return retryOnConflict(async () => {
    const last = await table.get<LastChatNotice>(key);
    if (last && (last.messageId === id || at < last.at + cooldown)) return last.messageId === id;
    const mine: LastChatNotice = { ...key, version: (last?.version ?? 0) + 1, messageId: id, at };
    return (await table.replace(mine)) || undefined;
  });
}
