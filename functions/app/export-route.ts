import { z } from 'zod';
import { type Endpoint, endpoint, tokenOf } from '../http/endpoint.ts';
import { replyTooLarge } from '../http/errors.ts';
import { flag, pageQuery, timeSchema } from '../http/schemas.ts';
import type { ExportPart } from '../platform/export-parts.ts';
import { requireFullSession } from '../players/sessions.ts';
import { EXPORT_FORMAT, exportOf } from './export.ts';

function exportSchemaOf(parts: readonly ExportPart[]): z.ZodType<Record<string, unknown>> {
  return z
    .object({
      format: z.literal(EXPORT_FORMAT.format),
      formatVersion: z.int(),
      exportedAt: timeSchema,
      ...Object.fromEntries(parts.map((part) => [part.name, 'steps' in part ? z.array(part.schema) : part.schema])),
      nextCursor: z.string().nullable().describe('Null in a whole export, and on the last page'),
    })
    .meta({ id: 'DataExport' });
}

/** No feature can declare this route, since it needs the parts of them all. */
export function exportRoute(parts: readonly ExportPart[]): Endpoint {
  return endpoint({
    method: 'get',
    path: '/v1/me/export',
    operationId: 'exportMe',
    tag: 'Players',
    summary: 'Get everything that is stored about you',
    description:
      "It has no token, no seed and nothing secret of anyone else's. A banned player may ask too. A long export is " +
      'streamed, and one that breaks off is not valid JSON. On AWS one reply cannot hold the longest: ask for ' +
      '`paged=true`, and join the lists of each page until `nextCursor` is null.',
    auth: 'required',
    checksPlayer: true,
    query: z.strictObject({
      paged: flag.optional().describe('Give only the first page. A `cursor` always gives a page'),
      cursor: pageQuery.shape.cursor,
    }),
    reply: exportSchemaOf(parts),
    errors: [replyTooLarge],
    async handle({ services, player, http, query: { paged = false, cursor } }) {
      await requireFullSession(services, tokenOf({ http }));
      return exportOf(services, parts, { playerId: player.id, isPaged: paged || cursor !== undefined, cursor });
    },
  });
}
