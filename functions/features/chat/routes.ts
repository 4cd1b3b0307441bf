import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import { MAX_ROOM_NAME } from '../../../core/engine/soundness.ts';
import { endpoint } from '../../http/endpoint.ts';
import { idParams, pageSchema, text } from '../../http/schemas.ts';
import { matchNotFound, matchNotStarted, matchOver, notSeated } from '../../match/record/problems.ts';
import { muted, refuseIfMuted } from '../../players/mutes.ts';
import { chatQuery, MAX_CHAT_CHARACTERS, mayNotTalk, postMessage, readChat } from './chat.ts';
import { messageNotFound, reportMessage } from './reports.ts';
import { messageSchema, presentMessage } from './view.ts';

const inChat = { path: '/v1/matches/{id}/chat', tag: 'Chat', auth: 'required', params: idParams } as const;

const send = endpoint({
  ...inChat,
  method: 'post',
  operationId: 'sendChat',
  summary: 'Send a message to all the players of a match, to a room, or to one seat',
  body: z.strictObject({
    text: text(MAX_CHAT_CHARACTERS),
    to: seatSchema.nullish().describe('A seat, once the match has started. By default, everyone'),
    room: z.string().max(MAX_ROOM_NAME).nullish().describe('One of `you.rooms`. By default, `all`'),
  }),
  example: { text: 'Truce until turn 5?', to: 1 },
  status: 201,
  reply: messageSchema,
  // Do not store the reply for retries: it would be a copy of the text that erasure cannot reach.
  secret: true,
  errors: [matchNotFound, notSeated, mayNotTalk, muted, matchNotStarted, matchOver],
  async handle({ services, params, player, body, id }) {
    refuseIfMuted(services, player);
    const draft = { id, from: player.id, to: body.to ?? undefined, room: body.room ?? MAIN_ROOM, text: body.text };
    const { snapshot, sent } = await postMessage(services, params.id, draft);
    return presentMessage(services, snapshot, sent, player.id);
  },
});

const list = endpoint({
  ...inChat,
  method: 'get',
  operationId: 'listChat',
  summary: 'List the messages that you may read',
  description:
    'To poll, pass as `after` the id of the newest message that this route has given you. No message ever appears ' +
    'before one that you have already read, so none is missed.',
  query: chatQuery,
  reply: pageSchema(messageSchema),
  errors: [matchNotFound, notSeated],
  async handle({ services, params, player, query }) {
    const { snapshot, items, nextCursor } = await readChat(services, params.id, player.id, query);
    return {
      items: await Promise.all(items.map((sent) => presentMessage(services, snapshot, sent, player.id))),
      nextCursor,
    };
  },
});

const report = endpoint({
  ...inChat,
  method: 'post',
  path: '/v1/matches/{id}/chat/{messageId}/report',
  operationId: 'reportChat',
  summary: 'Report a message to the operator',
  description: 'Its author is not told. Reporting it again changes nothing.',
  params: idParams.extend({ messageId: z.string() }),
  body: z.strictObject({ reason: text(MAX_CHAT_CHARACTERS).optional() }),
  example: { reason: 'Insults' },
  status: 204,
  errors: [matchNotFound, notSeated, messageNotFound],
  handle: ({ services, params, player, body }) =>
    reportMessage(services, params.id, { messageId: params.messageId, reporterId: player.id, reason: body.reason }),
});

export const chatRoutes = [send, list, report];
