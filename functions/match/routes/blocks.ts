import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { pageQuery, pageSchema } from '../../http/schemas.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import { playerNotFound } from '../../players/players.ts';
import { block, blocksOf, tooManyBlocks, unblock } from '../lobby/blocks.ts';
import { blockSchema, presentBlock } from '../views/blocks.ts';

const ownBlocks = { tag: 'Chat', auth: 'required' } as const;

const list = endpoint({
  ...ownBlocks,
  method: 'get',
  path: '/v1/me/blocks',
  operationId: 'listBlocks',
  summary: 'List the players whom you have blocked',
  query: pageQuery,
  reply: pageSchema(blockSchema),
  handle: ({ services, player, query }) =>
    pageOf(services, query, {
      name: 'blocks',
      rows: (after) => blocksOf(services, player.id, { after, pageSize: query.limit + 1 }),
      positionOf: ({ playerId }) => playerId,
      present: (blocked) => presentBlock(services, player.id, blocked),
    }),
});

const oneBlock = {
  ...ownBlocks,
  path: '/v1/me/blocks/{playerId}',
  params: z.strictObject({ playerId: z.string().regex(ID_PATTERN, "Expected a player's id") }),
  status: 204,
} as const;

const add = endpoint({
  ...oneBlock,
  method: 'put',
  operationId: 'blockPlayer',
  summary: "Hide a player's messages from you, and keep the two of you out of each other's lobbies",
  description:
    'They are not told. Blocking them again changes nothing. In an anonymous match only a block of their alias counts, and it counts nowhere else.',
  errors: [playerNotFound, tooManyBlocks],
  handle: ({ services, player, params }) => block(services, player.id, params.playerId),
});

const remove = endpoint({
  ...oneBlock,
  method: 'delete',
  operationId: 'unblockPlayer',
  summary: 'Lift a block',
  handle: ({ services, player, params }) => unblock(services, player.id, params.playerId),
});

export const blockRoutes = [list, add, remove];
