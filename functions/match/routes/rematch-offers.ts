import { endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { pageQuery, pageSchema } from '../../http/schemas.ts';
import { OFFER_PREFIX, offeredLobby, offersTo } from '../lobby/rematch-offers.ts';
import { matchViewSchema } from '../views/match-schema.ts';
import { presentMatch } from '../views/present.ts';

const list = endpoint({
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

export const rematchOfferRoutes = [list];
