import { z } from 'zod';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { isSlow } from '../../match/record/match.ts';
import type { Config } from '../../platform/config.ts';
import { mailIsOn } from '../../platform/config.ts';
import type { Needs, ResolverServices, Services } from '../../platform/services.ts';
import type { Channel, EmailChannel, WebhookChannel } from './channels/channels.ts';
import { setStatus } from './channels/channels.ts';
import type { MailRequest } from './channels/mail-requests.ts';
import { addressSchema, forgetHolder } from './channels/mailboxes.ts';
import { addEmail, addWebhook } from './channels/subscribing.ts';
import { mailLobbyNotice, mailNotice } from './mail/notice-mail.ts';
import type { Notice } from './outbox/deliveries.ts';
import { payloadOf } from './outbox/payload.ts';
import { sendWebhook } from './webhooks/webhooks.ts';

const webhookSchema = z.strictObject({
  type: z.literal('webhook'),
  url: z.string().max(2000).describe('Public, and HTTPS'),
});
const emailSchema = z.strictObject({ type: z.literal('email'), address: addressSchema });

export const newChannelSchema = z.discriminatedUnion('type', [webhookSchema, emailSchema]).meta({ id: 'NewChannel' });
type NewChannel = z.infer<typeof newChannelSchema>;

/** All that differs from one kind of channel to the next. */
interface ChannelKind<Stored extends Channel = Channel, Given extends NewChannel = NewChannel> {
  add(services: Services, playerId: string, request: MailRequest, given: Given): Promise<Channel>;
  /** Where it leads, as its player is shown. */
  destinationOf(channel: Stored): { url?: string; address?: string };
  /** Shown once, when the channel is added. */
  secretOf?(channel: Stored): string;
  /** Without it, the channel gets every notice. */
  wants?(config: Config, notice: Notice, snapshot: Snapshot): boolean;
  /** Throws unless the notice was taken. */
  send(
    services: ResolverServices,
    deliveryId: string,
    channel: Stored,
    notice: Notice,
    snapshot: Snapshot,
  ): Promise<void>;
  /** Erases what is kept of the channel outside its player's partition. */
  forget?(services: Needs<'table'>, channel: Stored): Promise<void>;
}

const webhook: ChannelKind<WebhookChannel, z.infer<typeof webhookSchema>> = {
  add: (services, playerId, { id }, { url }) => addWebhook(services, playerId, id, url),
  destinationOf: ({ url }) => ({ url }),
  secretOf: ({ secret }) => secret,
  async send(services, deliveryId, channel, notice, snapshot) {
    const answer = await sendWebhook(services, channel, deliveryId, payloadOf(notice, snapshot, channel.playerId));
    if (answer === 'gone') await setStatus(services, channel, 'gone');
  },
};

const email: ChannelKind<EmailChannel, z.infer<typeof emailSchema>> = {
  add: (services, playerId, request, { address }) => addEmail(services, playerId, request, address),
  destinationOf: ({ address }) => ({ address }),
  wants(config, { type }, { match, last }) {
    // Someone who plays alone against bots has just opened the turn themselves.
    const isOwnDoing = type === 'turn.opened' && match.playerIds.length === 1 && last?.trigger === 'ready';
    // A live match would flood an inbox.
    return mailIsOn(config) && isSlow(match) && !isOwnDoing;
  },
  send: (services, deliveryId, channel, notice, { match, ballot, last }) =>
    ballot
      ? mailNotice(services, deliveryId, channel, notice, { match, ballot, last })
      : mailLobbyNotice(services, deliveryId, channel, match),
  forget: (services, { address, playerId }) => forgetHolder(services, address, playerId),
};

export const CHANNEL_KINDS: Record<Channel['type'], ChannelKind> = { webhook, email };
