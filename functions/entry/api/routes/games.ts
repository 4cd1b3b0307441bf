import { z } from 'zod';
import type { Game } from '../../../../core/engine/game.ts';
import { gameNotFound } from '../../../match/record/problems.ts';
import { pageOfAll } from '../../../platform/paging.ts';
import { endpoint } from '../http/endpoint.ts';
import { idParams, pageQuery, pageSchema } from '../views/common.ts';

const jsonSchema = z.record(z.string(), z.unknown());

const gameSchema = z
  .object({
    id: z.string(),
    rulesVersion: z.int(),
    name: z.string(),
    description: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    turnSeconds: z.int().describe('The default'),
    schemas: z
      .object({ options: jsonSchema, move: jsonSchema, view: jsonSchema, events: jsonSchema })
      .describe('JSON Schemas; `events` is that of one event'),
  })
  .meta({ id: 'Game' });

function presentGame({
  id,
  rulesVersion,
  name,
  description,
  seats,
  turnSeconds,
  schemas,
}: Game): z.infer<typeof gameSchema> {
  const convert = (schema: z.ZodType, io: 'input' | 'output'): Record<string, unknown> =>
    z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return {
    id,
    rulesVersion,
    name,
    description,
    seats,
    turnSeconds,
    schemas: {
      options: convert(schemas.options, 'input'),
      move: convert(schemas.move, 'input'),
      view: convert(schemas.view, 'output'),
      events: convert(schemas.event, 'output'),
    },
  };
}

const list = endpoint({
  method: 'get',
  path: '/v1/games',
  operationId: 'listGames',
  tag: 'Games',
  summary: 'List the games',
  auth: 'none',
  query: pageQuery,
  reply: pageSchema(gameSchema),
  handle: ({ services, query }) => pageOfAll(query, 'games', services.games.current.map(presentGame)),
});

const get = endpoint({
  method: 'get',
  path: '/v1/games/{id}',
  operationId: 'getGame',
  tag: 'Games',
  summary: 'Get a game, with the schemas of its options, move, view and events',
  auth: 'none',
  params: idParams,
  reply: gameSchema,
  errors: [gameNotFound],
  async handle({ services, params }) {
    const game = services.games.find(params.id);
    if (!game) throw gameNotFound();
    return presentGame(game);
  },
});

export const gameRoutes = [list, get];
