import { z } from 'zod';
import type { Game } from '../../../core/engine/game.ts';
import { hasWords } from '../../../core/engine/words.ts';
import { endpoint } from '../../http/endpoint.ts';
import { pageOfAll } from '../../http/paging.ts';
import { idParams, pageQuery, pageSchema, wholeNumber } from '../../http/schemas.ts';
import { ratedOptionsOf } from '../record/options.ts';
import { gameNotFound } from '../record/problems.ts';

const jsonSchema = z.record(z.string(), z.unknown());

const endingsSchema = z.record(z.string(), z.string());

const gameSchema = z
  .object({
    id: z.string(),
    rulesVersion: z.int(),
    name: z.string(),
    description: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    turnSeconds: z.int().describe('The default'),
    agreedDraw: z.boolean().describe('Whether players may vote for a draw'),
    ratedOptions: z
      .array(z.unknown())
      .describe('The sets of options that a rated match may have, with defaults filled in'),
    listsMoves: z.boolean().describe('Whether legal-moves can list them'),
    hasWords: z.boolean().describe("Whether a match's story and prompt may have anything to say"),
    hasReport: z.boolean().describe('Whether each turn has a report as text'),
    endings: endingsSchema.optional().describe("A sentence for a result's `reason`"),
    schemas: z
      .object({
        options: jsonSchema,
        move: jsonSchema,
        view: jsonSchema,
        events: jsonSchema,
        entry: jsonSchema.optional(),
        grant: jsonSchema.optional(),
        amendment: jsonSchema.optional(),
      })
      .describe('JSON Schemas; `events` is that of one event. A number with `x-seat: true` is a seat'),
  })
  .meta({ id: 'Game' });

function presentGame(game: Game): z.infer<typeof gameSchema> {
  const { id, rulesVersion, name, description, seats, turnSeconds, schemas } = game;
  const convert = (schema: z.ZodType, io: 'input' | 'output'): Record<string, unknown> =>
    z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return {
    id,
    rulesVersion,
    name,
    description,
    seats,
    turnSeconds,
    agreedDraw: game.agreedDraw !== false,
    ratedOptions: ratedOptionsOf(game),
    listsMoves: game.legalMoves !== undefined,
    hasWords: hasWords(game),
    hasReport: game.report !== undefined,
    endings: endingsSchema.safeParse(game.endings).data,
    schemas: {
      options: convert(schemas.options, 'input'),
      move: convert(schemas.move, 'input'),
      view: convert(schemas.view, 'output'),
      events: convert(schemas.event, 'output'),
      entry: schemas.entry && convert(schemas.entry, 'input'),
      grant: schemas.grant && convert(schemas.grant, 'input'),
      amendment: schemas.amendment && convert(schemas.amendment, 'input'),
    },
  };
}

const aboutGames = { method: 'get', tag: 'Games', auth: 'none' } as const;

const list = endpoint({
  ...aboutGames,
  path: '/v1/games',
  operationId: 'listGames',
  summary: 'List the games',
  query: pageQuery,
  reply: pageSchema(gameSchema),
  handle: async ({ services, query }) => pageOfAll(query, 'games', services.games.current.map(presentGame)),
});

const get = endpoint({
  ...aboutGames,
  path: '/v1/games/{id}',
  operationId: 'getGame',
  summary: 'Get a game, with the schemas of its options, move, view and events',
  params: idParams,
  query: z.strictObject({
    rulesVersion: wholeNumber(z.int().min(1).optional()).describe(
      "A match's, which may be older. By default, the newest",
    ),
  }),
  reply: gameSchema,
  errors: [gameNotFound],
  async handle({ services, params, query }) {
    const game = services.games.find(params.id, query.rulesVersion);
    if (game) return presentGame(game);
    throw gameNotFound(
      services.games.find(params.id) && `This server lacks version ${query.rulesVersion} of that game.`,
    );
  },
});

export const gameRoutes = [list, get];
