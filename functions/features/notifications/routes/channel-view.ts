import { z } from 'zod';
import { type Call, sessionIdIn } from '../../../http/endpoint.ts';
import { timeSchema } from '../../../http/schemas.ts';
import { iso } from '../../../platform/clock.ts';
import { CHANNEL_STATUSES, type Channel } from '../channels/channels.ts';
import { noticeTypeSchema } from '../channels/notice-choice.ts';
import { CHANNEL_TYPES } from '../deliveries/deliveries.ts';

export const channelSchema = z
  .object({
    id: z.string(),
    type: z.enum(CHANNEL_TYPES),
    status: z
      .enum(CHANNEL_STATUSES)
      .describe('An address is `pending` until it is confirmed. Any channel is `gone` once it is found to be dead'),
    url: z.string().optional(),
    address: z.string().optional(),
    secret: z.string().optional().describe("Signs a webhook's calls. It is shown only when it is new"),
    current: z.boolean().optional().describe('For a device: whether this session added it'),
    notices: z.array(noticeTypeSchema).nullable().describe('The types of notice that it gets. Null for all'),
    createdAt: timeSchema,
    lastFailure: z
      .object({ at: timeSchema, reason: z.string() })
      .nullable()
      .describe('Until a later delivery succeeds'),
  })
  .meta({ id: 'Channel' });

type ChannelView = z.infer<typeof channelSchema>;

export function presentChannel(call: Call, channel: Channel): ChannelView {
  const current = 'token' in channel ? channel.sessionId === sessionIdIn(call) : undefined;
  return { ...describeChannel(channel), current };
}

/** What any of its player's sessions may see of a channel. */
export function describeChannel(channel: Channel): Omit<ChannelView, 'secret' | 'current'> {
  const { id, type, status, createdAt, lastFailure } = channel;
  return {
    id,
    type,
    status,
    url: type === 'webhook' ? channel.url : undefined,
    address: type === 'email' ? channel.address : undefined,
    notices: channel.notices ? [...new Set(channel.notices)] : null,
    createdAt: iso(createdAt),
    lastFailure: lastFailure ? { at: iso(lastFailure.at), reason: lastFailure.reason } : null,
  };
}
