import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { idParams, pageQuery, pageSchema } from '../../http/schemas.ts';
import { gameNotFound } from '../../match/record/problems.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import { findPlayer, playerNotFound } from '../../players/players.ts';
import { leaderSchema, ratingSchema, readLeaderboard } from './leaderboard.ts';
import { ratingsOf } from './ratings.ts';

const leaderboard = endpoint({
  method: 'get',
  path: '/v1/games/{id}/leaderboard',
  operationId: 'getLeaderboard',
  tag: 'Games',
  summary: "List a game's rated players, best first",
  auth: 'none',
  params: idParams,
  query: pageQuery,
  reply: pageSchema(leaderSchema),
  errors: [gameNotFound],
  async handle({ services, params, query }) {
    if (!services.games.find(params.id)) throw gameNotFound();
    return readLeaderboard(services, params.id, query);
  },
});

const profile = endpoint({
  method: 'get',
  path: '/v1/players/{id}',
  operationId: 'getPlayer',
  tag: 'Players',
  summary: "Get a player's name and ratings",
  auth: 'none',
  params: idParams,
  reply: z
    .object({ id: z.string(), name: z.string(), ratings: z.record(z.string(), ratingSchema).describe('By game') })
    .meta({ id: 'Profile' }),
  errors: [playerNotFound],
  async handle({ services, params }) {
    const player = ID_PATTERN.test(params.id) ? await findPlayer(services, params.id) : undefined;
    if (!player) throw playerNotFound();
    const { id, name } = player;
    const ratings = await ratingsOf(services, id);
    const byGame = ratings.map(({ game, rating, version }) => [game, { rating, matches: version }] as const);
    return { id, name, ratings: Object.fromEntries(byGame) };
  },
});

export const ratingRoutes = [leaderboard, profile];
