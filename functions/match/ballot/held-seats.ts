import { invitationsFor, type Visitor } from '../record/invitations.ts';
import { hasHost, type Invitation, NOBODY } from '../record/match.ts';
import { vacantSeats, waitsForPlayers } from './ballot.ts';
import type { Snapshot } from './snapshot.ts';

/** Whether the match waits for its first players: in its lobby, or with the seats that `startNow` left empty. */
export function isFilling({ match, ballot }: Snapshot): boolean {
  return match.phase === 'waiting' || waitsForPlayers(ballot);
}

/** The seats that a newcomer could take, held or not. While a match fills, only the empty ones count. */
export function freeSeatsIn({ match, ballot }: Snapshot): number {
  if (!ballot) return match.phase === 'waiting' ? match.seats - match.bots - match.playerIds.length : 0;
  return vacantSeats(ballot).filter((seat) => !waitsForPlayers(ballot) || match.playerIds[seat] === NOBODY).length;
}

/**
 * Whether an invitation holds a seat. If one did in play, or with no host to withdraw it, a player could keep everyone
 * out by inviting someone who never comes. And after an anonymous start, the end of a hold would show who took a seat.
 */
export function holdsSeats(snapshot: Snapshot): boolean {
  const { match, ballot } = snapshot;
  return isFilling(snapshot) && hasHost(match) && !(ballot && match.anonymous);
}

export function heldSeatsIn(snapshot: Snapshot): number {
  return holdsSeats(snapshot) ? (snapshot.match.invitations?.length ?? 0) : 0;
}

export function hasUnheldSeat(snapshot: Snapshot): boolean {
  return freeSeatsIn(snapshot) > heldSeatsIn(snapshot);
}

/** A match keeps its invitations when it is cancelled, but they stand only while it has a seat. */
export function standingInvitationsIn(snapshot: Snapshot): Invitation[] {
  return freeSeatsIn(snapshot) > 0 ? (snapshot.match.invitations ?? []) : [];
}

export function isInvited(snapshot: Snapshot, visitor: Visitor): boolean {
  return invitationsFor(snapshot.match, visitor).length > 0 && freeSeatsIn(snapshot) > 0;
}
