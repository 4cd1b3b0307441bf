import { z } from 'zod';
import { type Call, callerNetwork, endpoint, tokenOf } from '../../../http/endpoint.ts';
import { pageOfAll } from '../../../http/paging.ts';
import { emailCodeSchema, pageQuery, pageSchema } from '../../../http/schemas.ts';
import { ID_PATTERN } from '../../../platform/ids.ts';
import { rateLimited } from '../../../platform/limits.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import { playerIdOf } from '../../../players/players.ts';
import { requireFullSession, type Session } from '../../../players/sessions.ts';
import { CHANNEL_KINDS, newChannelSchema } from '../channel-kinds.ts';
import { addChannelUnlessLockedOut, currentChannelsOf, removeChannels } from '../channel-removal.ts';
import { adoptAddress, badEmailCode } from '../channels/email-codes.ts';
import { mailOff } from '../channels/mail-requests.ts';
import { channelNotFound, chooseNotices, noticesSchema } from '../channels/notice-choice.ts';
import {
  type ChannelRequest,
  notAWebhook,
  resumeWebhook,
  rotateSecret,
  tooManyChannels,
} from '../channels/registration.ts';
import { pushOff } from '../devices/devices.ts';
import { channelSchema, presentChannel } from './channel-view.ts';

const mine = { path: '/v1/me/channels', tag: 'Notifications', auth: 'required' } as const;

function requestOf(call: Call, session: Session): ChannelRequest {
  return { id: call.id, network: callerNetwork(call), playerId: playerIdOf(session), sessionId: session.id };
}

const add = endpoint({
  ...mine,
  method: 'post',
  operationId: 'addChannel',
  summary: 'Be told of your matches by webhook, by mail or on a device',
  description:
    'Webhooks with the same URL share one call, which is signed with the secret of each. An address is mailed a link that confirms it. Adding it again sends another, unless it is active. A device ends with this session, and leaves any other account: add it again after each sign-in. An address or a device that is added again without `notices` keeps its choice.',
  body: newChannelSchema,
  example: { type: 'email', address: 'ada@example.com' },
  status: 201,
  reply: channelSchema,
  errors: [mailOff, pushOff, tooManyChannels, rateLimited],
  secret: true,
  async handle(call) {
    const { services, player, body } = call;
    const channel = await addChannelUnlessLockedOut(services, tokenOf(call), async (session) => {
      // Remove expired channels first, so that they do not count towards the cap.
      await currentChannelsOf(services, player.id);
      return CHANNEL_KINDS[body.type].add(services, { ...requestOf(call, session), notices: body.notices }, body);
    });
    return { ...presentChannel(call, channel), secret: channel.type === 'webhook' ? channel.secret : undefined };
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

const adopt = endpoint({
  ...mine,
  method: 'post',
  path: '/v1/me/addresses',
  operationId: 'adoptAddress',
  summary: 'Add the address that an invitation went to',
  description: 'An invitation may have been forwarded, so the address is mailed a link that confirms it.',
  body: z.strictObject({ emailCode: emailCodeSchema }),
  example: { emailCode: 'Zq3n0cW1t8kVbJ5yHd7RxApL4uE9sYw2NfK6gTz0aMhQ' },
  status: 201,
  reply: channelSchema,
  errors: [badEmailCode, mailOff, tooManyChannels],
  async handle(call) {
    const { services, body } = call;
    await consumeRateLimit(services, 'codeAttemptsPerAddressPerHour', callerNetwork(call));
    const channel = await addChannelUnlessLockedOut(services, tokenOf(call), (session) =>
      adoptAddress(services, requestOf(call, session), body.emailCode),
    );
    return presentChannel(call, channel);
  },
});

const channelParams = z.strictObject({ id: z.string().regex(ID_PATTERN, 'Expected the id of a channel') });

const update = endpoint({
  ...mine,
  method: 'patch',
  path: '/v1/me/channels/{id}',
  operationId: 'updateChannel',
  summary: 'Choose which notices a channel gets',
  description: 'Mail about your account, and receipts for your replies, are always sent.',
  params: channelParams,
  body: z.strictObject({ notices: noticesSchema.optional() }),
  example: { notices: ['turn.reminder', 'match.finished'] },
  reply: channelSchema,
  errors: [channelNotFound],
  async handle(call) {
    await requireFullSession(call.services, tokenOf(call));
    return presentChannel(call, await chooseNotices(call.services, call.player.id, call.params.id, call.body.notices));
  },
});

const rotate = endpoint({
  ...mine,
  method: 'post',
  path: '/v1/me/channels/{id}/secret',
  operationId: 'rotateWebhookSecret',
  summary: 'Give a webhook a new secret',
  description: 'For a day, each call is signed with both the new secret and the one before it.',
  params: channelParams,
  reply: channelSchema,
  errors: [notAWebhook],
  secret: true,
  async handle(call) {
    await requireFullSession(call.services, tokenOf(call));
    const channel = await rotateSecret(call.services, call.player.id, call.params.id, call.id);
    return { ...presentChannel(call, channel), secret: channel.secret };
  },
});

const resume = endpoint({
  ...mine,
  method: 'post',
  path: '/v1/me/channels/{id}/resume',
  operationId: 'resumeWebhook',
  summary: 'Turn a webhook back on',
  description: 'For a webhook that is `gone`. It keeps its secret. Notices from the time when it was off are not sent.',
  params: channelParams,
  reply: channelSchema,
  errors: [notAWebhook],
  async handle(call) {
    await requireFullSession(call.services, tokenOf(call));
    return presentChannel(call, await resumeWebhook(call.services, call.player.id, call.params.id));
  },
});

const remove = endpoint({
  ...mine,
  method: 'delete',
  path: '/v1/me/channels/{id}',
  operationId: 'deleteChannel',
  summary: 'Delete a channel',
  description:
    'Every link that was mailed to a deleted address stops working, and the play-only sessions that those opened are revoked. Deleting again changes nothing.',
  params: channelParams,
  status: 204,
  async handle(call) {
    await requireFullSession(call.services, tokenOf(call));
    await removeChannels(call.services, call.player.id, [call.params.id]);
  },
});

export const channelRoutes = [add, list, adopt, update, rotate, resume, remove];
