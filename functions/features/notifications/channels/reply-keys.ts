import { randomBytes } from 'node:crypto';
import type { OrderForm } from '../../../../core/engine/notation.ts';
import { DAY, SECOND } from '../../../platform/clock.ts';
import { hashOf } from '../../../platform/ids.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Item, Key } from '../../../store/store.ts';
import type { EmailChannel } from './channels.ts';

/** What a reply to one mail may do. It names a player and not a seat, since a seat can change hands. */
export interface ReplyGrant {
  matchId: string;
  turn: number;
  /** From `formIdOf`. Absent if the mail asked for no move. */
  form?: string;
  /** How many receipts in a row, each the answer to a reply to the last, led to this mail. */
  receipts: number;
}

/**
 * Stored under the hash of the key, which is the part of the mail's `Reply-To` before the `@`. It may outlast its
 * account, so it names its channel by the epoch: a channel's id is a hash of the address.
 */
export interface ReplyKey extends Item, ReplyGrant, Pick<EmailChannel, 'playerId' | 'epoch'> {
  issuedAt: number;
}

/** Lower-case hex, since some mail programs change the case of an address. */
export const REPLY_KEY = /^move-[\da-f]{32}$/;

/** Counted from the deadline. A key is of no use once its turn has closed, but a late reply should still be told so. */
const KEY_LIFE = 60 * DAY;

/** Returns the address for `Reply-To`. */
export async function issueReplyKey(
  { table, clock, config }: Needs<'table' | 'clock' | 'config'>,
  { playerId, epoch }: EmailChannel,
  grant: ReplyGrant,
  deadline: number,
): Promise<string> {
  const key = `move-${randomBytes(16).toString('hex')}`;
  const issuedAt = clock.now();
  const ttl = Math.ceil((Math.max(issuedAt, deadline) + KEY_LIFE) / SECOND);
  await table.create<ReplyKey>({ ...itemKeyOf(key), ...grant, playerId, epoch, issuedAt, ttl });
  return `${key}@${config.replyDomain}`;
}

export function itemKeyOf(replyKey: string): Key {
  return { pk: `reply-key#${hashOf(replyKey)}`, sk: 'reply-key' };
}

/** Changes if a deploy gives the numbers of a mail's list another meaning. */
export function formIdOf({ help, choices }: OrderForm): string {
  return help === undefined ? hashOf(JSON.stringify(choices.map(({ order, move }) => [order, move]))) : 'notation';
}
