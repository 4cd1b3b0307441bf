import type { NoticeTask, Vote } from '../../../match/ballot/ballot.ts';
import type { Needs } from '../../../platform/services.ts';
import { wakeIfSoon } from '../../../platform/wake-ups.ts';
import type { Item } from '../../../store/store.ts';

/** Something that happened in a match. What a player is told of it is worked out when it is sent. */
export interface Notice {
  type: NoticeTask['type'] | 'player.out' | 'chat.posted';
  matchId: string;
  at: number;
  turn: number;
  /** As it stood then. A notice about the clock is overtaken when this changes. */
  deadline: number;
  vote?: Vote;
  rematchId?: string;
  /** For `chat.posted`. */
  message?: { id: string; number: number };
}

export interface Invitation {
  matchId: string;
  /** The player who invites. */
  from: string;
  address: string;
  /** These two are for the account that is made if the address has none. */
  name: string;
  timeZone?: string;
}

/** What to send. It names things and holds no message, so no link that signs in is ever stored. */
export type OutgoingMessage =
  | { kind: 'notice'; notice: Notice; playerId: string; channelId: string }
  /** For the deployment's own webhook. */
  | { kind: 'relay'; notice: Notice; playerId: string }
  | { kind: 'confirmation'; playerId: string; channelId: string }
  | { kind: 'sign-in'; address: string }
  | { kind: 'invitation'; invitation: Invitation };

/** One message to one destination. It is due until it is sent, dropped or given up. */
export interface Delivery extends Item {
  /** The `webhook-id`, or the heart of the `Message-ID`. */
  id: string;
  version: number;
  createdAt: number;
  /** Those that were throttled count apart. */
  attempts: number;
  throttles?: number;
  /** It is a mail, and is due at the slot that it has taken. */
  hasSlot?: true;
  /**
   * The message, under the name that format 1 stores. Absent once done. The item stays for a while, so that a repeat
   * of what caused it sends nothing.
   */
  errand?: OutgoingMessage;
}

/** Repeating it with the same id sends nothing more. The resolver does the sending, so no request waits for it. */
export async function enqueueDelivery(
  services: Needs<'table' | 'clock' | 'log' | 'wakeUps'>,
  id: string,
  message: OutgoingMessage,
): Promise<void> {
  const now = services.clock.now();
  const key = { pk: `delivery#${id}`, sk: 'delivery' };
  const delivery: Delivery = { ...key, id, version: 1, createdAt: now, attempts: 0, errand: message, dueAt: now };
  await services.table.create(delivery);
  await wakeIfSoon(services, delivery, laneOf(message));
}

/** Deliveries in one lane may hold each other up, and no others. */
export function laneOf(message: OutgoingMessage | undefined): string {
  if (message && 'playerId' in message) return message.playerId;
  return message?.kind === 'invitation' ? message.invitation.from : 'anonymous';
}
