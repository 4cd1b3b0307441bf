import { z } from 'zod';
import { type ResolvedTurn, replaySchema, resolvedTurnSchema } from '../../../core/engine/record.ts';
import { type Call, endpoint } from '../../http/endpoint.ts';
import { replyTooLarge } from '../../http/errors.ts';
import { pageOf } from '../../http/paging.ts';
import { idParams, inviteQuery, pageQuery, pageSchema, turnParams, wholeNumber } from '../../http/schemas.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { admittedSnapshot } from '../play/visitors.ts';
import { seatOf } from '../record/match.ts';
import { matchNotFinished, turnNotFound, VISIT_ERRORS } from '../record/problems.ts';
import { loadTurn, type Turn, turnsOf } from '../record/turns.ts';
import { presentTurn } from '../views/present.ts';
import { presentReplay } from '../views/replay.ts';

type Visit = Call<{ id: string }, { inviteCode?: string }>;

async function visit({
  services,
  params,
  query,
  player,
}: Visit): Promise<Snapshot & { show(turn: Turn): ResolvedTurn }> {
  const snapshot = await admittedSnapshot(services, params.id, { playerId: player?.id, inviteCode: query.inviteCode });
  const { match } = snapshot;
  return { ...snapshot, show: (turn) => presentTurn(services, match, turn, seatOf(match, player?.id)) };
}

const history = { method: 'get', tag: 'History', auth: 'optional', params: idParams, query: inviteQuery } as const;

const list = endpoint({
  ...history,
  path: '/v1/matches/{id}/turns',
  operationId: 'listTurns',
  summary: 'List the resolved turns, from 0, the set-up',
  query: pageQuery.extend(inviteQuery.shape),
  reply: pageSchema(resolvedTurnSchema),
  errors: VISIT_ERRORS,
  async handle(call) {
    const { match, last, show } = await visit(call);
    const range = { last: last?.turn ?? -1, pageSize: call.query.limit + 1 };
    return pageOf(call.services, call.query, {
      name: 'turns',
      rows: (after = '-1') => turnsOf(call.services, match.id, { ...range, first: Number(after) + 1 }),
      positionOf: ({ turn }) => String(turn),
      positions: /^\d{1,10}$/,
      present: show,
    });
  },
});

const get = endpoint({
  ...history,
  path: '/v1/matches/{id}/turns/{n}',
  operationId: 'getTurn',
  summary: 'Get a resolved turn',
  params: turnParams,
  reply: resolvedTurnSchema,
  errors: [...VISIT_ERRORS, turnNotFound],
  async handle(call) {
    const { match, last, show } = await visit(call);
    if (!last || call.params.n > last.turn) throw turnNotFound();
    return show(await loadTurn(call.services, match.id, call.params.n));
  },
});

const replay = endpoint({
  ...history,
  path: '/v1/matches/{id}/replay',
  operationId: 'getReplay',
  summary: 'Get the replay of a finished match',
  description:
    'One JSON file with the seed and every move and event, which `turnseal verify` checks offline. On AWS one reply ' +
    'cannot hold the longest: ask for `fromTurn=0`, and join the `turns` of each page until `nextTurn` is null.',
  query: inviteQuery.extend({ fromTurn: wholeNumber(z.int().min(0).max(1_000_000_000).optional()) }),
  reply: replaySchema.extend({ nextTurn: z.int().nullish().describe('Only with `fromTurn`') }).meta({ id: 'Replay' }),
  errors: [...VISIT_ERRORS, matchNotFinished, replyTooLarge],
  handle: async (call) => presentReplay(call.services, await visit(call), call.query.fromTurn),
});

export const turnRoutes = [list, get, replay];
