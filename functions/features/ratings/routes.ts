import { endpoint } from '../../http/endpoint.ts';
import { idParams, pageQuery, pageSchema } from '../../http/schemas.ts';
import { gameNotFound } from '../../match/record/problems.ts';
import { leaderSchema, readLeaderboard } from './leaderboard.ts';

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

export const ratingRoutes = [leaderboard];
