import { hasTakenPart } from './current.ts';
import { invitationsFor, isInviteCode, type Visitor } from './invitations.ts';
import type { Match } from './match.ts';
import { inviteRequired, kickedOut } from './problems.ts';

/** A public match is open to all. A private one admits all who have taken part or are invited, and its invite code. */
export function admit(match: Match, visitor: Visitor): Match {
  return match.visibility === 'public' ? match : admitInvited(match, visitor);
}

/** Anyone may watch a public rematch, but only its earlier players may join it uninvited. */
export function admitToSeat(match: Match, visitor: Visitor): Match {
  return match.reservedFor ? admitInvited(match, visitor) : admit(match, visitor);
}

function admitInvited(match: Match, { playerId, inviteCode }: Visitor): Match {
  if (hasTakenPart(match, playerId)) return match;
  if (match.kicked.some((id) => id === playerId)) throw kickedOut();
  if (match.reservedFor?.some((id) => id === playerId)) return match;
  if (invitationsFor(match, { playerId, inviteCode }).length > 0) return match;
  if (inviteCode === undefined) throw inviteRequired();
  if (isInviteCode(match, inviteCode)) return match;
  throw inviteRequired(
    'That invite code is wrong, or was replaced when someone was removed. Ask a player for the new one.',
  );
}
