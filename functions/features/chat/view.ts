import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import { timeSchema } from '../../http/schemas.ts';
import { identityFor, type Snapshot } from '../../match/ballot/snapshot.ts';
import { isShuffled } from '../../match/record/aliases.ts';
import { seatHeldBy } from '../../match/record/current.ts';
import { seatOf } from '../../match/record/match.ts';
import { iso } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import type { SentMessage } from './messages.ts';

export const messageSchema = z
  .object({
    id: z.string(),
    playerId: z.string(),
    name: z.string().nullable(),
    seat: seatSchema
      .nullable()
      .describe('Null if its author is the game master, has left the lobby, or wrote it there under an alias'),
    to: seatSchema.nullable().describe('Null for a message to all'),
    formerRecipient: z
      .object({ name: z.string().nullable() })
      .optional()
      .describe('Present if the whisper went to a player who has since handed that seat over'),
    room: z.string().describe('`all` for the main room, and for a whisper'),
    text: z.string().describe('Plain text: never show it as HTML'),
    sentAt: timeSchema,
  })
  .meta({ id: 'ChatMessage' });

export async function presentMessage(
  services: Needs<'table' | 'ttlCache'>,
  snapshot: Snapshot,
  message: SentMessage,
  viewerId: string,
): Promise<z.infer<typeof messageSchema>> {
  const { match } = snapshot;
  const { from } = message;
  const inLobby = !message.afterShuffle;
  const member = await findPlayer(services, from);
  const { id: playerId, name } = identityFor(snapshot, viewerId, { id: from, member, inLobby });
  // The seat would link the author's lobby alias to the one that they have now.
  const hidesSeat = inLobby && isShuffled(match) && playerId !== from;
  return {
    id: message.id,
    playerId,
    name,
    seat: hidesSeat ? null : seatHeldBy(match, from),
    to: seatHeldBy(match, message.to),
    formerRecipient: await formerRecipientOf(services, snapshot, message.to, viewerId),
    room: message.room ?? MAIN_ROOM,
    text: message.text,
    sentAt: iso(message.sentAt),
  };
}

async function formerRecipientOf(
  services: Needs<'table' | 'ttlCache'>,
  snapshot: Snapshot,
  id: string | undefined,
  viewerId: string,
): Promise<{ name: string | null } | undefined> {
  if (id === undefined || seatOf(snapshot.match, id) !== null) return undefined;
  return { name: identityFor(snapshot, viewerId, { id, member: await findPlayer(services, id) }).name };
}
