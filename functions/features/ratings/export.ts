import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { exportList, exportShortList, type FeatureExport } from '../../platform/export-parts.ts';
import { earlierChangesOf, ratingsOf } from './ratings.ts';

const changeSchema = z.object({
  matchId: z.string(),
  change: z.int().nullable().describe('Null if it was not recorded'),
});

const ratings = exportShortList({
  name: 'ratings',
  kinds: ['rating'],
  schema: z.object({
    game: z.string(),
    rating: z.int(),
    matches: z.int(),
    mu: z.number().describe("The model's estimate of your skill"),
    sigma: z.number().describe('The standard deviation of that estimate'),
    latest: changeSchema,
    history: z.array(z.object({ at: timeSchema, rating: z.int() })),
  }),
  read: async (services, playerId) =>
    (await ratingsOf(services, playerId)).map(({ game, rating, version, mu, sigma, lastMatchId, change, history }) => ({
      game,
      rating,
      matches: version,
      mu,
      sigma,
      latest: { matchId: lastMatchId, change: change ?? null },
      history: (history ?? []).map(([at, then]) => ({ at: iso(at), rating: then })),
    })),
});

const earlierChanges = exportList({
  name: 'earlierRatingChanges',
  kinds: ['rated'],
  schema: changeSchema,
  async *steps(services, playerId, after) {
    for await (const { matchId, change = null } of earlierChangesOf(services, playerId, after)) {
      yield { position: matchId, entries: [{ matchId, change }] };
    }
  },
});

export const ratingsExport: FeatureExport = {
  parts: [ratings, earlierChanges],
  leftOut: {
    field: "A working copy of everyone's skill, by seat, from which a match is rated.",
    standing: 'It exists only once the account has gone.',
  },
};
