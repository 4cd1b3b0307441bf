import type { Needs } from '../../platform/services.ts';
import { requireReliability } from '../../players/reliability.ts';
import { hasUnheldSeat } from '../ballot/held-seats.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { invitationsFor, type Visitor } from '../record/invitations.ts';
import { hasHost, type Match } from '../record/match.ts';
import { matchFull } from '../record/problems.ts';
import { blockRefusal } from './blocks.ts';

export type Newcomer = Visitor & { playerId: string };

/** Throws if every seat that the newcomer could take is held for someone else. */
export function requireUnheldSeat(snapshot: Snapshot, newcomer: Newcomer): void {
  if (!hasUnheldSeat(snapshot) && invitationsFor(snapshot.match, newcomer).length === 0)
    throw matchFull('The seats that are left are held for invited players.');
}

/** Throws if a block or the match's `minReliability` keeps the newcomer out. */
export async function requireWelcome(
  services: Needs<'table' | 'ttlCache'>,
  match: Match,
  newcomer: Newcomer,
): Promise<void> {
  const { playerId } = newcomer;
  // This comes first, or a blocked player could tell the block from the refusal that others get.
  if (match.minReliability && !isVouchedFor(match, newcomer))
    await requireReliability(services, playerId, match.minReliability);
  const refusal = await blockRefusal(services, match, playerId);
  if (refusal) throw refusal;
}

/** The host may invite anyone, and a rematch is for the people who played. */
function isVouchedFor(match: Match, newcomer: Newcomer): boolean {
  if (match.reservedFor?.includes(newcomer.playerId)) return true;
  return hasHost(match) && invitationsFor(match, newcomer).some(({ from }) => from === match.hostId);
}
