import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { internalError } from '../../http/errors.ts';
import { inviteCodeSchema, timeSchema } from '../../http/schemas.ts';
import { matchViewSchema } from '../../match/views/match-schema.ts';
import { Problem } from '../../platform/problem.ts';
import { SOCKET_LIMITS } from '../../platform/sockets.ts';
import { messageSchema } from '../chat/view.ts';
import { payloadSchema } from '../notifications/deliveries/payload.ts';

// Every message that a socket carries. docs/live.md describes the protocol.

const matchId = z.string().max(100).optional().describe("Left out for the player's own notices");

const id = z.int().optional().describe('Asks for an answer with this id: an `ack` or an `error`');

export const clientMessageSchema = z
  .discriminatedUnion('action', [
    z.strictObject({
      action: z.literal('subscribe'),
      id,
      matchId,
      token: z.string().max(200).optional(),
      inviteCode: inviteCodeSchema,
      ready: z.boolean().optional().describe('Whether to be told as seats become ready'),
    }),
    z.strictObject({ action: z.literal('unsubscribe'), id, matchId }),
    z.strictObject({ action: z.literal('ping') }),
  ])
  .meta({ id: 'LiveRequest', description: 'What a client sends on the socket at `liveUrl`' });

export type ClientMessage = z.infer<typeof clientMessageSchema>;

/** Also finds the id of a message that is not valid, so that its error can name it. */
export function requestIdIn(text: string): number | undefined {
  try {
    return id.parse(JSON.parse(text).id);
  } catch {
    return undefined;
  }
}

// Times order the messages. The ballot's version would be simpler, but it counts secret edits.
const read = {
  matchId: z.string(),
  at: timeSchema.describe('When the server began the read. Drop a message that is older than one you have'),
  readBy: timeSchema.describe('When it had finished. If two reads overlap and differ, GET the match'),
};

export const serverMessageSchema = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('match'), ...read, match: matchViewSchema }),
    z.object({ type: z.literal('changed'), ...read }).describe('The view is too large for a message: GET it'),
    z.object({ type: z.literal('ready'), ...read, turn: z.int(), seats: z.array(seatSchema) }),
    z.object({ type: z.literal('chat'), matchId: z.string(), message: messageSchema }),
    z.object({ type: z.literal('notice'), notice: payloadSchema }),
    z.object({ type: z.literal('ack'), id: z.int() }).describe('The request with this id has been carried out'),
    z.object({
      type: z.literal('error'),
      id: z.int().optional().describe('That of the request which was refused'),
      matchId: z.string().optional(),
      code: z.string(),
      detail: z.string(),
      retryAfterSeconds: z.number().optional(),
    }),
    z.object({ type: z.literal('pong') }),
  ])
  .meta({ id: 'LiveMessage', description: 'What the server sends on the socket at `liveUrl`' });

type ServerMessage = z.infer<typeof serverMessageSchema>;

/** When the read of a snapshot began and ended. */
export interface ReadTimes {
  at: string;
  readBy: string;
}

export function textOf(message: Exclude<ServerMessage, { type: 'match' }>): string {
  return JSON.stringify(message);
}

/** A `match` message around a view that is JSON already, or `changed` if that would be too large. */
export function matchText(matchId: string, { at, readBy }: ReadTimes, viewJson: string): string {
  const heading = JSON.stringify({ type: 'match', matchId, at, readBy });
  const text = `${heading.slice(0, -1)},"match":${viewJson}}`;
  // A character takes three bytes at most, so few messages need to be measured.
  const isTooLarge = 3 * text.length > SOCKET_LIMITS.pushBytes && Buffer.byteLength(text) > SOCKET_LIMITS.pushBytes;
  return isTooLarge ? textOf({ type: 'changed', matchId, at, readBy }) : text;
}

/** Only a `Problem` is shown, since any other error may hold a secret. */
export function errorText(error: unknown, matchId: string | undefined, id?: number): string {
  const { kind, message: detail, retryAfterSeconds } = error instanceof Problem ? error : internalError();
  return textOf({ type: 'error', id, matchId, code: kind.code, detail, retryAfterSeconds });
}
