import { endpoint } from '../../http/endpoint.ts';
import { tooManyMatches } from '../../match/lobby/open-matches.ts';
import { matchViewSchema } from '../../match/views/match-schema.ts';
import { showMatch } from '../../match/views/present.ts';
import { tooManySearches } from './pools.ts';
import { quickMatch, quickMatchSchema } from './quick-match.ts';

const quick = endpoint({
  method: 'post',
  path: '/v1/quick-match',
  operationId: 'quickMatch',
  tag: 'Lobby',
  summary: 'Take a seat with others who ask for the same game',
  description:
    'Answers at once, with a match that may still be waiting: watch it, or leave it. Asking again while it waits gives the same match, unless you send `another`. Bots come when the first wait ends among those who are still there. A rated match pairs similar ratings first. Its lobby may later be cancelled with `movedTo`, which names the match in which you then have a seat.',
  auth: 'required',
  body: quickMatchSchema,
  example: { game: 'battle-royale', seats: 4, botsAfterSeconds: 20 },
  reply: matchViewSchema,
  errors: [tooManyMatches, tooManySearches],
  async handle(call) {
    const { services, id, player, body } = call;
    return showMatch(call, await quickMatch(services, { id, playerId: player.id }, body));
  },
});

export const matchmakingRoutes = [quick];
