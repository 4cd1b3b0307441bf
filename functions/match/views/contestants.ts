import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { isAway, type Snapshot } from '../ballot/snapshot.ts';
import { holdersOf } from '../record/current.ts';
import { lineupOf } from '../record/lineup.ts';

export const contestantsSchema = z.array(
  z
    .object({
      seat: seatSchema,
      playerId: z.string().nullable().describe('Null for a bot, or a seat that nobody took'),
      bot: z.boolean(),
      left: z
        .enum(['resigned', 'forfeited', 'replaced', 'vacated'])
        .optional()
        .describe(
          'How the player left before the end. With `replaced`, a bot was standing in for them. With `vacated`, their seat was on offer, and nobody took it',
        ),
      formerPlayerIds: z.array(z.string()).optional().describe('Who had the seat before this substitute, oldest first'),
    })
    .meta({ id: 'Contestant' }),
);

/** Who had each seat, by their real ids, and who did not stay. */
export function contestantsOf({ match, last }: Snapshot): z.infer<typeof contestantsSchema> {
  return lineupOf(match).map((occupant) => {
    const { seat } = occupant;
    const departure = last?.departed.find((gone) => gone.seat === seat)?.reason;
    const absence = last?.abandoned?.includes(seat) ? 'vacated' : isAway(match, last, seat) ? 'replaced' : undefined;
    const former = holdersOf(match, seat)
      .slice(0, -1)
      .map(({ playerId }) => playerId);
    return { ...occupant, left: departure ?? absence, formerPlayerIds: former.length > 0 ? former : undefined };
  });
}
