import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { reliabilityMetBy } from '../../players/reliability.ts';
import { peekAt } from '../ballot/current-match.ts';
import { admit, admitToSeat } from '../record/access.ts';
import { withLobbyAliases } from '../record/aliases.ts';
import { serializeEntrant, withEntrant, withoutEntrant, withoutEntry } from '../record/entrants.ts';
import { invitationsExcept, invitationsFor } from '../record/invitations.ts';
import { isMaster, isParticipant, loadMatch, type Match, requireSeat, type Search } from '../record/match.ts';
import { addPointer } from '../record/pointers.ts';
import { kickedOut, masterHasNoSeat, matchFull } from '../record/problems.ts';
import { rulesOf } from '../record/rules.ts';
import { suitsFrom, withSearch } from '../record/searches.ts';
import { type Newcomer, requireUnheldSeat, requireWelcome } from './admission.ts';
import { changeLobby, requireWaiting, startIfFull } from './lobby-store.ts';
import { withRoomForMatch } from './open-matches.ts';

// Joining and leaving a lobby.

/** Only the most recent departures are kept, so that the match item stays small. */
const LEAVERS_REMEMBERED = 20;

export interface Joining {
  inviteCode?: string;
  entry?: unknown;
  /** In place of `entry`: what another lobby had stored for the player. */
  entrant?: string;
  /** For a player who comes by quick match. */
  search?: Search;
}

/** Joining again changes nothing, except that a new entry replaces the old one until the match starts. */
export async function joinMatch(
  services: Services,
  matchId: string,
  playerId: string,
  { inviteCode, entry, search, entrant: brought }: Joining = {},
): Promise<Match> {
  const newcomer = { playerId, inviteCode };
  const found = admitToSeat(await loadMatch(services, matchId), newcomer);
  const entrant = entry === undefined ? brought : serializeEntrant(rulesOf(services, found), { entry });
  const seat = async (match: Match): Promise<Match> => {
    // Checked on each attempt, since a kick may have replaced the code meanwhile.
    const entered = withEntrant(admitToSeat(match, newcomer), playerId, entrant);
    if (match.playerIds.includes(playerId))
      return withSearch(entered === match ? match : requireWaiting(entered), playerId, search);
    if (match.phase === 'started' || match.isDissolving) throw matchFull();
    if (match.kicked.includes(playerId)) throw kickedOut();
    if (isMaster(match, playerId)) throw masterHasNoSeat();
    requireUnheldSeat({ match: requireWaiting(match) }, newcomer);
    if (search && services.clock.now() < suitsFrom(match, search)) throw matchFull();
    await requireWelcome(services, match, newcomer);
    const own = search ?? (await searchOfWalkIn(services, match, playerId));
    return startIfFull(withSearch(withNewcomer(entered, newcomer), playerId, own));
  };
  if ((await seat(found)) === found) return found;
  async function join(): Promise<Match> {
    await addPointer(services, playerId, found);
    return changeLobby(services, found, seat);
  }
  return search?.wasMoved ? join() : withRoomForMatch(services, playerId, matchId, join);
}

/** Later searchers may ask for the reliability of someone who joins a quick match from the public list. */
async function searchOfWalkIn(services: Services, match: Match, playerId: string): Promise<Search | undefined> {
  if (!match.quick) return undefined;
  return { since: services.clock.now(), reliability: await reliabilityMetBy(services, playerId) };
}

function withNewcomer(match: Match, newcomer: Newcomer): Match {
  const accepted = invitationsFor(match, newcomer);
  const invitations = invitationsExcept(match.invitations, (invitation) => accepted.includes(invitation));
  return withLobbyAliases({ ...match, playerIds: [...match.playerIds, newcomer.playerId], invitations });
}

/** Idempotent: a player who has no entry gets no error, even after the start. */
export async function withdrawEntry(services: Services, matchId: string, playerId: string): Promise<Match> {
  return changeLobby(services, await loadMatch(services, matchId), (match) => {
    requireSeat(match, playerId);
    const withdrawn = withoutEntry(match, playerId);
    return withdrawn === match ? match : requireWaiting(withdrawn);
  });
}

/** A player whom quick match has moved leaves the lobby that they are in now. */
export async function leaveMatch(services: Services, matchId: string, playerId: string): Promise<Match> {
  const { match: found } = await peekAt(services, await loadMatch(services, matchId));
  const left = await changeLobby(services, admit(found, { playerId }), (match) => afterLeaving(match, playerId));
  const movedTo = left.movedTo?.[playerId];
  return movedTo ? leaveMatch(services, movedTo, playerId) : left;
}

/** Takes a banned player out of a lobby, and replaces the invite code as a kick does. */
export async function expelPlayer(services: Services, matchId: string, playerId: string): Promise<Match> {
  return changeLobby(services, await loadMatch(services, matchId), (match) => {
    const left = afterLeaving(match, playerId);
    return left === match ? match : withNewCodes(left);
  });
}

/** The next player becomes the host if the host leaves. A game master, or else the last to leave, cancels the match. */
function afterLeaving(match: Match, playerId: string): Match {
  if (!isParticipant(match, playerId) || match.phase === 'cancelled') return match;
  if (isMaster(match, playerId)) return { ...requireWaiting(match), phase: 'cancelled' };
  const leavers = [...(match.leavers ?? []).filter((id) => id !== playerId), playerId].slice(-LEAVERS_REMEMBERED);
  const left = { ...withoutPlayer(requireWaiting(match), playerId), leavers };
  const [hostId] = match.gameMaster ? [match.hostId] : left.playerIds;
  return hostId === undefined ? { ...left, phase: 'cancelled' } : { ...left, hostId };
}

/** Frees a player's seat, and the seats that they had held for others. */
export function withoutPlayer(match: Match, playerId: string): Match {
  return {
    ...withoutEntrant(match, playerId),
    playerIds: match.playerIds.filter((other) => other !== playerId),
    invitations: invitationsExcept(match.invitations, ({ from }) => from === playerId),
  };
}

/** A player who is removed knows both codes, and could come back with either as a new guest. */
export function withNewCodes(match: Match): Match {
  return { ...match, inviteCode: newId(), joinCode: undefined };
}

/** Cancels the match if it is still in its lobby. */
export async function closeLobby(services: Services, matchId: string): Promise<Match> {
  const cancel = (match: Match): Match => (match.phase === 'waiting' ? { ...match, phase: 'cancelled' } : match);
  return changeLobby(services, await loadMatch(services, matchId), cancel);
}

/** Gives a lobby's free seats to bots, if their time has come. */
export function seatBots(services: Services, found: Match): Promise<Match> {
  return changeLobby(services, found, (match) =>
    match.phase === 'waiting' && services.clock.now() >= (match.botsAt ?? Infinity)
      ? startIfFull({ ...match, bots: match.seats - match.playerIds.length })
      : match,
  );
}
