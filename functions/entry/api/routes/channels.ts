import { z } from 'zod';
import { CHANNEL_KINDS, newChannelSchema } from '../../../features/notifications/channel-kinds.ts';
import { CHANNEL_STATUSES, type Channel } from '../../../features/notifications/channels/channels.ts';
import { mailOff } from '../../../features/notifications/channels/mail-requests.ts';
import { tooManyChannels } from '../../../features/notifications/channels/subscribing.ts';
import { pushOff } from '../../../features/notifications/devices/devices.ts';
import { currentChannelsOf, removeChannel } from '../../../features/notifications/removing.ts';
import { iso } from '../../../platform/clock.ts';
import { ID_PATTERN } from '../../../platform/ids.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { pageOfAll } from '../../../platform/paging.ts';
import type { Call } from '../http/endpoint.ts';
import { callerNetwork, endpoint, sessionIdIn } from '../http/endpoint.ts';
import { pageQuery, pageSchema, timeSchema } from '../views/common.ts';

const channelSchema = z
  .object({
    id: z.string(),
    type: z.enum(['webhook', 'email', 'webpush', 'fcm', 'apns']),
    status: z
      .enum(CHANNEL_STATUSES)
      .describe(
        'An address is `pending` until it is confirmed. A webhook or a device is `gone` once it is found to be dead',
      ),
    url: z.string().optional(),
    address: z.string().optional(),
    secret: z.string().optional().describe("Signs a webhook's calls. It is shown only when the channel is added"),
    current: z.boolean().optional().describe('For a device: whether this session added it'),
    createdAt: timeSchema,
    lastFailure: z
      .object({ at: timeSchema, reason: z.string() })
      .nullable()
      .describe('Until a later delivery succeeds'),
  })
  .meta({ id: 'Channel' });

function presentChannel(call: Call, channel: Channel): z.infer<typeof channelSchema> {
  const { id, type, status, createdAt, lastFailure } = channel;
  return {
    id,
    type,
    status,
    ...CHANNEL_KINDS[type].destinationOf(channel),
    current: 'sessionId' in channel ? channel.sessionId === sessionIdIn(call) : undefined,
    createdAt: iso(createdAt),
    lastFailure: lastFailure ? { at: iso(lastFailure.at), reason: lastFailure.reason } : null,
  };
}

const mine = { path: '/v1/me/channels', tag: 'Notifications', auth: 'required' } as const;

const add = endpoint({
  ...mine,
  method: 'post',
  operationId: 'addChannel',
  summary: 'Be told of your matches by webhook, by mail or on a device',
  description:
    'An address is mailed a link that confirms it. Adding it again sends another, unless it is active. A device ends with this session, and leaves any other account: add it again after each sign-in.',
  body: newChannelSchema,
  example: { type: 'email', address: 'ada@example.com' },
  status: 201,
  reply: channelSchema,
  errors: [mailOff, pushOff, tooManyChannels, rateLimited],
  secret: true,
  async handle(call) {
    const { services, player, body, id } = call;
    const kind = CHANNEL_KINDS[body.type];
    // Those that have lapsed must not count towards the cap.
    await currentChannelsOf(services, player.id);
    const channel = await kind.add(
      services,
      player.id,
      { id, network: callerNetwork(call), sessionId: sessionIdIn(call) },
      body,
    );
    return { ...presentChannel(call, channel), secret: kind.secretOf?.(channel) };
  },
});

const list = endpoint({
  ...mine,
  method: 'get',
  operationId: 'listChannels',
  summary: 'List your channels, oldest first',
  query: pageQuery,
  reply: pageSchema(channelSchema),
  async handle(call) {
    const channels = await currentChannelsOf(call.services, call.player.id);
    return pageOfAll(
      call.query,
      'channels',
      channels.map((channel) => presentChannel(call, channel)),
    );
  },
});

const remove = endpoint({
  ...mine,
  method: 'delete',
  path: '/v1/me/channels/{id}',
  operationId: 'deleteChannel',
  summary: 'Delete a channel',
  description: 'Every link that was mailed to a deleted address stops working. Deleting again changes nothing.',
  params: z.strictObject({ id: z.string().regex(ID_PATTERN, 'Expected the id of a channel') }),
  status: 204,
  handle: ({ services, player, params }) => removeChannel(services, player.id, params.id),
});

export const channelRoutes = [add, list, remove];
