import type { Seat } from '../../../core/engine/game.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { readVacations, type Vacation } from '../../players/vacations.ts';
import { type Ballot, isVacant, vacantSeats } from '../ballot/ballot.ts';
import { withVacation } from '../ballot/deadline.ts';
import type { Snapshot, StartedSnapshot } from '../ballot/snapshot.ts';
import { withSeatTaken } from '../ballot/vacancies.ts';
import { requireOpen } from '../play/seats.ts';
import { changeBallot, settle, snapshotOf } from '../play/settle.ts';
import { admit } from '../record/access.ts';
import { seatHeldBy } from '../record/current.ts';
import { invitationsExcept, invitationsFor } from '../record/invitations.ts';
import { isMaster, loadMatch, type Match, NOBODY, seatOf } from '../record/match.ts';
import { addPointer, TIME_TO_JOIN } from '../record/pointers.ts';
import { kickedOut, masterHasNoSeat, matchFull } from '../record/problems.ts';
import { type Newcomer, requireUnheldSeat, requireWelcome } from './admission.ts';
import { joinMatch } from './lobby.ts';
import { withRoomForMatch } from './open-matches.ts';

/** Each turn stores every handover so far. */
export const MAX_HANDOVERS = 500;

export const seatHeld = problemKind(
  409,
  'seat-held',
  'You have or have had a seat in this match, so you know secrets that another seat must not. Join another match.',
);

interface JoinRequest {
  inviteCode?: string;
  entry?: unknown;
  seat?: Seat | null;
}

/** Takes the next seat of a lobby, or a vacant seat of a match in play. Joining again changes nothing. */
export async function takeSeat(
  services: Services,
  matchId: string,
  playerId: string,
  request: JoinRequest,
): Promise<Snapshot> {
  const match = await loadMatch(services, matchId);
  if (match.phase === 'started') return substitute(services, match, playerId, request);
  if (typeof request.seat === 'number')
    throw invalidField('seat', 'Expected none, since a lobby fills in order of arrival');
  return snapshotOf(services, await joinMatch(services, matchId, playerId, request));
}

async function substitute(services: Services, match: Match, playerId: string, request: JoinRequest): Promise<Snapshot> {
  const newcomer = { playerId, inviteCode: request.inviteCode };
  /** Checked before each attempt, since someone else may have joined meanwhile. */
  async function readIfWelcome(): Promise<StartedSnapshot> {
    const snapshot = await settle(services, match);
    admit(snapshot.match, newcomer);
    if (seatFor(snapshot, playerId, request) !== null) await requireWelcome(services, snapshot.match, newcomer);
    return snapshot;
  }
  function take(snapshot: StartedSnapshot, now: number, vacation?: Vacation): Ballot {
    const seat = seatFor(snapshot, playerId, request);
    if (seat === null) return snapshot.ballot;
    const ballot = withSeatTaken(withInvitationsAccepted(snapshot, newcomer), seat, playerId, now);
    return vacation && ballot.phase === 'open' ? withVacation({ ...snapshot, ballot }, seat, vacation, now) : ballot;
  }

  const found = await readIfWelcome();
  // This refuses an entry that differs from the one that a player brought to the lobby.
  if (seatOf(match, playerId) !== null) await joinMatch(services, match.id, playerId, request);
  if (seatOf(found.match, playerId) !== null) return found;
  return withRoomForMatch(services, playerId, match.id, async () => {
    await addPointer(services, playerId, match, services.clock.now() + TIME_TO_JOIN);
    const vacation = match.vacations ? (await readVacations(services, playerId))?.spells.at(-1) : undefined;
    return changeBallot(services, match, (snapshot, now) => take(snapshot, now, vacation), readIfWelcome);
  });
}

/** In an anonymous match an invitation stays, since its end would show its sender who has just taken a seat. */
function withInvitationsAccepted(snapshot: StartedSnapshot, newcomer: Newcomer): StartedSnapshot {
  const { match, ballot } = snapshot;
  const accepted = match.anonymous ? [] : invitationsFor(match, newcomer);
  const invitations = invitationsExcept(match.invitations, (invitation) => accepted.includes(invitation));
  return { ...snapshot, ballot: { ...ballot, invitations } };
}

/** The vacant seat that the player would take, or null if they are in it already. Throws if there is none for them. */
function seatFor(
  snapshot: StartedSnapshot,
  playerId: string,
  { seat: wanted, entry, inviteCode }: JoinRequest,
): Seat | null {
  const { match, ballot } = snapshot;
  const own = seatOf(match, playerId);
  if (own !== null && own === (wanted ?? own)) return null;
  if (seatHeldBy(match, playerId) !== null) throw seatHeld();
  if (isMaster(match, playerId)) throw masterHasNoSeat();

  const vacant = vacantSeats(ballot);
  // An empty seat comes first, since it holds up the match.
  const seat = wanted ?? vacant.find((other) => match.playerIds[other] === NOBODY) ?? vacant[0];
  if (seat === undefined || (match.handovers?.length ?? 0) >= MAX_HANDOVERS) throw matchFull();
  if (!isVacant(ballot, seat)) throw matchFull(`Seat ${seat} is not vacant. Someone else may have just taken it.`);
  if (match.playerIds[seat] === NOBODY) requireUnheldSeat(snapshot, { playerId, inviteCode });
  if (match.kicked.includes(playerId)) throw kickedOut();
  if ((entry ?? null) !== null) throw invalidField('entry', 'Expected none, since a seat keeps what it started with');
  requireOpen(ballot);
  return seat;
}
