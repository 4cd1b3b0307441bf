import { ECDH } from 'node:crypto';
import { z } from 'zod';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { invalidField } from '../../platform/problem.ts';
import type { Needs, ResolverServices, Services } from '../../platform/services.ts';
import { type Config, mailIsOn } from '../../platform/settings.ts';
import { deservesAttention } from './channels/attention.ts';
import type { Channel, DeviceChannel, EmailChannel, WebhookChannel } from './channels/channels.ts';
import { setStatus } from './channels/channels.ts';
import { addressSchema, deleteHolder } from './channels/mailboxes.ts';
import { noticesSchema } from './channels/notice-choice.ts';
import { addEmail, addWebhook, type ChannelRequest } from './channels/registration.ts';
import type { Notice, SendOutcome } from './deliveries/deliveries.ts';
import { payloadOf } from './deliveries/payload.ts';
import { type AlertSender, alertOf } from './devices/alert.ts';
import { sendApns } from './devices/apns.ts';
import { addDevice, deleteOwner, deviceHasEnded } from './devices/devices.ts';
import { sendFcm } from './devices/fcm.ts';
import { sendWebPush } from './devices/web-push.ts';
import { mailNotice } from './mail/notice-mail.ts';
import { isWorthAMail } from './mail/pace.ts';
import { whyUncallable } from './webhooks/public-ip.ts';
import { sendWebhook } from './webhooks/webhooks.ts';

const anyChannel = z.strictObject({ notices: noticesSchema.optional() });

const webhookSchema = anyChannel.extend({
  type: z.literal('webhook'),
  url: z.string().max(2000).describe('Public, and HTTPS'),
});
const emailSchema = anyChannel.extend({ type: z.literal('email'), address: addressSchema });

const webPushSchema = anyChannel.extend({
  type: z.literal('webpush'),
  subscription: z
    .strictObject({
      endpoint: z.string().max(2000).describe('Public, and HTTPS'),
      expirationTime: z.number().nullish(),
      keys: z.strictObject({
        p256dh: z.string().max(100).refine(isPublicKey, 'Expected a P-256 public key in base64url'),
        auth: z
          .string()
          .max(100)
          .refine((text) => Buffer.from(text, 'base64url').length === 16, 'Expected 16 bytes in base64url'),
      }),
    })
    .meta({ id: 'WebPushSubscription', description: "A browser's PushSubscription, as JSON" }),
});
const fcmSchema = anyChannel.extend({
  type: z.literal('fcm'),
  token: z
    .string()
    .trim()
    .regex(/^[!-~]{1,4096}$/, 'Expected a registration token'),
});
const apnsSchema = anyChannel.extend({
  type: z.literal('apns'),
  token: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^([\da-fA-F]{2}){1,200}$/, "Expected the device token's bytes in hex, with no spaces"),
});

export const newChannelSchema = z
  .discriminatedUnion('type', [webhookSchema, emailSchema, webPushSchema, fcmSchema, apnsSchema])
  .meta({ id: 'NewChannel' });

type NewChannel = z.infer<typeof newChannelSchema>;

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url').length === Buffer.from(text, 'base64url').length;
  } catch {
    return false;
  }
}

/** How each kind of channel is added, sent to and removed. */
interface ChannelKind<Stored extends Channel = Channel, Given extends NewChannel = NewChannel> {
  add(services: Services, request: ChannelRequest, given: Given): Promise<Channel>;
  /** Filters notices. If absent, the channel gets every notice that its player has chosen. */
  wants?(config: Config, notice: Notice, snapshot: Snapshot, channel: Stored): boolean;
  /** Throws if the notice could not be delivered. `twins` are other channels with the same receiver. */
  send(
    services: ResolverServices,
    deliveryId: string,
    channel: Stored,
    notice: Notice,
    snapshot: Snapshot,
    twins: Stored[],
  ): Promise<SendOutcome>;
  /** Whether the channel has expired and should be removed. */
  hasEnded?(services: Needs<'table' | 'ttlCache' | 'clock'>, channel: Stored): Promise<boolean>;
  /** Erases the channel's data outside its player's partition. */
  forget?(services: Needs<'table'>, channel: Stored): Promise<void>;
}

async function markGone(services: Services, channels: Channel[]): Promise<'gone'> {
  for (const channel of channels) await setStatus(services, channel, 'gone');
  return 'gone';
}

const webhook: ChannelKind<WebhookChannel, z.infer<typeof webhookSchema>> = {
  add: (services, request, { url }) => addWebhook(services, request, url),
  async send(services, deliveryId, channel, notice, snapshot, twins) {
    const all = [channel, ...twins];
    // The receiver may hold the secret of any of them, and accepts a call if one signature fits.
    const secrets = all.flatMap(({ secret, former }) =>
      former && former.until > services.clock.now() ? [secret, former.secret] : [secret],
    );
    const payload = payloadOf(notice, snapshot, channel.playerId);
    const answer = await sendWebhook(services, { url: channel.url, secrets }, deliveryId, payload);
    return answer === 'gone' ? markGone(services, all) : 'sent';
  },
};

const email: ChannelKind<EmailChannel, z.infer<typeof emailSchema>> = {
  add: (services, request, { address }) => addEmail(services, request, address),
  wants: (config, notice, snapshot, channel) =>
    mailIsOn(config) && isWorthAMail(notice, snapshot) && deservesAttention(notice, snapshot, channel),
  send: mailNotice,
  forget: (services, { address, playerId }) => deleteHolder(services, address, playerId),
};

function device<Given extends NewChannel & { type: DeviceChannel['type'] }>(
  sendAlert: AlertSender,
  addressIn: (given: Given, config: Config) => Pick<DeviceChannel, 'token' | 'keys'>,
): ChannelKind<DeviceChannel, Given> {
  return {
    add: (services, request, given) =>
      addDevice(services, request, { type: given.type, ...addressIn(given, services.config) }),
    wants: (_config, notice, snapshot, channel) => deservesAttention(notice, snapshot, channel),
    async send(services, _deliveryId, channel, notice, snapshot) {
      const alert = await alertOf(services, notice, snapshot, channel);
      if (!alert) return 'skipped';
      return (await sendAlert(services, channel, alert)) === 'gone' ? markGone(services, [channel]) : 'sent';
    },
    hasEnded: deviceHasEnded,
    forget: deleteOwner,
  };
}

const webpush = device<z.infer<typeof webPushSchema>>(sendWebPush, ({ subscription: { endpoint, keys } }, config) => {
  const fault = whyUncallable(endpoint, config.allowLocalWebhooks);
  if (fault) throw invalidField('subscription.endpoint', fault);
  const plain = (text: string): string => Buffer.from(text, 'base64url').toString('base64url');
  // Not `normalUrl`: a channel's id comes from its token, so an endpoint as a browser writes it must stay as it is.
  const token = Object.assign(new URL(endpoint), { hash: '' }).href;
  return { token, keys: { p256dh: plain(keys.p256dh), auth: plain(keys.auth) } };
});
const fcm = device<z.infer<typeof fcmSchema>>(sendFcm, ({ token }) => ({ token }));
const apns = device<z.infer<typeof apnsSchema>>(sendApns, ({ token }) => ({ token }));

export const CHANNEL_KINDS: Record<Channel['type'], ChannelKind> = { webhook, email, webpush, fcm, apns };
