import { z } from 'zod';
import { type Endpoint, endpoint } from '../../http/endpoint.ts';
import { idParams } from '../../http/schemas.ts';
import type { ProblemKind } from '../../platform/problem.ts';
import {
  drawNeedsTwo,
  extensionLimit,
  matchPaused,
  noVote,
  pauseLimit,
  staleDeadline,
  VOTE_LIMITS,
  voteNotAllowed,
} from '../ballot/votes.ts';
import { retractVote, vote } from '../play/votes.ts';
import { noAgreedDraw, PLAY_ERRORS } from '../record/problems.ts';
import { VOTE_KINDS, type VoteKind } from '../record/settings.ts';
import { matchViewSchema } from '../views/match-schema.ts';
import { presentMatch } from '../views/present.ts';

const voting = { tag: 'Votes', auth: 'required', params: idParams, reply: matchViewSchema } as const;

function named(kind: VoteKind): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}

function plainVote(kind: VoteKind, summary: string, description: string, ...own: ProblemKind[]): Endpoint {
  return endpoint({
    ...voting,
    method: 'put',
    path: `/v1/matches/{id}/votes/${kind}`,
    operationId: `vote${named(kind)}`,
    summary,
    description: `${description} A vote lapses when its turn ends.`,
    errors: [...PLAY_ERRORS, noVote, voteNotAllowed, ...own],
    handle: async (call) =>
      presentMatch(call, await vote(call.services, { matchId: call.params.id, playerId: call.player.id }, { kind })),
  });
}

const extend = endpoint({
  ...voting,
  method: 'put',
  path: '/v1/matches/{id}/votes/extend',
  operationId: 'voteExtend',
  summary: 'Vote to extend this turn',
  description: 'It passes with more than half of the voters, by the least that any of its voters asked for.',
  body: z.strictObject({
    seconds: z.int().min(1).max(VOTE_LIMITS.extensionSecondsPerTurn),
    deadline: z.iso
      .datetime({ offset: true })
      .describe('The deadline to extend, so that a repeat cannot extend the next one'),
  }),
  example: { seconds: 3600, deadline: '2027-01-02T03:04:05.678Z' },
  errors: [...PLAY_ERRORS, noVote, voteNotAllowed, matchPaused, staleDeadline, extensionLimit],
  async handle(call) {
    const { services, params, player, body } = call;
    const motion = { kind: 'extend' as const, seconds: body.seconds, deadline: Date.parse(body.deadline) };
    return presentMatch(call, await vote(services, { matchId: params.id, playerId: player.id }, motion));
  },
});

function retraction(kind: VoteKind): Endpoint {
  return endpoint({
    ...voting,
    method: 'delete',
    path: `/v1/matches/{id}/votes/${kind}`,
    operationId: `retract${named(kind)}`,
    summary: `Take back your vote to ${kind}`,
    errors: PLAY_ERRORS,
    handle: async (call) =>
      presentMatch(call, await retractVote(call.services, { matchId: call.params.id, playerId: call.player.id }, kind)),
  });
}

export const voteRoutes = [
  plainVote(
    'pause',
    'Vote to pause',
    'It passes with more than half of the voters. A paused match takes moves, and resumes by itself at `pausedUntil`.',
    pauseLimit,
  ),
  plainVote(
    'resume',
    'Vote to resume',
    'It passes with more than half of the voters. The turn gets back the time that it had left.',
  ),
  extend,
  plainVote(
    'draw',
    'Vote for a draw',
    'It passes with all of the voters, who must be two or more. No sealed move is played.',
    noAgreedDraw,
    drawNeedsTwo,
  ),
  ...VOTE_KINDS.map(retraction),
];
