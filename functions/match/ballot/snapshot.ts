import type { Seat, Talk } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import { findPlayer, type Member } from '../../players/players.ts';
import { aliasOf, DEPARTED_NAME } from '../record/aliases.ts';
import { missesOf } from '../record/current.ts';
import { isMaster, type Match, seatOf } from '../record/match.ts';
import { membersOf } from '../record/roster.ts';
import type { RulingEntry, Turn } from '../record/turns.ts';
import { type Ballot, isOver, isReady, waitsForPlayers } from './ballot.ts';

/** A match at one moment. Only a started match has a ballot. */
export interface Snapshot {
  /** With the players and the rules that it has at this moment. */
  match: Match;
  ballot?: Ballot;
  /** The latest resolved turn. Absent in a lobby, or if the set-up has stalled. */
  last?: Turn;
}

export interface StartedSnapshot extends Snapshot {
  ballot: Ballot;
}

export const STATUSES = ['waiting', 'active', 'paused', 'stalled', 'finished', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf({ match, ballot }: Snapshot): Status {
  if (!ballot) return match.phase === 'waiting' ? 'waiting' : 'cancelled';
  if (ballot.phase === 'finished') return 'finished';
  if (ballot.phase === 'aborted') return 'cancelled';
  if (ballot.stall) return 'stalled';
  return ballot.pause && !waitsForPlayers(ballot) ? 'paused' : 'active';
}

/** Whether the match is in its lobby or in play. */
export function isOpen({ match, ballot }: Snapshot): boolean {
  return ballot ? !isOver(ballot) : match.phase === 'waiting';
}

/** Whether the seat is still in the match, and has not resigned in this turn. */
export function isPlaying({ ballot, last }: StartedSnapshot, seat: Seat): boolean {
  return (last?.playing.includes(seat) ?? true) && !ballot.resigned?.includes(seat);
}

/** Whether a bot plays for this human until they move again. */
export function isAway(match: Match, last: Turn | undefined, seat: Seat): boolean {
  return match.onMissedLimit === 'bot' && missesOf(match, last, seat) >= (match.missedTurnLimit ?? Infinity);
}

/** Whether the player has a move to make, and has not said that they are ready. */
export function awaits({ match, ballot }: Snapshot, playerId: string): boolean {
  const seat = seatOf(match, playerId) ?? -1;
  return ballot?.phase === 'open' && seat in ballot.moves && !isReady(ballot, seat);
}

/** The match's rulings, oldest first. */
export function rulingsIn({ ballot, last }: Snapshot): RulingEntry[] {
  const pending = ballot?.rulings?.map(({ id }) => ({ id, turn: ballot.turn })) ?? [];
  return [...(last?.rulings ?? []), ...pending];
}

export function membersIn(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  { match, ballot }: Snapshot,
): Promise<(Member | null)[]> {
  return membersOf(services, match, ballot !== undefined && !isOver(ballot));
}

/** Finds any player, seated or not, with as few reads as possible. Undefined if their account is deleted. */
export async function findMember(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  snapshot: Snapshot,
  playerId: string,
): Promise<Member | undefined> {
  const seat = seatOf(snapshot.match, playerId);
  const isInPlay = seat !== null && snapshot.ballot !== undefined && !isOver(snapshot.ballot);
  return isInPlay ? ((await membersIn(services, snapshot))[seat] ?? undefined) : findPlayer(services, playerId);
}

/** Whether players know one another only by aliases. A cancelled match never reveals who they were. */
export function usesAliases({ match, ballot }: Snapshot): boolean {
  return match.anonymous === true && ballot?.phase !== 'finished';
}

/**
 * A player's id and name, as `viewerId` is allowed to see them. `member` is absent for a deleted account, which has no
 * name unless an alias hides that it has gone. `inLobby` is for what the player did before the start.
 */
export function identityFor(
  snapshot: Snapshot,
  viewerId: string | undefined,
  { id, member, inLobby }: { id: string; member?: Member | null; inLobby?: boolean },
): { id: string; name: string | null } {
  const { match, ballot } = snapshot;
  if (isMaster(match, id)) return { id, name: member?.name ?? null };
  if (usesAliases(snapshot) && id !== viewerId) return aliasOf(match, id, inLobby);
  if (!member) return { id, name: null };
  if (!match.hasRooms || !ballot || isOver(ballot)) return { id, name: member.name };
  // Names are fixed while the rules say who may talk. That is done only for the seated, so the others get none.
  return { id, name: seatOf(match, id) === null ? DEPARTED_NAME : (member.fixedNames?.[match.id] ?? member.name) };
}

/** Who may talk to whom now. Undefined if chat is unrestricted: in the lobby, after the end, and in most games. */
export function talkIn({ ballot, last }: Snapshot): Talk | undefined {
  return ballot && !isOver(ballot) ? last?.talk : undefined;
}
