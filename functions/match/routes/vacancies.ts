import { endpoint } from '../../http/endpoint.ts';
import { idParams } from '../../http/schemas.ts';
import { keepSeat, offerSeat, seatJustTaken } from '../play/vacancies.ts';
import { PLAY_ERRORS } from '../record/problems.ts';
import { matchViewSchema } from '../views/match-schema.ts';
import { presentMatch } from '../views/present.ts';

const onVacancy = {
  path: '/v1/matches/{id}/vacancy',
  tag: 'Campaigns',
  auth: 'required',
  params: idParams,
  reply: matchViewSchema,
} as const;

const offer = endpoint({
  ...onVacancy,
  method: 'put',
  operationId: 'offerSeat',
  summary: 'Offer your seat to a substitute',
  description:
    'It is yours until someone takes it, and you are a spectator from then on. Your next move takes the offer back, unless its turn is secret.',
  errors: [...PLAY_ERRORS, seatJustTaken],
  handle: async (call) =>
    presentMatch(call, await offerSeat(call.services, { matchId: call.params.id, playerId: call.player.id })),
});

const keep = endpoint({
  ...onVacancy,
  method: 'delete',
  operationId: 'keepSeat',
  summary: 'Take back the offer of your seat',
  description: 'It also ends an offer that missed turns or a ruling made. If there is none, nothing changes.',
  errors: PLAY_ERRORS,
  handle: async (call) =>
    presentMatch(call, await keepSeat(call.services, { matchId: call.params.id, playerId: call.player.id })),
});

export const vacancyRoutes = [offer, keep];
