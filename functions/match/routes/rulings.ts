import { endpoint } from '../../http/endpoint.ts';
import { idParams, inviteQuery, pageQuery, pageSchema } from '../../http/schemas.ts';
import { muted, refuseIfMuted } from '../../players/mutes.ts';
import { makeRuling, RULING_ERRORS } from '../play/rulings.ts';
import { admittedSnapshot } from '../play/visitors.ts';
import { isMaster, loadMatch } from '../record/match.ts';
import { notMaster, VISIT_ERRORS } from '../record/problems.ts';
import { newRulingSchema } from '../record/rulings.ts';
import { presentRuling, presentRulings, rulingViewSchema } from '../views/rulings.ts';

const onRulings = { path: '/v1/matches/{id}/rulings', tag: 'Campaigns', params: idParams } as const;

const make = endpoint({
  ...onRulings,
  method: 'post',
  operationId: 'makeRuling',
  summary: 'Make a ruling, as the game master',
  description:
    "It takes effect at once, except that an amendment is applied after the open turn's moves. Send an Idempotency-Key, so that a retry does not rule twice.",
  auth: 'required',
  body: newRulingSchema,
  example: { type: 'extend', seconds: 86400, note: 'A day more, for the holiday.' },
  status: 201,
  reply: rulingViewSchema,
  // Do not store the reply for retries: it would be a copy of the note that erasure cannot reach.
  secret: true,
  errors: [...RULING_ERRORS, muted],
  async handle({ services, params, player, body, id }) {
    const match = await loadMatch(services, params.id);
    if (!isMaster(match, player.id)) throw notMaster();
    if (body.note) refuseIfMuted(services, player);
    return presentRuling(services, await makeRuling(services, match, id, body), { isMaster: true }, id);
  },
});

const list = endpoint({
  ...onRulings,
  method: 'get',
  operationId: 'listRulings',
  summary: "List the game master's rulings, oldest first",
  auth: 'optional',
  query: pageQuery.extend(inviteQuery.shape),
  reply: pageSchema(rulingViewSchema),
  errors: VISIT_ERRORS,
  async handle({ services, params, player, query }) {
    const snapshot = await admittedSnapshot(services, params.id, {
      playerId: player?.id,
      inviteCode: query.inviteCode,
    });
    return presentRulings(services, snapshot, { isMaster: isMaster(snapshot.match, player?.id) }, query);
  },
});

export const rulingRoutes = [make, list];
