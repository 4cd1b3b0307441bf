import { isSameSecret } from '../../platform/ids.ts';
import { type Match, seatOf } from './match.ts';
import { inviteRequired } from './problems.ts';

/** Who is asking. Both are absent for an anonymous spectator. */
export interface Visitor {
  playerId?: string;
  inviteCode?: string;
}

/** A public match is open to all; a private one needs a seat or its invite code. */
export function admit(match: Match, visitor: Visitor): Match {
  return match.visibility === 'public' ? match : admitInvited(match, visitor);
}

/** Anyone may watch a public rematch, but its seats are not for strangers. */
export function admitToSeat(match: Match, visitor: Visitor): Match {
  return match.reservedFor ? admitInvited(match, visitor) : admit(match, visitor);
}

function admitInvited(match: Match, { playerId, inviteCode }: Visitor): Match {
  if (seatOf(match, playerId) !== null || match.reservedFor?.some((id) => id === playerId)) return match;
  if (inviteCode === undefined) throw inviteRequired();
  if (!isSameSecret(inviteCode, match.inviteCode))
    throw inviteRequired('That is not the invite code of this match. Ask a player for it.');
  return match;
}
