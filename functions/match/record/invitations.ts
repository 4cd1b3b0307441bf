import { isSameSecret } from '../../platform/ids.ts';
import { type Invitation, isMaster, type Match } from './match.ts';

/** Who is asking. Both fields are absent for an anonymous spectator. */
export interface Visitor {
  playerId?: string;
  inviteCode?: string;
}

// The code in a mailed invitation is the match's invite code, followed by a ticket. The first part admits its bearer as
// any invite code does, and the ticket claims the seat that is held.

export function inviteCodeOf({ inviteCode }: Match, { ticket = '' }: Invitation): string {
  return inviteCode + ticket;
}

export function isInviteCode({ inviteCode }: Match, given: string): boolean {
  const hasTicket = given.length === 2 * inviteCode.length;
  return isSameSecret(hasTicket ? given.slice(0, inviteCode.length) : given, inviteCode);
}

/** The invitations that name the visitor, or whose ticket they bring. */
export function invitationsFor(match: Match, { playerId, inviteCode }: Visitor): Invitation[] {
  const ticket = inviteCode?.slice(match.inviteCode.length);
  return (match.invitations ?? []).filter(
    (invitation) =>
      (playerId !== undefined && invitation.playerId === playerId) ||
      (ticket && invitation.ticket && isSameSecret(ticket, invitation.ticket)),
  );
}

/** Undefined if none is left, so that the item that holds them stays small. */
export function invitationsExcept(
  invitations: Invitation[] | undefined,
  isEnded: (invitation: Invitation) => boolean,
): Invitation[] | undefined {
  const left = invitations?.filter((invitation) => !isEnded(invitation));
  if (left?.length === invitations?.length) return invitations;
  return left?.length ? left : undefined;
}

/**
 * The ids of the two people, as far as the viewer may know them. Nobody learns which account has a mail address, and
 * only the sender learns from an invitation who may be in an anonymous match.
 */
export function partiesTo(
  match: Match,
  { from, playerId, mailbox }: Invitation,
  viewerId: string,
): { from: string | null; to: string | null } {
  const mayKnow = !match.anonymous || viewerId === from;
  return {
    from: mayKnow || isMaster(match, from) ? from : null,
    to: mailbox === undefined && (mayKnow || viewerId === playerId) ? (playerId ?? null) : null,
  };
}
