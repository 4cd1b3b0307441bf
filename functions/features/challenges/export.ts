import { standingInvitationsIn } from '../../match/ballot/held-seats.ts';
import { knownMatchesOf, storedMatch } from '../../match/export/known-matches.ts';
import { INBOX_PREFIX, inboxOf, isShownToInvitee, standingInvitation } from '../../match/lobby/inbox.ts';
import { isParticipant } from '../../match/record/match.ts';
import { exportList, type FeatureExport } from '../../platform/export-parts.ts';
import { invitationSchema, presentInvitation } from './view.ts';

// Only the invitations that still stand, and as the routes show them.

const received = exportList({
  name: 'invitationsReceived',
  kinds: ['invitation'],
  schema: invitationSchema,
  async *steps(services, playerId, after) {
    for await (const entry of inboxOf(services, playerId, { after: after && INBOX_PREFIX + after })) {
      const snapshot = entry.isSilenced ? undefined : await storedMatch(services, entry.matchId);
      const invitation = snapshot && standingInvitation(snapshot, entry.invitationId);
      if (!invitation || !(await isShownToInvitee(services, snapshot, invitation, playerId))) continue;
      const shown = await presentInvitation(services, snapshot, invitation, playerId);
      yield { position: entry.sk.slice(INBOX_PREFIX.length), entries: [shown] };
    }
  },
});

const sent = exportList({
  name: 'invitationsSent',
  kinds: ['invitee'],
  schema: invitationSchema,
  async *steps(services, playerId, after) {
    for await (const { position, snapshot } of knownMatchesOf(services, playerId, { after, open: true })) {
      const standing = isParticipant(snapshot.match, playerId) ? standingInvitationsIn(snapshot) : [];
      const own = standing.filter(({ from }) => from === playerId);
      const entries = await Promise.all(own.map((each) => presentInvitation(services, snapshot, each, playerId)));
      yield { position, entries };
    }
  },
});

export const challengesExport: FeatureExport = {
  parts: [received, sent],
  leftOut: { refusal: 'A job that tells the host of a declined invitation, and then keeps only its id for a day.' },
};
