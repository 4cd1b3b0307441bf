import { OpenAPIRegistry, OpenApiGeneratorV31 } from '@asteasolutions/zod-to-openapi';
import { stringify } from 'yaml';
import { z } from 'zod';
import { catalogueOf } from '../../core/engine/catalogue.ts';
import type { Game } from '../../core/engine/game.ts';
import { builtInGames } from '../../core/games/index.ts';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { clientMessageSchema, serverMessageSchema } from '../../functions/features/live/messages.ts';
import { problemSchema } from '../../functions/http/errors.ts';
import { ownManifest } from '../../functions/packaging/own-package.ts';
import { EXAMPLES } from './examples.ts';
import { suitGenerators } from './generators.ts';
import { HEADERS, operationOf } from './operation.ts';
import { notificationWebhook } from './webhook.ts';

const DESCRIPTION = `A backend for games in which everyone moves at once.

To try it, send \`POST /v1/players\` a name, and paste the \`token\` of the reply into Authorize.

- Bodies are JSON whatever their Content-Type, and at most 64 KB. An empty body is \`{}\`. Unknown fields are refused.
- Errors are RFC 9457 problem details with a stable \`code\`. A 4xx changes nothing. After a 503, send the request again.
- Every POST honours \`Idempotency-Key\` for 24 hours.
- Matches are pushed on the WebSocket at \`liveUrl\` of \`GET /v1/server\`. Its messages are \`LiveRequest\` and \`LiveMessage\`.
- Ignore response fields, event types and enum values that you do not know.
- Options, moves, views and events depend on the game. Those of each game are among the schemas below.`;

export function openApiYaml(games: readonly Game[] = catalogueOf(builtInGames).current): string {
  const registry = new OpenAPIRegistry();
  registry.registerComponent('securitySchemes', 'token', {
    type: 'http',
    scheme: 'bearer',
    description: 'The `token` in the reply to POST /v1/players or POST /v1/sessions',
  });
  registry.registerComponent('securitySchemes', 'serviceKey', {
    type: 'http',
    scheme: 'bearer',
    description: "For the operator's backend",
  });
  for (const [name, description] of Object.entries(HEADERS)) {
    registry.registerComponent('headers', name, { description, schema: { type: 'string' } });
  }
  for (const route of ENDPOINTS) registry.registerPath(operationOf(route, registry));
  registry.registerWebhook(notificationWebhook);

  const routeless = [problemSchema, clientMessageSchema, serverMessageSchema].map((schema) => ({
    type: 'schema' as const,
    schema,
  }));
  const document = new OpenApiGeneratorV31([...registry.definitions, ...routeless]).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'Turnseal',
      version: ownManifest().version,
      description: DESCRIPTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
  });
  const schemas = document.components?.schemas ?? {};
  for (const name of ['Match', 'ServiceMatch', 'Turn', 'LastTurn', 'Replay', 'Receipt'])
    requireUntypedFields(schemas[name]);
  for (const [name, example] of Object.entries(EXAMPLES)) Object.assign(schemas[name] ?? {}, { examples: [example] });
  Object.assign(schemas, gameSchemas(games, schemas));
  suitGenerators(document);
  return stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 });
}

/** The generator marks any-JSON fields as optional. In a reply they are required, except `entry` and `grant`. */
function requireUntypedFields(node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  for (const child of Object.values(node)) requireUntypedFields(child);
  const { properties = {}, required = [] }: { properties?: Record<string, object>; required?: string[] } = Object(node);
  const untyped = Object.entries(properties).filter(
    ([name, field]) => name !== 'entry' && name !== 'grant' && Object.keys(field).every((key) => key === 'description'),
  );
  if (untyped.length > 0)
    Object.assign(node, { required: [...new Set([...required, ...untyped.map(([name]) => name)])] });
}

/** Schemas such as `BattleRoyaleMove`, named after each game's id. */
function gameSchemas(games: readonly Game[], taken: object): Record<string, unknown> {
  const capitalised = (words: string): string =>
    words.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  const named = games.flatMap(({ id, schemas }) =>
    (['options', 'move', 'view', 'event', 'entry', 'grant', 'amendment'] as const).flatMap((part) => {
      const source: z.ZodType | undefined = schemas[part];
      if (!source) return [];
      const plain = capitalised(`${id}-${part}`);
      const name = plain in taken ? `Game${plain}` : plain;
      const { $schema: _dialect, ...schema } = z.toJSONSchema(source, { io: 'input', unrepresentable: 'any' });
      // A recursive schema refers to itself as `#`, which here would mean the root of the whole document.
      return [
        [name, JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`))],
      ];
    }),
  );
  return Object.fromEntries(named);
}
