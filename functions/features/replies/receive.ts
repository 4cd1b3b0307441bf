import { recordRefusedMove } from '../../match/play/refused-moves.ts';
import { findMatch, type Match } from '../../match/record/match.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import { idFrom, newId } from '../../platform/ids.ts';
import { rateLimited, windowEnd } from '../../platform/limits.ts';
import { metered } from '../../platform/metering.ts';
import { PRICES } from '../../platform/prices.ts';
import { ignoring } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { type Player, readPlayer } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { channelsOf, findChannel, isConfirmed } from '../notifications/channels/channels.ts';
import { mailboxId } from '../notifications/channels/mailboxes.ts';
import type { ReplyKey } from '../notifications/channels/reply-keys.ts';
import { enqueueDelivery } from '../notifications/deliveries/deliveries.ts';
import type { ReplyOutcome } from '../notifications/deliveries/receipts.ts';
import { type IncomingMail, MAX_REPLY_BYTES } from './incoming-mail.ts';
import { findReplyKeys } from './keys.ts';
import { type Message, messageIn } from './message.ts';
import { refused, sealReply } from './sealing.ts';

/** Records when a mail first came, so that a second copy is no later move. It holds nothing of the mail's. */
interface Arrival extends Item {
  arrivedAt: number;
  /** Its receipt is on its way. */
  isAnswered?: true;
}

/** Longer than a mail server keeps trying, and than a queue keeps a message. */
const ARRIVAL_LIFE = 15 * DAY;

/**
 * Seals the mail's move or refuses it, and enqueues a receipt. Mail from a program or a stranger is dropped. A host
 * acknowledges the mail only once this returns, and hands it over again if this throws, which does no harm.
 */
export async function receiveReply(shared: Services, mail: IncomingMail): Promise<void> {
  const keys = await findReplyKeys(shared, mail.recipients);
  const message = keys.length > 0 && (await messageIn({ ...mail, raw: mail.raw.subarray(0, MAX_REPLY_BYTES) }));
  if (!message) return;
  for (const key of keys) {
    const services = metered(shared);
    await answer(services, key, mail, message).finally(() => services.tab.settle());
  }
}

async function answer(services: Services, key: ReplyKey, mail: IncomingMail, message: Message): Promise<void> {
  const { table, clock, tab } = services;
  const { playerId, matchId, turn } = key;
  const [player, channel, match] = await Promise.all([
    readPlayer(services, playerId),
    findChannel(services, playerId, mailboxId(message.from)),
    findMatch(services, matchId),
  ]);
  if (!player || player.ban || !match) return;
  const recordRefusal = (reason: string): Promise<void> =>
    recordRefusedMove(services, playerId, { matchId, turn, at: mail.arrivedAt, way: 'mail', reason });
  if (!channel || !isConfirmed(channel)) return recordRefusal('unknown-sender');
  const sendReceipt = async (id: string, outcome: ReplyOutcome): Promise<void> => {
    if (outcome.refusal) await recordRefusal(outcome.refusal.reason);
    const receipt = { playerId, channelId: channel.id, matchId, turn, receipts: key.receipts + 1, outcome };
    return enqueueDelivery(services, id, { kind: 'receipt', ...receipt });
  };

  const id = idOf(key, mail, message);
  const earlier = await table.get<Arrival>({ pk: `reply#${id}`, sk: 'reply' });
  if (earlier?.isAnswered) return;
  // Forged mail is counted apart, so that it cannot use up the player's own replies.
  const sender = mail.isForged ? `${playerId} forged` : playerId;
  if (!earlier && !(await isWithinLimit(services, sender))) {
    const hour = windowEnd('repliesPerHour', clock.now());
    if (!mail.isForged) await sendReceipt(idFrom('replies', sender, hour), refused({ reason: 'rate-limited' }));
    return;
  }
  if (!mail.isForged) tab.billTo('workPerHour', [playerId]);
  tab.add(PRICES.mail);

  const ttl = Math.ceil((clock.now() + ARRIVAL_LIFE) / SECOND);
  const arrival: Arrival = earlier ?? { pk: `reply#${id}`, sk: 'reply', arrivedAt: mail.arrivedAt, ttl };
  const isFirst = !earlier && (await table.create(arrival));
  const { arrivedAt } = isFirst ? arrival : ((await table.get<Arrival>(arrival)) ?? arrival);
  await sendReceipt(id, await outcomeOf(services, { key, player, match }, { ...mail, arrivedAt }, message));
  await table.update<Arrival>(arrival, [['set', 'isAnswered', true]]);
}

async function outcomeOf(
  services: Services,
  { key, player, match }: { key: ReplyKey; player: Player; match: Match },
  { isForged, raw, arrivedAt }: IncomingMail,
  message: Message,
): Promise<ReplyOutcome> {
  if (isForged) return refused({ reason: 'unverified' });
  if (raw.length > MAX_REPLY_BYTES) return refused({ reason: 'too-large' });
  if (await isVoided(services, key, player)) return refused({ reason: 'voided' });
  return sealReply(services, match, { key, message, arrivedAt });
}

/** The same for two copies of a mail. Without an id they cannot be told from two mails, which their dates put in order. */
function idOf(key: ReplyKey, { id, isForged }: IncomingMail, { messageId, text, html }: Message): string {
  return idFrom(key.pk, messageId ?? id ?? newId(), String(isForged === true), text, html);
}

async function isWithinLimit(services: Services, sender: string): Promise<boolean> {
  const counted = consumeRateLimit(services, 'repliesPerHour', sender).then(() => true);
  return (await counted.catch(ignoring(rateLimited))) ?? false;
}

/** A key ends as a mailed link does: when its player signs out everywhere, or removes the address that it went to. */
async function isVoided(services: Needs<'table'>, key: ReplyKey, { revokedAt = 0 }: Player): Promise<boolean> {
  const addresses = (await channelsOf(services, key.playerId)).filter(isConfirmed);
  return key.issuedAt <= revokedAt || !addresses.some(({ epoch }) => epoch === key.epoch);
}
