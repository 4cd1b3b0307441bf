import { problemKind } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { isOver } from '../ballot/ballot.ts';
import { hasLeft } from '../ballot/current-match.ts';
import { freeSeatsIn, hasUnheldSeat, holdsSeats } from '../ballot/held-seats.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { changeBallot } from '../play/settle.ts';
import { hasTakenPart } from '../record/current.ts';
import { invitationsExcept } from '../record/invitations.ts';
import { findMatch, hasHost, type Invitation, type Match, requireParticipant } from '../record/match.ts';
import { matchFull, matchOver, matchStarted, notHost, notPlaying } from '../record/problems.ts';
import { inboxEntryOf, standingInvitation } from './inbox.ts';
import { changeLobby } from './lobby-store.ts';

export const alreadyJoined = problemKind(409, 'already-joined', 'That player is in this match already.');

/** Invitations that hold no seat have no natural limit, and a ballot must stay small. Older ones lapse. */
const MAX_UNHELD_INVITATIONS = 10;

/** Changes a match's invitations, in the item that has them. `change` returns the same list if nothing is to change. */
async function changeInvitations(
  services: Services,
  found: Match,
  change: (snapshot: Snapshot) => Invitation[] | undefined,
): Promise<Snapshot> {
  function changeInLobby(match: Match): Match {
    if (match.phase === 'started') return match;
    const invitations = change({ match });
    return match.phase === 'cancelled' || invitations === match.invitations ? match : { ...match, invitations };
  }
  const match = await changeLobby(services, found, changeInLobby);
  if (match.phase !== 'started') return { match };
  return changeBallot(services, match, (snapshot) => {
    const invitations = change(snapshot);
    return invitations === snapshot.match.invitations ? snapshot.ballot : { ...snapshot.ballot, invitations };
  });
}

/**
 * The standing invitation to the same player, or to the same address. In an anonymous match only the sender's own
 * counts, since another's would show who has been asked.
 */
export function sameInvitation(match: Match, { from, playerId, mailbox }: Invitation): Invitation | undefined {
  return match.invitations?.find(
    (other) =>
      other.mailbox === mailbox &&
      (mailbox ?? other.playerId === playerId) &&
      (other.from === from || !match.anonymous),
  );
}

/** Throws unless the match can take this invitation. Any player may send one, since they could share the invite code. */
export function requireRoomFor(snapshot: Snapshot, invitation: Invitation): void {
  const { match, ballot } = snapshot;
  requireParticipant(match, invitation.from);
  if (match.phase === 'cancelled' || (ballot && isOver(ballot))) throw matchOver();
  if (freeSeatsIn(snapshot) === 0)
    throw matchStarted('The match has started and no seat is vacant, so nobody can join it.');
  if (hasLeft(snapshot, invitation.from)) throw notPlaying();
  if (!hasUnheldSeat(snapshot) && !sameInvitation(match, invitation))
    throw matchFull('Each free seat is held for someone who is invited. Withdraw an invitation first.');
}

/** Throws if its player has had a part. Not for one by mail, or in an anonymous match: that would show who is there. */
export function requireNewcomer(match: Match, { playerId, mailbox }: Invitation): void {
  if (mailbox === undefined && !match.anonymous && hasTakenPart(match, playerId))
    throw alreadyJoined('That player has or has had a part in this match.');
}

/** Returns the invitation as it stands, which is an earlier one if they were invited already. */
export async function addInvitation(
  services: Services,
  found: Match,
  invitation: Invitation,
): Promise<{ snapshot: Snapshot; standing: Invitation }> {
  let standing = invitation;
  const snapshot = await changeInvitations(services, found, (before) => {
    const { invitations = [] } = before.match;
    requireRoomFor(before, invitation);
    requireNewcomer(before.match, invitation);
    standing = sameInvitation(before.match, invitation) ?? invitation;
    if (invitations.includes(standing)) return invitations;
    return [...invitations, invitation].slice(holdsSeats(before) ? 0 : -MAX_UNHELD_INVITATIONS);
  });
  return { snapshot, standing };
}

/**
 * Ties a mailed invitation to the account of its address, which then finds it in its list, and needs no ticket for the
 * seat. Idempotent.
 */
export async function assignInvitation(
  services: Services,
  { matchId, invitationId }: { matchId: string; invitationId: string },
  playerId: string,
): Promise<void> {
  const found = await findMatch(services, matchId);
  if (!found) return;
  const snapshot = await changeInvitations(services, found, ({ match: { invitations } }) => {
    const unassigned = invitations?.find((each) => each.id === invitationId && each.playerId === undefined);
    return unassigned ? invitations?.map((each) => (each === unassigned ? { ...each, playerId } : each)) : invitations;
  });
  const invitation = standingInvitation(snapshot, invitationId);
  if (invitation?.playerId === playerId) await services.table.create(inboxEntryOf(snapshot, invitation, playerId));
}

/** Frees its seat. Idempotent. */
export function endInvitation(services: Services, found: Match, invitationId: string): Promise<Snapshot> {
  return changeInvitations(services, found, ({ match }) =>
    invitationsExcept(match.invitations, ({ id }) => id === invitationId),
  );
}

/** Like `endInvitation`, for its sender or the host. */
export function withdrawInvitation(
  services: Services,
  found: Match,
  playerId: string,
  invitationId: string,
): Promise<Snapshot> {
  return changeInvitations(services, found, ({ match }) => {
    requireParticipant(match, playerId);
    const sender = match.invitations?.find(({ id }) => id === invitationId)?.from ?? playerId;
    if (sender !== playerId && !(hasHost(match) && match.hostId === playerId))
      throw notHost('Only the host or its sender may withdraw an invitation. Ask them to.');
    return invitationsExcept(match.invitations, ({ id }) => id === invitationId);
  });
}
