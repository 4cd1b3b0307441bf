import { z } from 'zod';
import { CHANNEL_KINDS, newChannelSchema } from '../../../features/notifications/channel-kinds.ts';
import { CHANNEL_STATUSES, type Channel, channelsOf } from '../../../features/notifications/channels/channels.ts';
import { mailOff } from '../../../features/notifications/channels/mail-requests.ts';
import { tooManyChannels } from '../../../features/notifications/channels/subscribing.ts';
import { removeChannel } from '../../../features/notifications/removing.ts';
import { iso } from '../../../platform/clock.ts';
import { ID_PATTERN } from '../../../platform/ids.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { pageOfAll } from '../../../platform/paging.ts';
import { callerNetwork, endpoint } from '../http/endpoint.ts';
import { pageQuery, pageSchema, timeSchema } from '../views/common.ts';

const channelSchema = z
  .object({
    id: z.string(),
    type: z.enum(['webhook', 'email']),
    status: z
      .enum(CHANNEL_STATUSES)
      .describe('An address is `pending` until it is confirmed. A webhook is `gone` once it has answered 410'),
    url: z.string().optional(),
    address: z.string().optional(),
    secret: z.string().optional().describe("Signs a webhook's calls. It is shown only when the channel is added"),
    createdAt: timeSchema,
    lastFailure: z
      .object({ at: timeSchema, reason: z.string() })
      .nullable()
      .describe('Until a later delivery succeeds'),
  })
  .meta({ id: 'Channel' });

function presentChannel(channel: Channel): z.infer<typeof channelSchema> {
  const { id, type, status, createdAt, lastFailure } = channel;
  return {
    id,
    type,
    status,
    ...CHANNEL_KINDS[type].destinationOf(channel),
    createdAt: iso(createdAt),
    lastFailure: lastFailure ? { at: iso(lastFailure.at), reason: lastFailure.reason } : null,
  };
}

const mine = { path: '/v1/me/channels', tag: 'Notifications', auth: 'required' } as const;

const add = endpoint({
  ...mine,
  method: 'post',
  operationId: 'addChannel',
  summary: 'Be told of your matches by webhook or by mail',
  description: 'An address is mailed a link that confirms it. Adding it again sends another, unless it is active.',
  body: newChannelSchema,
  example: { type: 'email', address: 'ada@example.com' },
  status: 201,
  reply: channelSchema,
  errors: [mailOff, tooManyChannels, rateLimited],
  secret: true,
  async handle(call) {
    const { services, player, body, id } = call;
    const kind = CHANNEL_KINDS[body.type];
    const channel = await kind.add(services, player.id, { id, network: callerNetwork(call) }, body);
    return { ...presentChannel(channel), secret: kind.secretOf?.(channel) };
  },
});

const list = endpoint({
  ...mine,
  method: 'get',
  operationId: 'listChannels',
  summary: 'List your channels, oldest first',
  query: pageQuery,
  reply: pageSchema(channelSchema),
  handle: async ({ services, player, query }) =>
    pageOfAll(query, 'channels', (await channelsOf(services, player.id)).map(presentChannel)),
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
