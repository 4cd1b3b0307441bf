import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { idParams } from '../../http/schemas.ts';
import { playerBlocked } from '../lobby/blocks.ts';
import { tooManyMatches } from '../lobby/open-matches.ts';
import { quickMatch, quickMatchSchema } from '../lobby/quick-match.ts';
import { rematch } from '../lobby/rematch.ts';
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
import { showMatch } from '../views/present.ts';

const seating = { method: 'post', tag: 'Lobby', auth: 'required', reply: matchViewSchema } as const;

const quick = endpoint({
  ...seating,
  path: '/v1/quick-match',
  operationId: 'quickMatch',
  summary: 'Take a seat with others who ask for the same game',
  description:
    'Answers at once, with a match that may still be waiting: watch it, or leave it. Asking again while it waits ' +
    'gives the same match. Those who accept bots meet whatever their waits, and the first wait to end brings the bots.',
  body: quickMatchSchema,
  example: { game: 'battle-royale', seats: 4, botsAfterSeconds: 20 },
  errors: [tooManyMatches],
  async handle(call) {
    const { services, id, player, body } = call;
    return showMatch(call, await quickMatch(services, { id, playerId: player.id }, body));
  },
});

const again = endpoint({
  ...seating,
  path: '/v1/matches/{id}/rematch',
  operationId: 'rematch',
  summary: 'Ask for a rematch, or accept one',
  description:
    'Everyone who asks gets a seat in the same new match, which has the same settings and starts when it is full. ' +
    'The old match shows it to the others as `rematchId`. Entries do not carry over.',
  params: idParams,
  body: z.strictObject({ entry: entrySchema }),
  example: {},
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

export const matchmakingRoutes = [quick, again];
