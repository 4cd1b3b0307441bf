import { vacantSeats } from '../../../match/ballot/ballot.ts';
import { peekAt } from '../../../match/ballot/current-match.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { loadMatch, requireParticipant } from '../../../match/record/match.ts';
import { matchOver, matchStarted } from '../../../match/record/problems.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import type { Services } from '../../../platform/services.ts';
import { enqueueDelivery, type Invitation } from '../deliveries/deliveries.ts';
import { allowUnconfirmedMail, type MailRequest, requireMail } from './mail-requests.ts';

export function hasSeatToOffer({ match, ballot }: Snapshot): boolean {
  return ballot ? vacantSeats(ballot).length > 0 : match.phase === 'waiting';
}

/** Any player may invite, as may the master, since they could share the invite code anyway. It reserves no seat. */
export async function invite(services: Services, request: MailRequest, invitation: Invitation): Promise<void> {
  const { matchId, from, address } = invitation;
  requireMail(services.config);
  const snapshot = await peekAt(services, await loadMatch(services, matchId));
  requireParticipant(snapshot.match, from);
  if (snapshot.match.phase === 'cancelled') throw matchOver();
  if (!hasSeatToOffer(snapshot))
    throw matchStarted('The match has started and no seat is vacant, so nobody can join it.');
  await consumeRateLimit(services, 'invitationsPerDay', from);
  await allowUnconfirmedMail(services, request, address, 'invitationsPerMailboxPerDay');
  await enqueueDelivery(services, request.id, { kind: 'invitation', invitation });
}
