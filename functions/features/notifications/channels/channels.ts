import { updateMember } from '../../../match/record/roster.ts';
import { collect } from '../../../platform/collect.ts';
import type { Needs } from '../../../platform/services.ts';
import { playerPartition } from '../../../players/players.ts';
import type { Item, Key } from '../../../store/store.ts';
import type { NoticeType } from '../deliveries/deliveries.ts';
import { DeliveryError } from '../deliveries/delivery-error.ts';
import { normalUrl } from '../webhooks/normal-url.ts';

/** Only an `active` channel gets notices. A channel is `gone` once its receiver reports that it no longer exists. */
export const CHANNEL_STATUSES = ['pending', 'active', 'unsubscribed', 'gone'] as const;
type Status = (typeof CHANNEL_STATUSES)[number];

interface Common extends Item {
  id: string;
  playerId: string;
  status: Status;
  createdAt: number;
  /** The session that added the channel. Absent on channels that version 0.1 stored. */
  sessionId?: string;
  /** The types that the player has chosen for this channel. Absent for all. */
  notices?: NoticeType[];
  /** Cleared when a later delivery succeeds. */
  lastFailure?: { at: number; reason: string };
}

export interface WebhookChannel extends Common {
  type: 'webhook';
  url: string;
  secret: string;
  /** The secret before the last rotation, and the id of the request that rotated it. */
  former?: { secret: string; until: number; requestId: string };
}

export interface EmailChannel extends Common {
  type: 'email';
  address: string;
  /**
   * Random, and new each time the address is added. Mailed links depend on it, so removal invalidates them for good.
   */
  epoch: string;
  /** Once confirmed, the address can sign in, even while it is unsubscribed. */
  confirmedAt?: number;
  /** When the player last added the address while they already had it. */
  addedAgainAt?: number;
}

export interface DeviceChannel extends Common {
  type: 'webpush' | 'fcm' | 'apns';
  /** The device token, or for Web Push the endpoint URL. */
  token: string;
  /** For Web Push, in base64url. */
  keys?: { p256dh: string; auth: string };
  /** The channel ends when this session ends. */
  sessionId: string;
}

export type Channel = WebhookChannel | EmailChannel | DeviceChannel;

export function isConfirmed(channel: Channel): channel is EmailChannel & { confirmedAt: number } {
  return channel.type === 'email' && channel.confirmedAt !== undefined;
}

/** Has no `#`, so that one query finds both `channel#` and `channel-device#` items. */
const PREFIX = 'channel';

export function channelKey(playerId: string, channelId: string): Key {
  return { pk: playerPartition(playerId), sk: `${PREFIX}#${channelId}` };
}

export function deviceChannelKey(playerId: string, channelId: string): Key {
  return { pk: playerPartition(playerId), sk: `${PREFIX}-device#${channelId}` };
}

export async function findChannel(
  { table }: Needs<'table'>,
  playerId: string,
  channelId: string,
): Promise<Channel | undefined> {
  return (
    (await table.get<Channel>(channelKey(playerId, channelId))) ??
    table.get<Channel>(deviceChannelKey(playerId, channelId))
  );
}

/** Oldest first. */
export async function channelsOf({ table }: Needs<'table'>, playerId: string): Promise<Channel[]> {
  const channels = await collect(table.items<Channel>(playerPartition(playerId), PREFIX));
  return channels.sort((a, b) => a.createdAt - b.createdAt);
}

export async function activeChannelsOf(services: Needs<'table'>, playerId: string): Promise<Channel[]> {
  return (await channelsOf(services, playerId)).filter(({ status }) => status === 'active');
}

/** A URL that was added more than once has a channel, and a secret, for each time. */
export function webhooksAt(channels: Channel[], url: string): WebhookChannel[] {
  return channels
    .filter((channel) => channel.type === 'webhook')
    .filter((other) => normalUrl(other.url) === normalUrl(url));
}

export async function setStatus(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  channel: Channel,
  status: Status,
): Promise<void> {
  await services.table.update<Channel>(channel, [['set', 'status', status]]);
  await syncListeningFlag(services, channel.playerId);
}

export async function recordFailure(
  { table, clock }: Needs<'table' | 'clock'>,
  channel: Channel,
  reason: string | undefined,
): Promise<void> {
  if (reason !== undefined) {
    await table.update<Channel>(channel, [['set', 'lastFailure', { at: clock.now(), reason }]]);
  } else if (channel.lastFailure) {
    await table.update<Channel>(channel, [['remove', 'lastFailure']]);
  }
}

/** Runs `send`, then sets or clears `lastFailure` on the channels. */
export async function recordingFailure<Outcome>(
  services: Needs<'table' | 'clock'>,
  channels: Channel[],
  send: () => Promise<Outcome>,
): Promise<Outcome> {
  const record = (reason?: string): Promise<unknown> =>
    Promise.all(channels.map((channel) => recordFailure(services, channel, reason)));
  const outcome = await send().catch(async (error: unknown) => {
    if (error instanceof DeliveryError) await record(error.message);
    throw error;
  });
  // A notice that was not sent shows nothing about the channel.
  if (outcome !== 'skipped' && outcome !== 'seen') await record();
  return outcome;
}

/**
 * Copies to the profile whether any channel is active, so that opening a turn needs no query. Call it after every
 * change. Reads again after each write, so that the later of two concurrent changes wins.
 */
export async function syncListeningFlag(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  playerId: string,
): Promise<void> {
  for (let written: string | undefined; ; ) {
    const active = await activeChannelsOf(services, playerId);
    const listening = active.length > 0;
    const flags = { listening, hasNoMail: (listening && active.every(({ type }) => type !== 'email')) || null };
    if (JSON.stringify(flags) === written) return;
    await updateMember(services, playerId, flags);
    written = JSON.stringify(flags);
  }
}
