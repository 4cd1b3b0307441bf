import { takesEntrants } from '../../../../core/engine/game.ts';
import { type ResolvedTurn, replaySchema, resolvedTurnSchema } from '../../../../core/engine/record.ts';
import { replayFormatOf } from '../../../../core/engine/replay.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { snapshotOf } from '../../../match/play/settle.ts';
import { admit } from '../../../match/record/access.ts';
import { entrantsOf } from '../../../match/record/entrants.ts';
import { loadMatch, seatOf } from '../../../match/record/match.ts';
import { inviteRequired, matchNotFinished, matchNotFound, turnNotFound } from '../../../match/record/problems.ts';
import { rulesOf } from '../../../match/record/rules.ts';
import { loadTurn, type Turn, turnsOf } from '../../../match/record/turns.ts';
import { pageOf } from '../../../platform/paging.ts';
import { type Call, endpoint } from '../http/endpoint.ts';
import { idParams, inviteQuery, pageQuery, pageSchema, turnParams } from '../views/common.ts';
import { occupantsOf, presentTurn } from '../views/present.ts';

type Visit = Call<{ id: string }, { inviteCode?: string }>;

async function visit({
  services,
  params,
  query,
  player,
}: Visit): Promise<Snapshot & { show(turn: Turn): ResolvedTurn }> {
  const match = admit(await loadMatch(services, params.id), { playerId: player?.id, inviteCode: query.inviteCode });
  const show = (turn: Turn): ResolvedTurn => presentTurn(services, match, turn, seatOf(match, player?.id));
  return { ...(await snapshotOf(services, match)), show };
}

const history = { method: 'get', tag: 'History', auth: 'optional', params: idParams, query: inviteQuery } as const;

const list = endpoint({
  ...history,
  path: '/v1/matches/{id}/turns',
  operationId: 'listTurns',
  summary: 'List the resolved turns, from 0, the set-up',
  query: pageQuery.extend(inviteQuery.shape),
  reply: pageSchema(resolvedTurnSchema),
  errors: [matchNotFound, inviteRequired],
  async handle(call) {
    const { match, last, show } = await visit(call);
    const range = { last: last?.turn ?? -1, pageSize: call.query.limit + 1 };
    return pageOf(call.query, {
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
  errors: [matchNotFound, inviteRequired, turnNotFound],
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
  description: 'One JSON file with the seed and every move and event, which `turnseal verify` checks offline.',
  reply: replaySchema,
  errors: [matchNotFound, inviteRequired, matchNotFinished],
  async handle(call) {
    const { services } = call;
    const snapshot = await visit(call);
    const { match, last } = snapshot;
    if (!last?.result) throw matchNotFinished();
    const game = rulesOf(services, match);
    const turns: ResolvedTurn[] = [];
    for await (const turn of turnsOf(services, match.id, { first: 0, last: last.turn })) {
      turns.push({ ...presentTurn(services, match, turn, null), moves: turn.moves, events: turn.events });
    }
    return {
      format: 'turnseal-replay' as const,
      formatVersion: replayFormatOf(match.additions ?? [], last),
      matchId: match.id,
      game: match.game,
      rulesVersion: match.rulesVersion,
      options: JSON.parse(match.options),
      seats: match.seats,
      players: await occupantsOf(services, snapshot, undefined),
      entrants: takesEntrants(game) ? entrantsOf(match) : undefined,
      seedCommitment: match.seedCommitment,
      seed: match.seed,
      result: last.result,
      turns,
    };
  },
});

export const turnRoutes = [list, get, replay];
