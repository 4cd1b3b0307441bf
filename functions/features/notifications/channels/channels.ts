import type { Services } from '../../../platform/services.ts';
import type { Item, Key } from '../../../platform/table.ts';
import { playerPartition, updatePlayer } from '../../../players/players.ts';
import { forgetHolder } from './mailboxes.ts';

/** Only an `active` channel is told anything. A webhook is `gone` after it answers 410. */
export const CHANNEL_STATUSES = ['pending', 'active', 'unsubscribed', 'gone'] as const;
type Status = (typeof CHANNEL_STATUSES)[number];

interface Common extends Item {
  id: string;
  playerId: string;
  status: Status;
  createdAt: number;
  /** Until a later delivery succeeds. */
  lastFailure?: { at: number; reason: string };
}

export interface WebhookChannel extends Common {
  type: 'webhook';
  url: string;
  secret: string;
}

export interface EmailChannel extends Common {
  type: 'email';
  address: string;
  /** New each time the address is added. Mailed links name it, so removing the address ends them for good. */
  epoch: string;
  /** From then on the address can sign in, even while it is unsubscribed. */
  confirmedAt?: number;
}

export type Channel = WebhookChannel | EmailChannel;

const PREFIX = 'channel#';

export function channelKey(playerId: string, channelId: string): Key {
  return { pk: playerPartition(playerId), sk: PREFIX + channelId };
}

export function findChannel({ table }: Services, playerId: string, channelId: string): Promise<Channel | undefined> {
  return table.get<Channel>(channelKey(playerId, channelId));
}

/** Oldest first. */
export async function channelsOf({ table }: Services, playerId: string): Promise<Channel[]> {
  const channels: Channel[] = [];
  for await (const channel of table.items<Channel>(playerPartition(playerId), PREFIX)) channels.push(channel);
  return channels.sort((a, b) => a.createdAt - b.createdAt);
}

export async function activeChannelsOf(services: Services, playerId: string): Promise<Channel[]> {
  return (await channelsOf(services, playerId)).filter(({ status }) => status === 'active');
}

export async function setStatus(services: Services, channel: Channel, status: Status): Promise<void> {
  await services.table.update(channel, 'SET #status = :status', { values: { ':status': status } });
  await noteListening(services, channel.playerId);
}

export async function noteFailure(
  { table, clock }: Services,
  channel: Channel,
  reason: string | undefined,
): Promise<void> {
  if (reason !== undefined) {
    await table.update(channel, 'SET lastFailure = :failure', { values: { ':failure': { at: clock.now(), reason } } });
  } else if (channel.lastFailure) {
    await table.update(channel, 'REMOVE lastFailure');
  }
}

/** Removing one that is not there changes nothing. */
export async function removeChannel(services: Services, playerId: string, channelId: string): Promise<void> {
  const channel = await findChannel(services, playerId, channelId);
  if (channel) await discard(services, channel);
  await noteListening(services, playerId);
}

export async function eraseChannels(services: Services, playerId: string): Promise<void> {
  for (const channel of await channelsOf(services, playerId)) await discard(services, channel);
}

/** The channel goes last, since nothing else leads to its mailbox. */
async function discard(services: Services, channel: Channel): Promise<void> {
  if (channel.type === 'email') await forgetHolder(services, channel.address, channel.playerId);
  await services.table.delete(channel);
}

/**
 * Copies to the player's profile whether any channel is active, so that a turn can tell with no query. It follows
 * every change, and reads again after it writes, so that of two changes side by side the later one has the last word.
 */
export async function noteListening(services: Services, playerId: string): Promise<void> {
  for (let noted: boolean | undefined; ; ) {
    const listening = (await activeChannelsOf(services, playerId)).length > 0;
    if (listening === noted) return;
    await updatePlayer(services, playerId, { listening });
    noted = listening;
  }
}
