import { randomBytes } from 'node:crypto';
import { newId } from '../../../platform/ids.ts';
import { invalidField, problemKind } from '../../../platform/problem.ts';
import { untilWon } from '../../../platform/retry.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { dispatch } from '../outbox/deliveries.ts';
import { whyUncallable } from '../webhooks/public-ip.ts';
import { type Channel, channelKey, channelsOf, type EmailChannel, findChannel, setStatus } from './channels.ts';
import { startListening } from './listening.ts';
import { allowMail, type MailRequest, requireMail } from './mail-requests.ts';
import { addHolder, holderIdsOf, type Mailbox, mailboxId, mailboxWithToken, setOptedOut } from './mailboxes.ts';

export const MAX_CHANNELS = 10;

export const tooManyChannels = problemKind(
  409,
  'too-many-channels',
  `You have ${MAX_CHANNELS} channels, which is the most. Delete one first.`,
);

export const mailboxNotFound = problemKind(
  404,
  'mailbox-not-found',
  'This is not a whole unsubscribe link. Copy it again from the mail.',
);

/** Repeating it with the same id gives the same channel. */
export async function addWebhook(services: Services, playerId: string, id: string, url: string): Promise<Channel> {
  const fault = whyUncallable(url, services.config.allowLocalWebhooks);
  if (fault) throw invalidField('url', fault);
  await requireRoom(services, playerId, id);
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const webhook: Channel = { ...blank(services, playerId, id), type: 'webhook', status: 'active', url, secret };
  const channel = await store(services, webhook);
  await startListening(services, playerId);
  return channel;
}

/** Mails a link that confirms the address, unless it is active already. */
export async function addEmail(
  services: Services,
  playerId: string,
  request: MailRequest,
  address: string,
): Promise<Channel> {
  requireMail(services.config);
  const known = await findChannel(services, playerId, mailboxId(address));
  if (known?.status === 'active') return known;
  await requireRoom(services, playerId, mailboxId(address));
  await allowMail(services, request, address, 'confirmationsPerMailboxPerHour');
  const channel = await emailChannel(services, playerId, address);
  if (channel.status === 'unsubscribed') await setStatus(services, channel, 'pending');
  await dispatch(services, request.id, { kind: 'confirmation', playerId, channelId: channel.id });
  return { ...channel, status: 'pending' };
}

/** The player's channel for this address. A new one is pending. */
export function emailChannel(
  services: Needs<'table' | 'clock'>,
  playerId: string,
  address: string,
): Promise<EmailChannel> {
  const common = blank(services, playerId, mailboxId(address));
  return store<EmailChannel>(services, { ...common, type: 'email', status: 'pending', address, epoch: newId() });
}

/** For when a link shows that the player reads this address. Opening it again does not undo an unsubscribe. */
export async function confirm(services: Services, channel: EmailChannel): Promise<void> {
  if (channel.status === 'pending') {
    await addHolder(services, channel.address, channel.playerId);
    await setOptedOut(services, channel.id, false);
    const confirmedAt = channel.confirmedAt ?? services.clock.now();
    await services.table.update<EmailChannel>(
      channel,
      [
        ['set', 'status', 'active'],
        ['set', 'confirmedAt', confirmedAt],
      ],
      [['status', '=', 'pending']],
    );
  }
  await startListening(services, channel.playerId);
}

/** A channel for each account that has confirmed this mailbox, the earliest first. */
export async function confirmedChannelsOf(services: Needs<'table'>, id: string): Promise<EmailChannel[]> {
  const holderIds = await holderIdsOf(services, id);
  const channels = await Promise.all(holderIds.map((playerId) => findChannel(services, playerId, id)));
  return channels
    .flatMap((channel) => (channel?.type === 'email' && channel.confirmedAt !== undefined ? [channel] : []))
    .sort((a, b) => (a.confirmedAt ?? 0) - (b.confirmedAt ?? 0));
}

export async function requireMailbox(services: Needs<'table'>, token: string): Promise<Mailbox> {
  const mailbox = await mailboxWithToken(services, token);
  if (!mailbox) throw mailboxNotFound();
  return mailbox;
}

/** Stops invitations and the mail of every match. The address can still sign in. */
export async function unsubscribe(services: Needs<'table' | 'cache' | 'clock'>, token: string): Promise<void> {
  const { id } = await requireMailbox(services, token);
  await setOptedOut(services, id, true);
  for (const channel of await confirmedChannelsOf(services, id)) await setStatus(services, channel, 'unsubscribed');
}

export async function requireRoom(services: Needs<'table'>, playerId: string, channelId: string): Promise<void> {
  const others = (await channelsOf(services, playerId)).filter(({ id }) => id !== channelId);
  if (others.length >= MAX_CHANNELS) throw tooManyChannels();
}

function blank({ clock }: Needs<'clock'>, playerId: string, id: string): Omit<Channel, 'type' | 'status'> {
  return { ...channelKey(playerId, id), id, playerId, createdAt: clock.now() };
}

/** Returns the one that is stored, which is an earlier one if there is one. */
function store<Stored extends Channel>({ table }: Needs<'table'>, channel: Stored): Promise<Stored> {
  return untilWon(async () => ((await table.create(channel)) ? channel : table.get<Stored>(channel)));
}
