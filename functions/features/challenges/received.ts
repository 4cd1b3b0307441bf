import { peekAt } from '../../match/ballot/current-match.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { type InboxEntry, inboxOf, isShownToInvitee, standingInvitation } from '../../match/lobby/inbox.ts';
import { endInvitation } from '../../match/lobby/invitations.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { findMatch, type Invitation } from '../../match/record/match.ts';
import { rateLimited } from '../../platform/limits.ts';
import { ignoring } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import { playerIdOf } from '../../players/players.ts';
import { fanOut, noticeAt } from '../notifications/fan-out.ts';

// The invitations that a player has been sent.

export interface Received {
  snapshot: Snapshot;
  invitation: Invitation;
}

/** Undefined unless the player is to see it. An entry whose invitation has ended is deleted on the way. */
export async function openEntry(services: Services, entry: InboxEntry): Promise<Received | undefined> {
  if (entry.isSilenced) return undefined;
  const match = await findMatch(services, entry.matchId);
  const snapshot = match && (await snapshotOf(services, match));
  const invitation = snapshot && standingInvitation(snapshot, entry.invitationId);
  if (!invitation) return void (await services.table.delete(entry));
  const isShown = await isShownToInvitee(services, snapshot, invitation, playerIdOf(entry));
  return isShown ? { snapshot, invitation } : undefined;
}

/**
 * Sends `match.invited`. Past a limit the invitation is only listed, or strangers could use up the allowance that pays
 * for a player's notices of their turns.
 */
export async function announceInvitation(services: Services, entry: InboxEntry & Due): Promise<void> {
  const playerId = playerIdOf(entry);
  const received = await openEntry(services, entry);
  if (
    received &&
    (await consumeRateLimit(services, 'challengeNoticesPerHour', playerId).catch(ignoring(rateLimited)))
  ) {
    const { snapshot, invitation } = received;
    const notice = { ...noticeAt(snapshot, 'match.invited', invitation.at), invitation };
    await fanOut(services, snapshot, invitation.id, [playerId], async () => notice);
  }
  await services.table.clearDue(entry);
}

/** Frees the seats that are held for a deleted player. A mailed invitation stands, since it can make a new account. */
export async function eraseInvitations(services: Services, playerId: string): Promise<void> {
  for await (const { matchId, invitationId } of inboxOf(services, playerId)) {
    const match = await findMatch(services, matchId);
    const invitation = match && standingInvitation(await peekAt(services, match), invitationId);
    if (invitation && invitation.mailbox === undefined) await endInvitation(services, match, invitationId);
  }
}
