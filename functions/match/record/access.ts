import { isSameSecret } from '../../platform/ids.ts';
import { hasTakenPart } from './current.ts';
import type { Match } from './match.ts';
import { inviteRequired, kickedOut } from './problems.ts';

/** Who is asking. Both fields are absent for an anonymous spectator. */
export interface Visitor {
  playerId?: string;
  inviteCode?: string;
}

/** A public match is open to all. A private one admits its master, all who have had a seat, and its invite code. */
export function admit(match: Match, visitor: Visitor): Match {
  return match.visibility === 'public' ? match : admitInvited(match, visitor);
}

/** Anyone may watch a public rematch, but only the earlier players and those with the invite code may join it. */
export function admitToSeat(match: Match, visitor: Visitor): Match {
  return match.reservedFor ? admitInvited(match, visitor) : admit(match, visitor);
}

function admitInvited(match: Match, { playerId, inviteCode }: Visitor): Match {
  if (hasTakenPart(match, playerId)) return match;
  if (match.kicked.some((id) => id === playerId)) throw kickedOut();
  if (match.reservedFor?.some((id) => id === playerId)) return match;
  if (inviteCode === undefined) throw inviteRequired();
  if (isSameSecret(inviteCode, match.inviteCode)) return match;
  throw inviteRequired(
    'That invite code is wrong, or was replaced when someone was removed. Ask a player for the new one.',
  );
}
