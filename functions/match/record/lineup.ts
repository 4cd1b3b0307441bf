import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { isBot, type Match } from './match.ts';

export const lineupSchema = z.array(
  z
    .object({ seat: seatSchema, playerId: z.string().nullable().describe('Null for a bot'), bot: z.boolean() })
    .meta({ id: 'Contestant' }),
);

/** Who had each seat, by their real ids. A lobby's empty seats are left out. */
export function lineupOf(match: Match): z.infer<typeof lineupSchema> {
  const seats = Array.from({ length: match.seats }, (_, seat) => ({
    seat,
    playerId: match.playerIds[seat] ?? null,
    bot: isBot(match, seat),
  }));
  return seats.filter(({ playerId, bot }) => bot || playerId !== null);
}
