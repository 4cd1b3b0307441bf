import { randomBytes } from 'node:crypto';
import { type Cap, withinCap } from '../../../platform/caps.ts';
import { DAY } from '../../../platform/clock.ts';
import { newId } from '../../../platform/ids.ts';
import { invalidField, problemKind } from '../../../platform/problem.ts';
import { retryOnConflict } from '../../../platform/retry.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { refuseBannedCredential } from '../../../players/bans.ts';
import { playerPartition } from '../../../players/players.ts';
import type { Change } from '../../../store/store.ts';
import { enqueueDelivery, type NoticeType } from '../deliveries/deliveries.ts';
import { whyUncallable } from '../webhooks/public-ip.ts';
import { announcing, channelChanges } from './account-changes.ts';
import type { WebhookChannel } from './channels.ts';
import {
  type Channel,
  channelKey,
  channelsOf,
  type EmailChannel,
  findChannel,
  recordFailure,
  setStatus,
} from './channels.ts';
import { allowUnconfirmedMail, type MailRequest, requireMail } from './mail-requests.ts';
import { addHolder, holdersOf, mailboxId, mailboxPartition, setOptedOut } from './mailboxes.ts';
import { startListening } from './new-listeners.ts';
import { chooseNotices } from './notice-choice.ts';

export const MAX_CHANNELS = 10;

export const tooManyChannels = problemKind(
  409,
  'too-many-channels',
  `You have ${MAX_CHANNELS} channels, which is the most. Delete one first.`,
);

/** How long calls are signed with a webhook's old secret as well as its new one. */
const SECRET_OVERLAP = DAY;

export const notAWebhook = problemKind(404, 'webhook-not-found', 'You have no webhook with this id.');

/** The player and the session that make the request. */
interface Requester {
  playerId: string;
  sessionId?: string;
  /** If absent, a new channel gets all notices, and one that is added again keeps its choice. */
  notices?: NoticeType[] | null;
}

/** A request to add a channel. */
export type ChannelRequest = Requester & MailRequest & { sessionId: string };

/** Idempotent: the same `request.id` gives the same channel. */
export async function addWebhook(services: Services, request: ChannelRequest, url: string): Promise<Channel> {
  const fault = whyUncallable(url, services.config.allowLocalWebhooks);
  if (fault) throw invalidField('url', fault);
  const webhook: Channel = {
    ...commonFields(services, request, request.id),
    type: 'webhook',
    status: 'active',
    url,
    secret: newSecret(),
  };
  const channel = await store(services, webhook);
  await startListening(services, request.playerId);
  return channel;
}

/** Turns a webhook back on, with the secret that it had. Idempotent. */
export async function resumeWebhook(services: Services, playerId: string, channelId: string): Promise<WebhookChannel> {
  const channel = await findChannel(services, playerId, channelId);
  if (channel?.type !== 'webhook') throw notAWebhook();
  // This leaves the profile's `listening` flag to `startListening`, which must see it change.
  const changes: Change<WebhookChannel>[] = [
    ['set', 'status', 'active'],
    ['remove', 'lastFailure'],
  ];
  if (!(await services.table.update(channel, changes))) throw notAWebhook();
  await startListening(services, playerId);
  return { ...channel, status: 'active', lastFailure: undefined };
}

/** Idempotent: the same `requestId` gives the same secret. */
export function rotateSecret(
  services: Needs<'table' | 'clock'>,
  playerId: string,
  channelId: string,
  requestId: string,
): Promise<WebhookChannel> {
  return retryOnConflict(async () => {
    const channel = await findChannel(services, playerId, channelId);
    if (channel?.type !== 'webhook') throw notAWebhook();
    if (channel.former?.requestId === requestId) return channel;
    const former = { secret: channel.secret, until: services.clock.now() + SECRET_OVERLAP, requestId };
    const changes: Change<WebhookChannel>[] = [
      ['set', 'secret', newSecret()],
      ['set', 'former', former],
    ];
    await services.table.update<WebhookChannel>(channel, changes, [['secret', '=', channel.secret]]);
    return undefined;
  });
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** Mails a link that confirms the address, unless it is active already. */
export async function addEmail(services: Services, request: ChannelRequest, address: string): Promise<Channel> {
  const { playerId, notices } = request;
  requireMail(services.config);
  const known = await findChannel(services, playerId, mailboxId(address));
  if (known?.status === 'active') return chooseNotices(services, playerId, known.id, notices);
  const allow = (): Promise<void> => allowUnconfirmedMail(services, request, address, 'confirmationsPerMailboxPerHour');
  const channel = await ensureEmailChannel(services, request, address, allow);
  if (known) await services.table.update<EmailChannel>(channel, [['set', 'addedAgainAt', services.clock.now()]]);
  await enqueueDelivery(services, request.id, { kind: 'confirmation', playerId, channelId: channel.id });
  return known ? chooseNotices(services, playerId, known.id, notices) : channel;
}

/**
 * Finds or creates the player's channel for this address, and makes it pending unless it is active. `allow` runs after
 * the check of the channel cap, and may throw to refuse.
 */
export async function ensureEmailChannel(
  services: Services,
  requester: Requester,
  address: string,
  allow?: () => Promise<void>,
): Promise<EmailChannel> {
  const common = commonFields(services, requester, mailboxId(address));
  const fresh: EmailChannel = { ...common, type: 'email', status: 'pending', address, epoch: newId() };
  const channel = await store(services, fresh, allow);
  if (channel.status === 'active' || channel.status === 'pending') return channel;
  await setStatus(services, channel, 'pending');
  await recordFailure(services, channel, undefined);
  return { ...channel, status: 'pending', lastFailure: undefined };
}

/** Call when a link proves that the player reads this address. Opening the link again does not undo an unsubscribe. */
export async function confirm(services: Services, channel: EmailChannel): Promise<void> {
  if (channel.status === 'pending') {
    if (channel.confirmedAt === undefined) await refuseBannedAddress(services, channel.address);
    await addHolder(services, channel.address, channel.playerId);
    await setOptedOut(services, channel.id, false);
    const confirmedAt = channel.confirmedAt ?? services.clock.now();
    await announcing(services, channel.playerId, channelChanges('confirmed', [channel]), () =>
      services.table.update<EmailChannel>(
        channel,
        [
          ['set', 'status', 'active'],
          ['set', 'confirmedAt', confirmedAt],
        ],
        [['status', '=', 'pending']],
      ),
    );
  }
  await startListening(services, channel.playerId);
}

/** Throws if a banned account has confirmed the address, so that it serves no new account. */
export async function refuseBannedAddress(services: Needs<'table' | 'ttlCache'>, address: string): Promise<void> {
  const holders = (await confirmedChannelsOf(services, mailboxId(address))).map(({ playerId }) => playerId);
  await refuseBannedCredential(services, mailboxPartition(address), holders);
}

/** The channel of each account that has confirmed this mailbox, or for which a confirmation was mailed to it. */
export async function channelsOfMailbox(services: Needs<'table'>, id: string): Promise<EmailChannel[]> {
  const holders = await holdersOf(services, id);
  const channels = await Promise.all(holders.map(({ playerId }) => findChannel(services, playerId, id)));
  return channels.filter((channel) => channel?.type === 'email');
}

/** A mailbox's confirmed channels, in the order of their confirmation. */
export async function confirmedChannelsOf(services: Needs<'table'>, id: string): Promise<EmailChannel[]> {
  return (await channelsOfMailbox(services, id))
    .filter(({ confirmedAt }) => confirmedAt !== undefined)
    .sort((a, b) => (a.confirmedAt ?? 0) - (b.confirmedAt ?? 0));
}

/** Runs `add`, which stores this channel, if the player has room for it. */
export function withRoomForChannel<Added>(
  services: Needs<'table' | 'clock'>,
  { playerId, id }: Pick<Channel, 'playerId' | 'id'>,
  add: () => Promise<Added>,
): Promise<Added> {
  const cap: Cap = {
    key: { pk: playerPartition(playerId), sk: 'seating#channels' },
    most: MAX_CHANNELS,
    held: async () => (await channelsOf(services, playerId)).map((channel) => channel.id),
    refusal: tooManyChannels,
  };
  return withinCap(services, cap, id, add);
}

function commonFields(
  { clock }: Needs<'clock'>,
  { playerId, sessionId, notices }: Requester,
  id: string,
): Omit<Channel, 'type' | 'status'> {
  return {
    ...channelKey(playerId, id),
    id,
    playerId,
    sessionId,
    notices: notices ?? undefined,
    createdAt: clock.now(),
  };
}

/** Stores the channel if absent, and returns the stored channel, which may be an earlier one. */
function store<Stored extends Channel>(
  services: Services,
  channel: Stored,
  allow?: () => Promise<void>,
): Promise<Stored> {
  const { table } = services;
  return withRoomForChannel(services, channel, async () => {
    await allow?.();
    return announcing(services, channel.playerId, channelChanges('added', [channel]), () =>
      retryOnConflict(async () => ((await table.create(channel)) ? channel : table.get<Stored>(channel))),
    );
  });
}
