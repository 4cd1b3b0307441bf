import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { flag, pageQuery, pageSchema } from '../../http/schemas.ts';
import { errorFields } from '../../platform/log.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import { loadPlayer, playerNotFound } from '../../players/players.ts';
import { awaits, STATUSES } from '../ballot/snapshot.ts';
import { type MatchFilter, type MatchRow, newestFirst, POSITION, soonestFirst } from '../play/player-matches.ts';
import { requireGame } from '../record/settings.ts';
import { type MatchView, matchViewSchema } from '../views/match-schema.ts';
import { presentMatch } from '../views/present.ts';

/** Once this many matches are unavailable, assume that the whole table is, and fail the request. */
const MAX_OUTAGES = 8;

const mine = endpoint({
  method: 'get',
  path: '/v1/me/matches',
  operationId: 'listMyMatches',
  tag: 'Matches',
  summary: 'List your matches',
  auth: 'required',
  query: pageQuery.extend({
    awaiting: flag.optional().describe('Only those that wait for your move'),
    order: z
      .enum(['newest', 'deadline'])
      .default('newest')
      .describe('With `deadline`, your soonest comes first, and those that have none last'),
    // A generated method takes these in order, so a new one goes last.
    status: z
      .enum([...STATUSES, 'open'])
      .meta({ id: 'StatusFilter', description: '`open` is any but `finished` and `cancelled`' })
      .optional(),
    game: z.string().optional(),
    opponent: z
      .string()
      .optional()
      .describe('The id of a player who has a seat too. An anonymous match counts once it has finished'),
    summary: flag.optional().describe('Makes `state` and `lastTurn` null'),
  }),
  reply: pageSchema(matchViewSchema).extend({
    unreadable: z
      .array(z.string())
      .optional()
      .describe('The ids of matches that this page leaves out, since reading them failed'),
  }),
  hasEtag: true,
  errors: [playerNotFound],
  async handle(call) {
    const { services, player, query } = call;
    const unreadable: string[] = [];
    let outages = 0;
    const filter: MatchFilter = {
      status: query.status ?? (query.awaiting ? 'open' : undefined),
      game: query.game && requireGame(services.games, query.game).id,
      opponent: query.opponent && (await loadPlayer(services, query.opponent)).id,
    };
    async function present({ matchId, read }: MatchRow): Promise<MatchView | undefined> {
      if (outages >= MAX_OUTAGES) throw unavailable();
      try {
        const snapshot = await read();
        if (!snapshot || (query.awaiting && !awaits(snapshot, player.id))) return undefined;
        return await presentMatch(call, snapshot, query);
      } catch (error) {
        unreadable.push(matchId);
        if (isProblem(error, unavailable)) outages++;
        services.log.error('A match was left out of a list', { matchId, ...errorFields(error) });
        return undefined;
      }
    }
    const [name, rows] = query.order === 'newest' ? ['mine', newestFirst] : ['soonest', soonestFirst];
    const page = await pageOf(services, query, {
      name,
      rows: (after) => rows(services, player.id, { ...filter, after, pageSize: query.limit + 1 }),
      positionOf: ({ position }) => position,
      positions: query.order === 'newest' ? POSITION : undefined,
      present,
    });
    return unreadable.length > 0 ? { ...page, unreadable } : page;
  },
});

export const myMatchRoutes = [mine];
