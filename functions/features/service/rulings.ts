import { endpoint } from '../../http/endpoint.ts';
import { idParams, pageQuery, pageSchema } from '../../http/schemas.ts';
import { makeRuling, RULING_ERRORS } from '../../match/play/rulings.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { loadMatch } from '../../match/record/match.ts';
import { matchNotFound, notMaster } from '../../match/record/problems.ts';
import { newRulingSchema } from '../../match/record/rulings.ts';
import { presentRuling, presentRulings, rulingViewSchema } from '../../match/views/rulings.ts';

const onRulings = {
  path: '/v1/service/matches/{id}/rulings',
  tag: 'Service',
  auth: 'service',
  params: idParams,
} as const;

const make = endpoint({
  ...onRulings,
  method: 'post',
  operationId: 'serviceMakeRuling',
  summary: 'Make a ruling in a match that you made, as its game master',
  body: newRulingSchema,
  example: { type: 'vacate', seat: 1, note: 'This player has left the league.' },
  status: 201,
  reply: rulingViewSchema,
  errors: RULING_ERRORS,
  async handle({ services, params, body, id }) {
    const match = await loadMatch(services, params.id);
    if (!match.service) throw notMaster('A player made this match, so it takes no rulings from you. You can abort it.');
    return presentRuling(services, await makeRuling(services, match, id, body), { isMaster: true }, id);
  },
});

const list = endpoint({
  ...onRulings,
  method: 'get',
  operationId: 'serviceListRulings',
  summary: 'List the rulings of any match, oldest first',
  query: pageQuery,
  reply: pageSchema(rulingViewSchema),
  errors: [matchNotFound],
  async handle({ services, params, query }) {
    const snapshot = await snapshotOf(services, await loadMatch(services, params.id));
    return presentRulings(services, snapshot, { isMaster: snapshot.match.service !== undefined }, query);
  },
});

export const serviceRulingRoutes = [make, list];
