import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { exportList, exportShortList, type FeatureExport } from '../../platform/export-parts.ts';
import { channelsOf } from './channels/channels.ts';
import { CHANNEL_TYPES, DELIVERY_STATUSES } from './deliveries/deliveries.ts';
import { noticesSentTo } from './deliveries/log.ts';
import { channelSchema, describeChannel } from './routes/channel-view.ts';

const channels = exportShortList({
  name: 'channels',
  kinds: ['channel', 'channel-device'],
  schema: z
    .object(channelSchema.shape)
    .omit({ secret: true, current: true })
    .extend({ confirmedAt: timeSchema.nullable(), sessionId: z.string().nullable().describe('Which added it') }),
  read: async (services, playerId) =>
    (await channelsOf(services, playerId)).map((channel) => ({
      ...describeChannel(channel),
      confirmedAt: isoOrNull(channel.type === 'email' ? channel.confirmedAt : undefined),
      sessionId: channel.sessionId ?? null,
    })),
});

/** The reason for a failure is left out, since it may describe the operator's own systems. */
const notices = exportList({
  name: 'notices',
  kinds: ['delivery'],
  schema: z.object({
    type: z.string(),
    channel: z.enum([...CHANNEL_TYPES, 'deployment-webhook']).optional(),
    matchId: z.string().optional(),
    turn: z.int().optional(),
    status: z.enum(DELIVERY_STATUSES),
    at: timeSchema.describe('When it was last attempted'),
  }),
  async *steps(services, playerId, after) {
    for await (const { listKey, report } of noticesSentTo(services, playerId, undefined, after)) {
      const { type, channel, matchId, turn, status, at } = report;
      if (listKey) yield { position: listKey, entries: [{ type, channel, matchId, turn, status, at: iso(at) }] };
    }
  },
});

export const notificationsExport: FeatureExport = {
  parts: [channels, notices],
  leftOut: {
    device: "It leads from the hash of a device's token to its channel.",
    listener: 'A job that tells matches of a new channel.',
    announcement: 'A job that mails a change to the channels or identities.',
    'chat-notice': 'The time of the latest notice of chat, which is among the notices.',
    failure: "It puts a delivery on the operator's list of failures.",
    code: 'The secret of a mailed link.',
    'reply-key': 'The secret that lets a reply to a mail make a move.',
    copy: 'It tells an erasure which items hold an address.',
    mailbox: 'It is shared by all who name an address, and holds the secret that unsubscribes it.',
    holder: 'It leads from an address to its accounts, which may be those of others.',
    pace: "The deployment's rate of mail.",
    'web-push-key': "The deployment's key.",
  },
};
