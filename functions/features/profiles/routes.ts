import { z } from 'zod';
import { type Endpoint, endpoint } from '../../http/endpoint.ts';
import { idParams, timeSchema } from '../../http/schemas.ts';
import { matchViewSchema } from '../../match/views/match-schema.ts';
import { presentMatch } from '../../match/views/present.ts';
import { iso } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import { findByHandle, handleSchema } from '../../players/handles.ts';
import { loadPlayer, type Player, playerNotFound } from '../../players/players.ts';
import { reliabilityOf, reliabilitySchema } from '../../players/reliability.ts';
import { ratingSchema } from '../ratings/leaderboard.ts';
import { ratingsOf } from '../ratings/ratings.ts';
import { opponentSchema, recentOpponents, scoreOf, scoreSchema } from './opponents.ts';
import { MAX_SHOWN, publicMatchesOf } from './public-matches.ts';

const profileSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    handle: z.string().nullable(),
    ratings: z.record(z.string(), ratingSchema).describe('By game'),
    reliability: reliabilitySchema,
  })
  .meta({ id: 'Profile' });

async function presentProfile(services: Needs<'table'>, player: Player): Promise<z.infer<typeof profileSchema>> {
  const { id, name, handle } = player;
  const [ratings, reliability] = await Promise.all([ratingsOf(services, id), reliabilityOf(services, id)]);
  const byGame = ratings.map(({ game, rating, version }) => [game, { rating, matches: version }] as const);
  return { id, name, handle: handle ?? null, ratings: Object.fromEntries(byGame), reliability };
}

const ofPlayer = { method: 'get', tag: 'Players', errors: [playerNotFound] } satisfies Partial<Endpoint>;

const profile = endpoint({
  ...ofPlayer,
  path: '/v1/players/{id}',
  operationId: 'getPlayer',
  summary: "Get a player's name, ratings and reliability",
  auth: 'none',
  params: idParams,
  reply: profileSchema,
  handle: async ({ services, params }) => presentProfile(services, await loadPlayer(services, params.id)),
});

const byHandle = endpoint({
  ...ofPlayer,
  path: '/v1/players',
  operationId: 'findPlayer',
  summary: 'Find the player who has a handle',
  description: 'It takes a whole handle. There is no search by part of one, and no list of players.',
  auth: 'none',
  query: z.strictObject({ handle: handleSchema }),
  reply: profileSchema,
  async handle({ services, query }) {
    const player = await findByHandle(services, query.handle);
    if (!player) throw playerNotFound('No player has this handle. Check its spelling.');
    return presentProfile(services, player);
  },
});

const pointSchema = z.object({ at: timeSchema, rating: z.int() }).meta({ id: 'RatingPoint' });

const ratingHistory = endpoint({
  ...ofPlayer,
  path: '/v1/players/{id}/rating-history',
  operationId: 'getRatingHistory',
  summary: "Get a player's ratings over time",
  description: 'Each point is the rating after a match. The older points of a long history are thinned out.',
  auth: 'none',
  params: idParams,
  reply: z.object({
    items: z.array(
      z
        .object({ game: z.string(), points: z.array(pointSchema).describe('Oldest first') })
        .meta({ id: 'RatingHistory' }),
    ),
  }),
  async handle({ services, params }) {
    const ratings = await ratingsOf(services, (await loadPlayer(services, params.id)).id);
    const pointOf = ([at, rating]: [number, number]): z.infer<typeof pointSchema> => ({ at: iso(at), rating });
    return { items: ratings.map(({ game, history = [] }) => ({ game, points: history.map(pointOf) })) };
  },
});

const publicMatches = endpoint({
  ...ofPlayer,
  path: '/v1/players/{id}/matches',
  operationId: 'listPlayerMatches',
  summary: `List a player's last ${MAX_SHOWN} public matches that have finished`,
  description: 'Each is a summary, so `state` and `lastTurn` are null.',
  auth: 'optional',
  params: idParams,
  reply: z.object({ items: z.array(matchViewSchema) }),
  async handle(call) {
    const { services, params } = call;
    const snapshots = await publicMatchesOf(services, (await loadPlayer(services, params.id)).id);
    return { items: await Promise.all(snapshots.map((snapshot) => presentMatch(call, snapshot, { summary: true }))) };
  },
});

const opponents = endpoint({
  method: 'get',
  path: '/v1/me/opponents',
  operationId: 'listOpponents',
  tag: 'Players',
  summary: 'List the people whom you have played lately, newest first',
  description: 'Those of an anonymous match count once it has finished.',
  auth: 'required',
  reply: z.object({ items: z.array(opponentSchema) }),
  handle: async ({ services, player }) => ({ items: await recentOpponents(services, player.id) }),
});

const score = endpoint({
  ...ofPlayer,
  path: '/v1/me/opponents/{id}',
  operationId: 'getScore',
  summary: 'Get the score between you and another player',
  auth: 'required',
  params: idParams,
  reply: scoreSchema,
  handle: async ({ services, params, player }) =>
    scoreOf(services, player.id, (await loadPlayer(services, params.id)).id),
});

export const profileRoutes = [profile, byHandle, ratingHistory, publicMatches, opponents, score];
