import { z } from 'zod';
import { callerNetwork, endpoint } from '../../http/endpoint.ts';
import { pageOf } from '../../http/paging.ts';
import { idParams, inviteCodeSchema, pageQuery, pageSchema, text } from '../../http/schemas.ts';
import { standingInvitationsIn } from '../../match/ballot/held-seats.ts';
import { playerBlocked } from '../../match/lobby/blocks.ts';
import { INBOX_PREFIX, inboxOf } from '../../match/lobby/inbox.ts';
import { alreadyJoined, withdrawInvitation } from '../../match/lobby/invitations.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { loadMatch, requireParticipant } from '../../match/record/match.ts';
import {
  matchFull,
  matchNotFound,
  matchOver,
  matchStarted,
  notHost,
  notPlaying,
  notSeated,
} from '../../match/record/problems.ts';
import { timeZoneSchema } from '../../match/record/schedule.ts';
import { matchViewSchema } from '../../match/views/match-schema.ts';
import { presentMatch } from '../../match/views/present.ts';
import { ignoring, invalidField, unknownVersion } from '../../platform/problem.ts';
import { localeSchema } from '../../players/locale.ts';
import { muted, refuseIfMuted } from '../../players/mutes.ts';
import { MAX_NAME_LENGTH, playerNotFound } from '../../players/players.ts';
import { mailOff } from '../notifications/channels/mail-requests.ts';
import { addressSchema } from '../notifications/channels/mailboxes.ts';
import { decline } from './decline.ts';
import { challenge, inviteByMail } from './invite.ts';
import { openEntry } from './received.ts';
import { invitationSchema, presentInvitation } from './view.ts';

const ofMatch = { path: '/v1/matches/{id}/invitations', tag: 'Lobby', auth: 'required', params: idParams } as const;

const invite = endpoint({
  ...ofMatch,
  method: 'post',
  // Generated clients name their method after this.
  operationId: 'inviteByMail',
  summary: 'Invite a player by id, or anyone by mail, and hold a seat for them',
  description:
    "Send `playerId` or `address`. A player or the game master may invite, to a lobby or to a vacant seat. A player gets the notice `match.invited`. A mail's link signs its reader in to play, with a new account if the address has none. The answer does not show whether they have blocked you, nor whether an address has an account or has unsubscribed. Inviting someone again gives the same invitation.",
  body: z.strictObject({
    playerId: z.string().trim().max(100).optional(),
    address: addressSchema.optional(),
    name: text(MAX_NAME_LENGTH).optional().describe('With `address`: proposed for a new account'),
    timeZone: timeZoneSchema.optional().describe('With `address`: for a new account'),
    locale: localeSchema
      .optional()
      .describe('With `address`: for a new account, and for this mail unless its reader has a locale'),
  }),
  example: { playerId: 'Zq3n0cW1t8kVbJ5yHd7RxA' },
  status: 202,
  reply: invitationSchema,
  errors: [
    mailOff,
    muted,
    matchNotFound,
    playerNotFound,
    notSeated,
    notPlaying,
    playerBlocked,
    alreadyJoined,
    matchFull,
    matchStarted,
    matchOver,
  ],
  async handle(call) {
    const { services, id, params, player } = call;
    const { playerId, address, ...profile } = call.body;
    if (profile.name !== undefined) refuseIfMuted(services, player);
    const sender = { matchId: params.id, from: player.id };
    if (playerId !== undefined) {
      const [extra] = Object.keys(call.body).filter((field) => field !== 'playerId');
      if (extra) throw invalidField(extra, 'Expected none beside playerId');
      const { snapshot, standing } = await challenge(services, { id, ...sender, playerId });
      return presentInvitation(services, snapshot, standing, player.id);
    }
    if (address === undefined) throw invalidField('address', 'Expected an address, or a playerId');
    const request = { id, network: callerNetwork(call) };
    const { snapshot, standing } = await inviteByMail(services, request, { ...sender, ...profile, address });
    return { ...(await presentInvitation(services, snapshot, standing, player.id)), address };
  },
});

const sent = endpoint({
  ...ofMatch,
  method: 'get',
  operationId: 'listInvitations',
  summary: "List a match's invitations that are not answered yet, oldest first",
  reply: z.object({ items: z.array(invitationSchema) }),
  errors: [matchNotFound, notSeated],
  async handle({ services, params, player }) {
    const snapshot = await snapshotOf(services, await loadMatch(services, params.id));
    requireParticipant(snapshot.match, player.id);
    const standing = standingInvitationsIn(snapshot);
    return { items: await Promise.all(standing.map((each) => presentInvitation(services, snapshot, each, player.id))) };
  },
});

const withdraw = endpoint({
  ...ofMatch,
  method: 'delete',
  path: '/v1/matches/{id}/invitations/{invitationId}',
  operationId: 'withdrawInvitation',
  summary: 'Withdraw an invitation, and free its seat',
  description: 'The host or its sender may. If it has ended already, nothing changes.',
  params: idParams.extend({ invitationId: z.string() }),
  status: 204,
  errors: [matchNotFound, notSeated, notHost],
  async handle({ services, params, player }) {
    await withdrawInvitation(services, await loadMatch(services, params.id), player.id, params.invitationId);
  },
});

const refuse = endpoint({
  ...ofMatch,
  method: 'post',
  path: '/v1/matches/{id}/decline',
  operationId: 'declineInvitation',
  summary: 'Decline an invitation, which frees its seat and tells the host',
  description: 'If you have none, nothing changes. The code of a mailed invitation declines it with no token.',
  auth: 'optional',
  body: z.strictObject({ inviteCode: inviteCodeSchema.describe("From a mailed invitation's link") }),
  example: {},
  status: 204,
  errors: [matchNotFound, alreadyJoined],
  async handle({ services, params, player, body: { inviteCode } }) {
    if (!player && !inviteCode) throw invalidField('inviteCode', 'Expected the code of an invitation, or a token');
    await decline(services, params.id, { playerId: player?.id, inviteCode });
  },
});

const received = endpoint({
  method: 'get',
  path: '/v1/me/invitations',
  operationId: 'listMyInvitations',
  tag: 'Lobby',
  summary: 'List the invitations that wait for your answer, newest first',
  description: 'Join the match to accept one. You need no invite code.',
  auth: 'required',
  query: pageQuery,
  reply: pageSchema(invitationSchema.extend({ match: matchViewSchema }).meta({ id: 'ReceivedInvitation' })),
  handle(call) {
    const { services, player, query } = call;
    return pageOf(services, query, {
      name: 'invitations',
      rows: (after) => inboxOf(services, player.id, { after, pageSize: query.limit + 1 }),
      positionOf: ({ sk }) => sk,
      positions: new RegExp(`^${INBOX_PREFIX}`),
      async present(entry) {
        const open = await openEntry(services, entry).catch(ignoring(unknownVersion));
        if (!open) return undefined;
        const invitation = await presentInvitation(services, open.snapshot, open.invitation, player.id);
        return { ...invitation, match: await presentMatch(call, open.snapshot, { summary: true }) };
      },
    });
  },
});

export const challengeRoutes = [invite, sent, withdraw, refuse, received];
