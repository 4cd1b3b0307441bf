import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { endpoint, sessionIdIn } from '../../http/endpoint.ts';
import { type Page, pageOfAll } from '../../http/paging.ts';
import { idParams, pageQuery, pageSchema, timeSchema, turnParams, wholeNumber } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { submitMove, withdrawMove } from '../play/moves.ts';
import { seatedSnapshot } from '../play/visitors.ts';
import {
  illegalMove,
  matchNotFound,
  movesUnlisted,
  nothingToDecide,
  notSeated,
  PLAY_ERRORS,
  staleRevision,
  turnClosed,
  turnNotOpen,
} from '../record/problems.ts';
import { askRules, rulesOf } from '../record/rules.ts';

const revisionSchema = z
  .int()
  .min(0)
  .optional()
  .describe(
    'Raise it with each edit, so that a delayed retry cannot undo a newer one. By default, the time of arrival in milliseconds',
  );

const onMove = { path: '/v1/matches/{id}/turns/{n}/move', tag: 'Moves', auth: 'required', params: turnParams } as const;
const refusals = [...PLAY_ERRORS, nothingToDecide, turnClosed, turnNotOpen, staleRevision];

const submit = endpoint({
  ...onMove,
  method: 'put',
  operationId: 'submitMove',
  summary: 'Seal or replace your move',
  description:
    'A 200 means that the move is stored, and counts unless you replace or withdraw it. After the turn has closed, ' +
    'the very move that was counted still gets 200, so a retry after a lost reply is safe.',
  body: z.strictObject({
    move: z
      .unknown()
      .nonoptional('Required: expected a move, such as one from legal-moves')
      .describe("See the game's schemas"),
    ready: z
      .boolean()
      .default(true)
      .describe('False saves a draft: it counts at the deadline, but does not hurry the turn'),
    revision: revisionSchema,
  }),
  example: { move: { type: 'attack', target: 1 }, revision: 1 },
  reply: z
    .object({
      turn: z.int(),
      seat: seatSchema,
      move: z.unknown(),
      ready: z.boolean(),
      revision: z.int(),
      acceptedAt: timeSchema,
      turnClosed: z.boolean().optional().describe('True if the turn has closed, so read the match for its outcome'),
    })
    .meta({ id: 'Receipt' }),
  errors: [...refusals, illegalMove],
  async handle(call) {
    const { services, params, player, body } = call;
    const request = { matchId: params.id, playerId: player.id, sessionId: sessionIdIn(call), turn: params.n, ...body };
    const { seat, move, ready, revision, acceptedAt, turnClosed } = await submitMove(services, request);
    return { turn: params.n, seat, move, ready, revision, acceptedAt: iso(acceptedAt), turnClosed };
  },
});

const withdraw = endpoint({
  ...onMove,
  method: 'delete',
  operationId: 'withdrawMove',
  summary: 'Withdraw your move',
  query: z.strictObject({ revision: wholeNumber(revisionSchema) }),
  status: 204,
  errors: refusals,
  handle(call) {
    const { services, params, player, query } = call;
    const request = { matchId: params.id, playerId: player.id, sessionId: sessionIdIn(call), turn: params.n, ...query };
    return withdrawMove(services, request);
  },
});

const legal = endpoint({
  method: 'get',
  path: '/v1/matches/{id}/legal-moves',
  operationId: 'listLegalMoves',
  tag: 'Moves',
  summary: 'List the moves that you may make now',
  description:
    'Empty when you have none to make. A cursor is good for one turn. A game whose `listsMoves` is false answers `moves-unlisted`.',
  auth: 'required',
  params: idParams,
  query: pageQuery.extend({ limit: wholeNumber(z.int().min(1).max(1000).default(200)) }),
  reply: pageSchema(z.unknown()).extend({ turn: z.int() }),
  errors: [matchNotFound, notSeated, movesUnlisted],
  async handle({ services, params, player, query }) {
    const { match, ballot, last, seat } = await seatedSnapshot(services, params.id, player.id);
    const turn = ballot?.turn ?? 0;
    const mayMove = ballot?.phase === 'open' && seat in ballot.moves;
    const pageAmong = (moves: Iterable<unknown>): Page<unknown> => pageOfAll(query, `moves-${turn}`, moves);
    if (!mayMove) return { turn, ...pageAmong([]) };
    if (!rulesOf(services, match).legalMoves) throw movesUnlisted();
    return {
      turn,
      ...askRules(services, match, `list ${seat}`, (game) => pageAmong(game.legalMoves?.(last?.state, seat) ?? [])),
    };
  },
});

export const moveRoutes = [legal, submit, withdraw];
