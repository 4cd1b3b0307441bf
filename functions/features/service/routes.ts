import { z } from 'zod';
import { endpoint } from '../../http/endpoint.ts';
import { idParams, pageQuery, pageSchema, text } from '../../http/schemas.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { loadMatch } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { banned } from '../../players/bans.ts';
import { redeemExternalId } from '../../players/identities.ts';
import { MAX_NAME_LENGTH } from '../../players/players.ts';
import { accountDeleted, signIn } from '../../players/sessions.ts';
import { presentSignedIn, signedInSchema } from '../accounts/routes/signed-in.ts';
import { presentToService, serviceMatchViewSchema } from './match-view.ts';
import { createServiceMatch, serviceMatchSchema } from './matches.ts';
import { readResults, serviceResultSchema } from './results.ts';

const service = { tag: 'Service', auth: 'service' } as const;

const openSession = endpoint({
  ...service,
  method: 'post',
  path: '/v1/service/sessions',
  operationId: 'serviceCreateSession',
  summary: 'Sign in a user of your own',
  description:
    'Their account is made on first use, and only then takes this name. The token ends after 30 days without use.',
  body: z.strictObject({
    externalId: text(255).describe('Your id for them. Only a hash of it is kept'),
    name: text(MAX_NAME_LENGTH),
  }),
  example: { externalId: 'steam:76561197960287930', name: 'Ada' },
  status: 201,
  reply: signedInSchema,
  errors: [banned, accountDeleted],
  secret: true,
  handle: async ({ services, body }) =>
    presentSignedIn(await signIn(services, await redeemExternalId(services, body.externalId, body.name), 'service')),
});

const create = endpoint({
  ...service,
  method: 'post',
  path: '/v1/service/matches',
  operationId: 'serviceCreateMatch',
  summary: 'Create a match, and seat these players in it',
  description: 'It starts if it is full, and has no host.',
  body: serviceMatchSchema,
  example: {
    game: 'battle-royale',
    players: [{ playerId: 'Zq3n0cW1t8kVbJ5yHd7RxA' }],
    bots: 1,
    metadata: { round: 1 },
  },
  status: 201,
  reply: serviceMatchViewSchema,
  async handle(call) {
    const { services, id, body } = call;
    return presentToService(call, await snapshotOf(services, await createServiceMatch(services, id, body)));
  },
});

const get = endpoint({
  ...service,
  method: 'get',
  path: '/v1/service/matches/{id}',
  operationId: 'serviceGetMatch',
  summary: 'Get any match, private or not, as a spectator sees it',
  params: idParams,
  reply: serviceMatchViewSchema,
  errors: [matchNotFound],
  handle: async (call) =>
    presentToService(call, await snapshotOf(call.services, await loadMatch(call.services, call.params.id))),
});

const results = endpoint({
  ...service,
  method: 'get',
  path: '/v1/service/results',
  operationId: 'serviceListResults',
  summary: 'Follow the ends of the matches that you made',
  description:
    'Oldest first, each once. None ever appears before one that you have read. Keep the last `nextCursor` that was not ' +
    'null, and ask from it again later: it is null only on an empty page.',
  query: pageQuery,
  reply: pageSchema(serviceResultSchema),
  handle: ({ services, query }) => readResults(services, query),
});

export const serviceRoutes = [openSession, create, get, results];
