import { z } from 'zod';
import { LOBBY_LIFE } from '../../match/lobby/creation.ts';
import type { Match, Search } from '../../match/record/match.ts';
import { isSlow } from '../../match/record/pace.ts';
import { newMatchSchema, settingsOf } from '../../match/record/settings.ts';
import { SECOND } from '../../platform/clock.ts';
import { invalidField } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { reliabilityMetBy } from '../../players/reliability.ts';
import { currentRating } from '../ratings/ratings.ts';
import { poolOf, seatInPool } from './pools.ts';

/** A search holds a rating rounded to this, so that trying many accounts cannot single out an anonymous player. */
const RATING_GRAIN = 100;

export const quickMatchSchema = z
  .strictObject({
    ...newMatchSchema.pick({
      game: true,
      seats: true,
      options: true,
      botLevel: true,
      turnSeconds: true,
      revealSeconds: true,
      timeBank: true,
      rated: true,
      anonymous: true,
      entry: true,
      minReliability: true,
    }).shape,
    botsAfterSeconds: z
      .int()
      .min(0)
      .max(LOBBY_LIFE.live / SECOND)
      .nullable()
      .default(null)
      .describe('The longest that you will wait before bots take the free seats; null for no bots'),
    another: z.boolean().optional().describe('For a slow match: one more search, beside those in which you wait'),
  })
  .meta({ id: 'QuickMatch' });

/** Seats a player with others who asked for the same settings. A repeat with the same `id` returns the same match. */
export async function quickMatch(
  services: Services,
  { id, playerId }: { id: string; playerId: string },
  { botsAfterSeconds, another, ...request }: z.infer<typeof quickMatchSchema>,
): Promise<Match> {
  const since = services.clock.now();
  const settings = settingsOf(services.games, newMatchSchema.parse(request));
  const { game, rated, minReliability } = settings;
  const botsAt = botsAfterSeconds === null ? undefined : since + botsAfterSeconds * SECOND;
  if (rated && botsAt !== undefined)
    throw invalidField('botsAfterSeconds', 'Expected null, since a rated match has no bots');
  if (another && !isSlow(settings))
    throw invalidField('another', 'Expected false unless a turn lasts ten minutes, since two live matches would clash');
  const search: Search = {
    since,
    botsAt,
    minReliability,
    reliability: await reliabilityMetBy(services, playerId),
    rating: rated
      ? RATING_GRAIN * Math.round((await currentRating(services, playerId, game)) / RATING_GRAIN)
      : undefined,
  };
  const pool = poolOf(settings, botsAt !== undefined);
  return seatInPool(services, pool, { id, playerId, entry: request.entry, search, another });
}
