import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { exportValue, type FeatureExport } from '../../platform/export-parts.ts';
import { countedMatchesOf, reliabilityOf, reliabilitySchema } from '../../players/reliability.ts';

const reliability = exportValue({
  name: 'reliability',
  kinds: ['reliability'],
  schema: z.object({
    summary: reliabilitySchema,
    matches: z.array(
      z.object({
        matchIdPrefix: z.string(),
        countedAt: timeSchema,
        turns: z.int(),
        missed: z.int(),
        abandoned: z.boolean(),
      }),
    ),
  }),
  read: async (services, playerId) => ({
    summary: await reliabilityOf(services, playerId),
    matches: (await countedMatchesOf(services, playerId)).map(({ id, at, turns, missed, abandoned = false }) => ({
      matchIdPrefix: id,
      countedAt: iso(at),
      turns,
      missed,
      abandoned,
    })),
  }),
});

export const profilesExport: FeatureExport = {
  parts: [reliability],
  leftOut: { handle: 'A hash that keeps a handle unique. The profile has the handle itself.' },
};
