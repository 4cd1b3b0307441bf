import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { flag, idParams, inviteQuery, pageQuery, pageSchema, turnParams, wholeNumber } from '../../http/schemas.ts';
import { admittedSnapshot, seatedSnapshot } from '../play/visitors.ts';
import { seatOf } from '../record/match.ts';
import { matchNotFinished, matchNotFound, notSeated, turnNotFound, VISIT_ERRORS } from '../record/problems.ts';
import { loadTurn, type Turn, turnsOf } from '../record/turns.ts';
import { namesFor } from '../views/names.ts';
import { reportFor, reportSchema } from '../views/report.ts';
import { presentPrompt, presentStory, promptSchema, storySchema } from '../views/words.ts';

const story = endpoint({
  method: 'get',
  path: '/v1/matches/{id}/story',
  operationId: 'listStory',
  tag: 'History',
  summary: "List the resolved turns in the game's own words",
  description: 'Each turn is told as you saw it. A sentence holds seats, not names: fill those in from `players`.',
  auth: 'optional',
  params: idParams,
  query: pageQuery.extend({
    ...inviteQuery.shape,
    fromTurn: wholeNumber(z.int().min(0).max(1_000_000_000).default(0)),
    replay: flag.optional().describe('True tells a finished match as its replay shows it, with nothing hidden'),
  }),
  reply: pageSchema(storySchema),
  errors: [...VISIT_ERRORS, matchNotFinished],
  async handle({ services, params, query, player }) {
    const visitor = { playerId: player?.id, inviteCode: query.inviteCode };
    const { match, last } = await admittedSnapshot(services, params.id, visitor);
    if (query.replay && !last?.result) throw matchNotFinished();

    async function* turnsFrom(first: number): AsyncGenerator<{ turn: Turn; previous: Turn | undefined }> {
      let previous: Turn | undefined;
      const range = { first: Math.max(0, first - 1), last: last?.turn ?? -1, pageSize: query.limit + 2 };
      for await (const turn of turnsOf(services, match.id, range)) {
        if (turn.turn >= first) yield { turn, previous };
        previous = turn;
      }
    }
    return pageOf(services, query, {
      name: 'story',
      rows: (after) => turnsFrom(after === undefined ? query.fromTurn : Number(after) + 1),
      positionOf: ({ turn }) => String(turn.turn),
      positions: /^\d{1,10}$/,
      present: (row) => presentStory(services, match, row, query.replay ? 'replay' : seatOf(match, player?.id)),
    });
  },
});

const report = endpoint({
  method: 'get',
  path: '/v1/matches/{id}/turns/{n}/report',
  operationId: 'getReport',
  tag: 'History',
  summary: "Get the game's report of a resolved turn, as text",
  description: 'It tells what you saw of the turn, with the names that `players` shows you now.',
  auth: 'optional',
  params: turnParams,
  query: inviteQuery,
  reply: reportSchema,
  errors: [...VISIT_ERRORS, turnNotFound],
  async handle({ services, params, query, player }) {
    const snapshot = await admittedSnapshot(services, params.id, {
      playerId: player?.id,
      inviteCode: query.inviteCode,
    });
    const { match, last } = snapshot;
    if (!last || params.n > last.turn) throw turnNotFound();
    const turn = await loadTurn(services, match.id, params.n);
    const reader = { seat: seatOf(match, player?.id), nameOf: await namesFor(services, snapshot, player?.id) };
    return { turn: turn.turn, text: reportFor(services, match, turn, reader) ?? null };
  },
});

const prompt = endpoint({
  method: 'get',
  path: '/v1/matches/{id}/prompt',
  operationId: 'getPrompt',
  tag: 'Moves',
  summary: "Get what this turn asks of you, in the game's own words",
  description: 'Empty when you have no move to make, or the game has no such words.',
  auth: 'required',
  params: idParams,
  reply: promptSchema,
  errors: [matchNotFound, notSeated],
  async handle({ services, params, player }) {
    const snapshot = await seatedSnapshot(services, params.id, player.id);
    return presentPrompt(services, snapshot, snapshot.seat);
  },
});

export const wordRoutes = [story, report, prompt];
