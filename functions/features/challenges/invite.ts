import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { blockedBy, playerBlocked } from '../../match/lobby/blocks.ts';
import { type InboxEntry, inboxEntryOf } from '../../match/lobby/inbox.ts';
import { addInvitation, requireNewcomer, requireRoomFor, sameInvitation } from '../../match/lobby/invitations.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { type Invitation, loadMatch } from '../../match/record/match.ts';
import { idFrom, newId } from '../../platform/ids.ts';
import { invalidField } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { loadPlayer } from '../../players/players.ts';
import { allowUnconfirmedMail, type MailRequest, requireMail } from '../notifications/channels/mail-requests.ts';
import { mailboxId } from '../notifications/channels/mailboxes.ts';
import { confirmedChannelsOf } from '../notifications/channels/registration.ts';
import { enqueueDelivery, type MailedInvitation } from '../notifications/deliveries/deliveries.ts';
import { keepAddress } from './addresses.ts';
import { wasDeclined } from './decline.ts';

// The seat is held first, and its player is told afterwards. If the process dies in between, the sender has had no
// answer, and a repeat of the request finds the invitation and finishes the work, unless it has been declined.

interface Invited {
  snapshot: Snapshot;
  standing: Invitation;
}

/** It does the same and answers the same if the player has blocked the sender, or is banned. */
export async function challenge(
  services: Services,
  { id, matchId, from, playerId }: { id: string; matchId: string; from: string; playerId: string },
): Promise<Invited> {
  const found = await loadMatch(services, matchId);
  const before = await snapshotOf(services, found);
  const invitation: Invitation = { id, from, at: services.clock.now(), playerId };
  if (await wasDeclined(services, found, id)) return { snapshot: before, standing: invitation };
  requireRoomFor(before, invitation);
  await requireInvitable(services, before, from, playerId);
  requireNewcomer(before.match, invitation);
  if (!sameInvitation(before.match, invitation)) {
    await consumeRateLimit(services, 'challengesPerOpponentPerHour', `${from} ${playerId}`);
    await consumeRateLimit(services, 'challengesPerHour', from);
  }
  const invited = await addInvitation(services, found, invitation);
  const entry: InboxEntry = {
    ...inboxEntryOf(invited.snapshot, invited.standing, playerId),
    isSilenced: (await blockedBy(services, playerId)).has(from) || undefined,
    dueAt: services.clock.now(),
  };
  await services.table.create(entry);
  await wakeIfSoon(services, entry, { isUrgent: true });
  return invited;
}

async function requireInvitable(
  services: Services,
  { match }: Snapshot,
  from: string,
  playerId: string,
): Promise<void> {
  if (playerId === from) throw invalidField('playerId', 'Expected the id of another player');
  await loadPlayer(services, playerId);
  if ((await blockedBy(services, from)).has(playerId))
    throw playerBlocked('You have blocked this player. Unblock them first.');
  // A refusal would show who is in an anonymous match.
  if (!match.anonymous && match.kicked.includes(playerId))
    throw invalidField('playerId', 'Expected a player whom the host has not removed');
}

/** Inviting an address again sends another mail, for the same seat. */
export async function inviteByMail(services: Services, request: MailRequest, mail: MailedInvitation): Promise<Invited> {
  const { matchId, from, address } = mail;
  requireMail(services.config);
  const found = await loadMatch(services, matchId);
  const invitation: Invitation = {
    id: request.id,
    from,
    at: services.clock.now(),
    mailbox: idFrom(found.seed, address),
    ticket: newId(),
  };
  const before = await snapshotOf(services, found);
  if (await wasDeclined(services, found, invitation.id)) return { snapshot: before, standing: invitation };
  requireRoomFor(before, invitation);
  await consumeRateLimit(services, 'invitationsPerDay', from);
  await allowUnconfirmedMail(services, request, address, 'invitationsPerMailboxPerDay');
  // The address's player can then take the seat without the mail's link.
  const [channel] = await confirmedChannelsOf(services, mailboxId(address));
  const invited = await addInvitation(services, found, { ...invitation, playerId: channel?.playerId });
  const invitationId = invited.standing.id;
  await keepAddress(services, invitationId, address);
  await enqueueDelivery(services, request.id, { kind: 'invitation', invitation: { ...mail, invitationId } });
  return invited;
}
