import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { callerNetwork, endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { idParams, inviteCodeSchema, pageQuery, pageSchema } from '../../http/schemas.ts';
import { muted, refuseIfMuted } from '../../players/mutes.ts';
import { unreliable } from '../../players/reliability.ts';
import { playerBlocked } from '../lobby/blocks.ts';
import { createMatch } from '../lobby/creation.ts';
import { cancelMatch, kickPlayer, startEarly } from '../lobby/hosting.ts';
import { findByJoinCode, joinCodeNotFound, joinCodeSchema } from '../lobby/join-codes.ts';
import { leaveMatch, withdrawEntry } from '../lobby/lobby.ts';
import { tooManyMatches } from '../lobby/open-matches.ts';
import { PUBLIC_LISTS } from '../lobby/public-lists.ts';
import { seatHeld, takeSeat } from '../lobby/substitution.ts';
import { entrySchema, serializeEntrant } from '../record/entrants.ts';
import {
  masterHasNoSeat,
  matchFull,
  matchNotFound,
  matchOver,
  matchStalled,
  matchStarted,
  notHost,
  notSeated,
  tooFewPlayers,
  turnHeld,
  VISIT_ERRORS,
} from '../record/problems.ts';
import { newMatchSchema, requireGame, settingsOf } from '../record/settings.ts';
import { matchViewSchema } from '../views/match-schema.ts';
import { presentMatch, showMatch } from '../views/present.ts';

const create = endpoint({
  method: 'post',
  path: '/v1/matches',
  operationId: 'createMatch',
  tag: 'Lobby',
  summary: 'Create a match',
  description:
    'You take seat 0, unless you are its game master. The match starts when it is full, and an anonymous one then shuffles its seats.',
  auth: 'required',
  body: newMatchSchema,
  example: { game: 'battle-royale', seats: 4, bots: 2, turnSeconds: 60 },
  status: 201,
  errors: [tooManyMatches, muted],
  reply: matchViewSchema,
  async handle(call) {
    const { services, body, id, player } = call;
    const settings = settingsOf(services.games, body);
    if (settings.title) refuseIfMuted(services, player);
    const entrants = { [player.id]: serializeEntrant(requireGame(services.games, body.game), { entry: body.entry }) };
    const playerIds = settings.gameMaster ? [] : [player.id];
    return showMatch(
      call,
      await createMatch(services, { id, hostId: player.id, playerIds, entrants, settings, seed: body.seed }),
    );
  },
});

const list = endpoint({
  method: 'get',
  path: '/v1/matches',
  operationId: 'listLobby',
  tag: 'Lobby',
  summary: 'List the public matches that have a free seat, or are in play, newest first',
  auth: 'optional',
  query: pageQuery.extend({
    game: z.string().optional(),
    status: z
      .enum(['waiting', 'active', 'vacant'])
      .optional()
      .describe(
        'By default `waiting`. `active` includes paused matches, and `vacant` is those of them with a seat on offer',
      ),
  }),
  reply: pageSchema(matchViewSchema),
  handle(call) {
    const { services, query, player } = call;
    const game = query.game ? requireGame(services.games, query.game).id : undefined;
    const { name, rows, at } = PUBLIC_LISTS[query.status ?? 'waiting'];
    const reader = { game, playerId: player?.id };
    return pageOf(services, query, {
      name,
      rows: (after) => rows(services, after, reader),
      positionOf: ({ listKey }) => listKey,
      async present(row) {
        const snapshot = await at(services, row, reader);
        return snapshot && presentMatch(call, snapshot);
      },
    });
  },
});

const byCode = endpoint({
  method: 'get',
  path: '/v1/join-codes/{code}',
  operationId: 'getJoinCode',
  tag: 'Lobby',
  summary: 'Find the lobby that has a join code',
  description: 'Read the match or join it with the `inviteCode`. Wrong codes have a rate limit.',
  auth: 'none',
  params: z.strictObject({ code: joinCodeSchema }),
  reply: z.object({ matchId: z.string(), inviteCode: z.string() }).meta({ id: 'JoinCode' }),
  errors: [joinCodeNotFound],
  async handle(call) {
    const { id, inviteCode } = await findByJoinCode(call.services, call.params.code, callerNetwork(call));
    return { matchId: id, inviteCode };
  },
});

const inLobby = { method: 'post', tag: 'Lobby', auth: 'required', params: idParams, reply: matchViewSchema } as const;

const join = endpoint({
  ...inLobby,
  path: '/v1/matches/{id}/join',
  operationId: 'joinMatch',
  summary: 'Take a seat',
  description:
    'In a match that has started, you take a vacant seat as its substitute. Joining again changes nothing, unless it brings another entry, which replaces yours until the start.',
  body: z.strictObject({
    inviteCode: inviteCodeSchema,
    entry: entrySchema,
    seat: seatSchema.nullish().describe('A vacant seat, in a match that has started. By default, any'),
  }),
  example: {},
  errors: [
    ...VISIT_ERRORS,
    unreliable,
    playerBlocked,
    tooManyMatches,
    matchFull,
    matchStarted,
    matchOver,
    matchStalled,
    turnHeld,
    seatHeld,
    masterHasNoSeat,
  ],
  handle: async (call) => presentMatch(call, await takeSeat(call.services, call.params.id, call.player.id, call.body)),
});

const withdraw = endpoint({
  ...inLobby,
  method: 'delete',
  path: '/v1/matches/{id}/entry',
  operationId: 'withdrawEntry',
  summary: 'Take back your entry before the start',
  description: 'You keep your seat, and bring nothing. If you have no entry, nothing changes.',
  errors: [matchNotFound, notSeated, matchStarted, matchOver],
  handle: async (call) => showMatch(call, await withdrawEntry(call.services, call.params.id, call.player.id)),
});

const leave = endpoint({
  ...inLobby,
  path: '/v1/matches/{id}/leave',
  operationId: 'leaveMatch',
  summary: 'Give up your seat before the start',
  description:
    'Later seats move up. If the host leaves, the next player is host; the last to leave cancels the match, as does a game master.',
  errors: [...VISIT_ERRORS, matchStarted],
  handle: async (call) => showMatch(call, await leaveMatch(call.services, call.params.id, call.player.id)),
});

const kick = endpoint({
  ...inLobby,
  path: '/v1/matches/{id}/kick',
  operationId: 'kickPlayer',
  summary: 'Remove a player before the start',
  description:
    'They cannot join again, and the match gets a new invite code and join code in place of those that they know. It also works on someone who has just left. They are named by the id that the match shows, since seats may change while the request travels.',
  body: z.strictObject({ playerId: z.string().max(100) }),
  example: { playerId: 'Zq3n0cW1t8kVbJ5yHd7RxA' },
  errors: [matchNotFound, notHost, matchStarted, matchOver],
  handle: async (call) =>
    showMatch(call, await kickPlayer(call.services, call.params.id, call.player.id, call.body.playerId)),
});

const start = endpoint({
  ...inLobby,
  path: '/v1/matches/{id}/start',
  operationId: 'startMatch',
  summary: 'Start before every seat is taken',
  description: 'The empty seats go, so `seats` shrinks.',
  errors: [matchNotFound, notHost, tooFewPlayers, matchOver],
  handle: async (call) => showMatch(call, await startEarly(call.services, call.params.id, call.player.id)),
});

const cancel = endpoint({
  ...inLobby,
  path: '/v1/matches/{id}/cancel',
  operationId: 'cancelMatch',
  summary: 'Cancel a match before the start',
  description: 'One that started with empty seats can be cancelled until the last of them is taken.',
  errors: [matchNotFound, notHost, matchStarted],
  handle: async (call) => presentMatch(call, await cancelMatch(call.services, call.params.id, call.player.id)),
});

export const lobbyRoutes = [create, list, byCode, join, withdraw, leave, kick, start, cancel];
