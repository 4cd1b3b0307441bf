import { standingInvitation } from '../../match/lobby/inbox.ts';
import { alreadyJoined, endInvitation } from '../../match/lobby/invitations.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { invitationsFor, type Visitor } from '../../match/record/invitations.ts';
import { findMatch, hasHost, type Invitation, loadMatch, matchIdOf, seatOf } from '../../match/record/match.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import type { Item, Key } from '../../store/store.ts';
import { shouldNotify } from '../notifications/deliveries/notices.ts';
import { fanOut, noticeAt } from '../notifications/fan-out.ts';

/** A lobby has no outbox. So a refusal is stored first, and stays due until its seat is free and the host is told. */
interface Refusal extends Item {
  invitation: Invitation;
}

function refusalKey({ pk }: Key, invitationId: string): Key {
  return { pk, sk: `refusal#${invitationId}` };
}

/** It knows for a day, which is as long as the request that made the invitation may be repeated under its key. */
export async function wasDeclined({ table }: Needs<'table'>, match: Key, invitationId: string): Promise<boolean> {
  return (await table.get(refusalKey(match, invitationId))) !== undefined;
}

/** Declining again, or with no invitation, changes nothing. */
export async function decline(services: Services, matchId: string, visitor: Visitor): Promise<void> {
  const found = await loadMatch(services, matchId);
  const snapshot = await snapshotOf(services, found);
  if (seatOf(snapshot.match, visitor.playerId) !== null)
    throw alreadyJoined('You have a seat in this match. Leave it, or resign.');
  for (const invitation of invitationsFor(snapshot.match, visitor)) {
    if (!standingInvitation(snapshot, invitation.id)) continue;
    const refusal: Refusal = { ...refusalKey(found, invitation.id), invitation, dueAt: services.clock.now() };
    await services.table.create(refusal);
    await endInvitation(services, found, invitation.id);
    await wakeIfSoon(services, refusal, { isUrgent: true });
  }
}

/** Tells the host and the sender. Idempotent. */
export async function announceRefusal(services: Services, refusal: Refusal & Due): Promise<void> {
  const { invitation, pk, sk, dueAt } = refusal;
  const found = await findMatch(services, matchIdOf(refusal));
  if (found) {
    const snapshot = await endInvitation(services, found, invitation.id);
    const notice = { ...noticeAt(snapshot, 'invitation.declined', dueAt), invitation };
    const audience = new Set([invitation.from, ...(hasHost(snapshot.match) ? [snapshot.match.hostId] : [])]);
    await fanOut(services, snapshot, sk, [...audience], async (playerId) =>
      (await shouldNotify(services, notice, snapshot, playerId)) ? notice : undefined,
    );
  }
  await services.table.put({ pk, sk, ttl: Math.ceil((services.clock.now() + DAY) / SECOND) }, []);
}
