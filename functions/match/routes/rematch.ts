import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { idParams, pageQuery, pageSchema } from '../../http/schemas.ts';
import { playerBlocked } from '../lobby/blocks.ts';
import { tooManyMatches } from '../lobby/open-matches.ts';
import { rematch } from '../lobby/rematch.ts';
import { OFFER_PREFIX, offeredLobby, offersTo } from '../lobby/rematch-offers.ts';
import { entrySchema } from '../record/entrants.ts';
import {
  kickedOut,
  matchFull,
  matchNotFinished,
  matchNotFound,
  matchOver,
  matchStarted,
  notSeated,
} from '../record/problems.ts';
import { matchViewSchema } from '../views/match-schema.ts';
import { presentMatch, showMatch } from '../views/present.ts';

const again = endpoint({
  method: 'post',
  path: '/v1/matches/{id}/rematch',
  operationId: 'rematch',
  tag: 'Lobby',
  summary: 'Ask for a rematch, or accept one',
  description:
    'Everyone who asks gets a seat in the same new match, which has the same settings and starts when it is full. ' +
    'The old match shows it to the others as `rematchId`. Entries do not carry over.',
  auth: 'required',
  params: idParams,
  body: z.strictObject({ entry: entrySchema }),
  example: {},
  reply: matchViewSchema,
  errors: [
    matchNotFound,
    notSeated,
    kickedOut,
    playerBlocked,
    matchNotFinished,
    matchFull,
    matchStarted,
    matchOver,
    tooManyMatches,
  ],
  handle: async (call) =>
    showMatch(call, await rematch(call.services, call.params.id, call.player.id, call.body.entry)),
});

const offers = endpoint({
  method: 'get',
  path: '/v1/me/rematches',
  operationId: 'listRematchOffers',
  tag: 'Lobby',
  summary: 'List the rematches that wait for you to join',
  description: 'Each is a lobby, newest first. Its `players` are those who have asked. Join it as any other match.',
  auth: 'required',
  query: pageQuery,
  reply: pageSchema(matchViewSchema),
  handle(call) {
    const { services, player, query } = call;
    return pageOf(services, query, {
      name: 'rematches',
      rows: (after) => offersTo(services, player.id, { after, pageSize: query.limit + 1 }),
      positionOf: ({ sk }) => sk,
      positions: new RegExp(`^${OFFER_PREFIX}`),
      async present(offer) {
        const lobby = await offeredLobby(services, player.id, offer);
        return lobby && presentMatch(call, lobby);
      },
    });
  },
});

export const rematchRoutes = [again, offers];
