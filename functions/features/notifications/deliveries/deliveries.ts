import type { Seat } from '../../../../core/engine/game.ts';
import type { Vote } from '../../../match/ballot/ballot.ts';
import type { Invitation } from '../../../match/record/match.ts';
import type { Ruling } from '../../../match/record/rulings.ts';
import { DAY, SECOND } from '../../../platform/clock.ts';
import { idFrom } from '../../../platform/ids.ts';
import type { Services } from '../../../platform/services.ts';
import { wakeIfSoon } from '../../../platform/wake-ups.ts';
import type { Item, Key } from '../../../store/store.ts';
import { trackAddressCopy } from './address-copies.ts';
import type { ReplyReceipt } from './receipts.ts';

export const NOTICE_TYPES = [
  'turn.opened',
  'turn.reminder',
  'turn.extended',
  'vote.called',
  'player.out',
  'match.paused',
  'match.resumed',
  'match.finished',
  'match.cancelled',
  'chat.posted',
  'rematch.offered',
  'seat.vacant',
  'seat.taken',
  'ruling.made',
  'match.invited',
  'invitation.declined',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

export const CHANNEL_TYPES = ['webhook', 'email', 'webpush', 'fcm', 'apns'] as const;
type ChannelType = (typeof CHANNEL_TYPES)[number];

/** Something that happened in a match. The text for each player is built at the time of sending. */
export interface Notice {
  type: NoticeType;
  matchId: string;
  at: number;
  turn: number;
  /** The deadline at the time of the notice. A notice about the clock becomes stale when the deadline changes. */
  deadline: number;
  vote?: Vote;
  rematchId?: string;
  /** For `chat.posted`. */
  message?: { id: string; number: number };
  /** The seat that fell vacant or was taken. */
  seat?: Seat;
  /** The place among that seat's holders, from 0, of the player who is leaving it or has taken it. */
  place?: number;
  /** For `seat.taken`: it was the last empty seat of a `startNow` match. */
  fillsMatch?: true;
  /** Never its note, which may be erased, or an amendment. */
  ruling?: Pick<Ruling, 'id' | 'type' | 'seconds'>;
  /** A ruling caused it, and has a notice of its own. */
  byRuling?: true;
  /** For `match.invited` and `invitation.declined`. `partiesTo` says what a player may know of it. */
  invitation?: Invitation;
}

export interface MailedInvitation {
  matchId: string;
  /** Absent on a mail that version 0.2 enqueued, which holds no seat. */
  invitationId?: string;
  /** The player who invites. */
  from: string;
  address: string;
  /** `name`, `timeZone` and `locale` are for the account that is created if the address has none. */
  name?: string;
  timeZone?: string;
  locale?: string;
}

/** A change to the ways into an account, or to where its notices go. */
export interface AccountChange {
  event: 'added' | 'confirmed' | 'removed';
  subject: 'address' | 'identity' | 'webhook';
  /** The address, or the identity's provider. */
  label?: string;
}

/** The notice of another delivery, which has been merged into this one. */
export interface MergedNotice {
  id: string;
  notice: Notice;
}

export interface ChannelNotice {
  kind: 'notice';
  notice: Notice;
  playerId: string;
  channelId: string;
  channelType?: ChannelType;
  /** The player's other webhooks with the same URL, which share this one call. */
  twinIds?: string[];
  /** The turns of other matches, which share this one mail. */
  merged?: MergedNotice[];
}

/** What to send. It holds references and no rendered text, so that no sign-in link is ever stored. */
export type OutgoingMessage =
  | ChannelNotice
  /** For the deployment's own webhook. */
  | { kind: 'relay'; notice: Notice; playerId: string }
  | { kind: 'confirmation'; playerId: string; channelId: string }
  /** With no `changes`, it says that there were too many to tell of. */
  | { kind: 'account-change'; playerId: string; address: string; changes: AccountChange[] }
  | { kind: 'unsubscribed'; playerId: string; channelId: string }
  | ReplyReceipt
  | { kind: 'sign-in'; address: string; next?: string }
  /** For each account that waits for this address to be confirmed. */
  | { kind: 'repeat-confirmation'; address: string }
  | { kind: 'invitation'; invitation: MailedInvitation };

/**
 * A notice is `skipped` if it is no longer news or no longer wanted, and `gone` if its receiver no longer exists. A
 * turn's mail is `seen` if its player had no need of it, and `merged` if another delivery has taken it over.
 */
export const DELIVERY_STATUSES = ['sent', 'skipped', 'seen', 'merged', 'gone', 'retrying', 'failed'] as const;
export type SendOutcome = 'sent' | 'skipped' | 'seen' | 'gone';

/** What became of a delivery's latest attempt. It holds no address and no text. */
export interface DeliveryReport {
  /** The type of a notice, or the kind of any other message. */
  type: string;
  channel?: ChannelType | 'deployment-webhook';
  matchId?: string;
  turn?: number;
  status: (typeof DELIVERY_STATUSES)[number];
  at: number;
  /** Only for a failure. */
  reason?: string;
  /** The id of the delivery that has taken it over. */
  mergedInto?: string;
}

/** One message to one destination. It is due until it is sent, dropped or given up. */
export interface Delivery extends Item {
  /** Used in a webhook's `webhook-id` and in a mail's `Message-ID`. */
  id: string;
  version: number;
  createdAt: number;
  /** Throttled attempts are not counted here, but in `throttles`. */
  attempts: number;
  throttles?: number;
  /** Set on a mail that has reserved a slot in the send rate. `dueAt` is the time of that slot. */
  hasSlot?: true;
  /** It has waited once for its player's allowance. */
  wasPostponed?: true;
  /**
   * The message to send (`errand` is its stored name). Absent once done: the item then stays for a while as a
   * tombstone, so that enqueuing the same id again sends nothing.
   */
  errand?: OutgoingMessage;
  report?: DeliveryReport;
}

/** When a delivery that is not sent at once falls due, and the list on which it can be found until then. */
export type DeliveryWait = Pick<Delivery, 'dueAt' | 'list' | 'listKey'>;

/** Far longer than a task stays in the outbox after its fan-out, so a repeated fan-out finds the tombstone. */
const TOMBSTONE_TTL = 7 * DAY;

export function tombstone(now: number): Partial<Delivery> {
  return { errand: undefined, dueAt: undefined, ttl: Math.ceil((now + TOMBSTONE_TTL) / SECOND) };
}

export function deliveryKey(id: string): Key {
  return { pk: `delivery#${id}`, sk: 'delivery' };
}

/** From 0 to 1, and different for each id and round. */
export function jitterOf(id: string, round: number): number {
  return Buffer.from(idFrom(id, String(round))).reduce((sum, byte) => (sum * 31 + byte) % 997) / 997;
}

/** Idempotent for the same id. The resolver does the sending, so no request waits for it. */
export async function enqueueDelivery(
  services: Services,
  id: string,
  message: OutgoingMessage,
  wait?: DeliveryWait,
): Promise<void> {
  const now = services.clock.now();
  const key = deliveryKey(id);
  const timing = { createdAt: now, dueAt: now, ...wait };
  const delivery: Delivery = { ...key, id, version: 1, attempts: 0, errand: message, ...timing };
  const addressed = message.kind === 'invitation' ? message.invitation : message;
  if ('address' in addressed) await trackAddressCopy(services, addressed.address, key);
  await services.table.create(delivery);
  await wakeIfSoon(services, delivery, { lane: laneOf(message) });
}

/** A slow delivery can delay only the other deliveries in its lane. */
export function laneOf(message: OutgoingMessage | undefined): string {
  if (message && 'playerId' in message) return message.playerId;
  return message?.kind === 'invitation' ? message.invitation.from : 'anonymous';
}
