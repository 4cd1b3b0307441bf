import { SECOND } from '../../platform/clock.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { findPlayer, playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { isFilling, standingInvitationsIn } from '../ballot/held-seats.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { hasTakenPart } from '../record/current.ts';
import type { Invitation } from '../record/match.ts';
import { blockRefusal } from './blocks.ts';

/** Links a player to an invitation that names them. The match decides whether it still stands. */
export interface InboxEntry extends Item {
  matchId: string;
  invitationId: string;
  /** The player had blocked its sender. It is stored all the same, so that the sender's request takes no less work. */
  isSilenced?: true;
}

export const INBOX_PREFIX = 'invitation#';

/** The entry for an invitation that names a player. An offer of a seat in play has no end of its own. */
export function inboxEntryOf(snapshot: Snapshot, { id, at }: Invitation, playerId: string): InboxEntry {
  const { match } = snapshot;
  return {
    pk: playerPartition(playerId),
    sk: `${INBOX_PREFIX}${sortable(at)}#${id}`,
    matchId: match.id,
    invitationId: id,
    ttl: isFilling(snapshot) ? Math.ceil(match.expiresAt / SECOND) : undefined,
  };
}

/** Newest first. */
export function inboxOf({ table }: Needs<'table'>, playerId: string, range: Range = {}): AsyncGenerator<InboxEntry> {
  return table.items<InboxEntry>(playerPartition(playerId), INBOX_PREFIX, { ...range, descending: true });
}

/** Undefined once it is answered or withdrawn, or the match has no seat left. */
export function standingInvitation(snapshot: Snapshot, invitationId: string): Invitation | undefined {
  return standingInvitationsIn(snapshot).find(({ id }) => id === invitationId);
}

/** Whether to tell a player of a standing invitation. They hear nothing of one that they could not accept. */
export async function isShownToInvitee(
  services: Needs<'table' | 'ttlCache'>,
  { match }: Snapshot,
  { from }: Invitation,
  playerId: string,
): Promise<boolean> {
  if (hasTakenPart(match, playerId) || match.kicked.includes(playerId)) return false;
  const sender = await findPlayer(services, from);
  return sender !== undefined && !sender.ban && !(await blockRefusal(services, match, playerId));
}
