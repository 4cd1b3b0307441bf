import { z } from 'zod';
import { seatSchema } from '../../../../core/engine/record.ts';
import type { Said } from '../../../features/chat/chat.ts';
import type { Match } from '../../../match/record/match.ts';
import { seatOf } from '../../../match/record/match.ts';
import { iso } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { timeSchema } from './common.ts';

export const messageSchema = z
  .object({
    id: z.string(),
    playerId: z.string(),
    name: z.string().nullable(),
    seat: seatSchema.nullable().describe('Null if its author has left the lobby'),
    to: seatSchema.nullable().describe('Null for a message to all'),
    text: z.string().describe('Plain text: never show it as HTML'),
    sentAt: timeSchema,
  })
  .meta({ id: 'ChatMessage' });

export async function presentMessage(
  services: Needs<'table' | 'cache'>,
  match: Match,
  said: Said,
): Promise<z.infer<typeof messageSchema>> {
  return {
    id: said.id,
    playerId: said.from,
    name: (await findPlayer(services, said.from))?.name ?? null,
    seat: seatOf(match, said.from),
    to: seatOf(match, said.to),
    text: said.text,
    sentAt: iso(said.sentAt),
  };
}
