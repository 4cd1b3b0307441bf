import type { Seat } from '../../../../core/engine/game.ts';
import { type Ballot, isOver, isVacant } from '../../../match/ballot/ballot.ts';
import { agreedDeadline, hasRunOut, vacationUntil } from '../../../match/ballot/deadline.ts';
import { freeSeatsIn } from '../../../match/ballot/held-seats.ts';
import { isPlaying, type Snapshot, type StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { votersOf } from '../../../match/ballot/votes.ts';
import { blockedBy, isBlockedIn } from '../../../match/lobby/blocks.ts';
import { isShownToInvitee, standingInvitation } from '../../../match/lobby/inbox.ts';
import { holdersOf } from '../../../match/record/current.ts';
import { findMatch, isMaster, type Match, seatOf } from '../../../match/record/match.ts';
import type { Services } from '../../../platform/services.ts';
import { isShownTo } from '../../chat/chat.ts';
import { readMessage } from '../../chat/messages.ts';
import type { Notice } from './deliveries.ts';

// Decides who gets which notice. The check runs at fan-out, and again before each attempt to deliver.

const FOR_THE_MASTER: Notice['type'][] = [
  'seat.vacant',
  'seat.taken',
  'ruling.made',
  'chat.posted',
  'match.paused',
  'match.resumed',
  'match.finished',
  'match.cancelled',
  'invitation.declined',
];

/** For `seat.taken`: the player who lost the seat, if it had one. This is the last notice that they get. */
export function replacedIn({ type, seat = -1, place = 0 }: Notice, match: Match): string | undefined {
  return type === 'seat.taken' ? holdersOf(match, seat)[place - 1]?.playerId : undefined;
}

/** Whether this player should get the notice now. False if the notice never concerned them, or has become stale. */
export async function shouldNotify(
  services: Services,
  notice: Notice,
  snapshot: Snapshot,
  playerId: string,
): Promise<boolean> {
  const { match, ballot, last } = snapshot;
  const seat = seatOf(match, playerId);
  if (playerId === replacedIn(notice, match)) return true;
  if (notice.type === 'match.invited') {
    const invitation = standingInvitation(snapshot, notice.invitation?.id ?? '');
    return invitation !== undefined && isShownToInvitee(services, snapshot, invitation, playerId);
  }
  if (seat === null && !(isMaster(match, playerId) && FOR_THE_MASTER.includes(notice.type))) return false;
  if (notice.type === 'match.finished' || notice.type === 'match.cancelled') return true;
  if (notice.type === 'invitation.declined') return freeSeatsIn(snapshot) > 0;
  if (notice.message) {
    const sent = await readMessage(services, match.id, notice.message.number);
    return sent !== undefined && sent.from !== playerId && isShownTo(services, snapshot, sent, playerId);
  }
  if (notice.rematchId) {
    const offered = await findMatch(services, notice.rematchId);
    if (offered?.phase !== 'waiting' || offered.playerIds.includes(playerId)) return false;
    // To withhold an anonymous offer only when its host is blocked would show who the host is.
    const possibleHosts = offered.anonymous ? match.playerIds : [offered.hostId];
    const blocked = await blockedBy(services, playerId);
    return !possibleHosts.some((hostId) => isBlockedIn(snapshot, blocked, hostId));
  }
  return ballot !== undefined && concernsSeat(notice, { match, ballot, last }, seat, services.clock.now());
}

/** `seat` is null for the game master. */
function concernsSeat(notice: Notice, snapshot: StartedSnapshot, seat: Seat | null, now: number): boolean {
  const { ballot } = snapshot;
  if (notice.type === 'player.out') return !isOver(ballot);
  const isInvolved = seat === null || isPlaying(snapshot, seat);
  if (notice.ruling) return isInvolved || notice.ruling.type === 'abort';
  if (notice.seat !== undefined) return isInvolved && isSeatAsTold(notice, notice.seat, snapshot);
  return isInvolved && isOpenAt(ballot, notice.turn, now) && concernsTurn(notice, snapshot, seat ?? -1, now);
}

function isSeatAsTold({ type, place }: Notice, seat: Seat, { match, ballot }: StartedSnapshot): boolean {
  if (isOver(ballot) || holdersOf(match, seat).length - 1 !== place) return false;
  return type === 'seat.taken' || isVacant(ballot, seat);
}

function concernsTurn(notice: Notice, snapshot: StartedSnapshot, seat: Seat, now: number): boolean {
  const { ballot } = snapshot;
  const isRunning = ballot.pause === undefined;
  switch (notice.type) {
    case 'turn.opened':
      return isRunning;
    case 'turn.reminder':
      return isRunning && ballot.awaited.includes(seat) && vacationUntil(ballot, seat, now) === undefined;
    case 'turn.extended':
    case 'match.resumed':
      return isRunning && agreedDeadline(ballot) === notice.deadline;
    case 'match.paused':
      return !isRunning && agreedDeadline(ballot) === notice.deadline;
    case 'vote.called': {
      const voters = supportersOf(notice, ballot);
      return voters.length > 0 && !voters.includes(seat) && votersOf(snapshot).includes(seat);
    }
    default:
      return false;
  }
}

/** The seats that currently support the vote that the notice is about. */
export function supportersOf({ vote }: Notice, ballot: Ballot): Seat[] {
  return (ballot.votes ?? []).filter(({ kind }) => kind === vote?.kind).map(({ seat }) => seat);
}

function isOpenAt(ballot: Ballot, turn: number, now: number): boolean {
  return ballot.phase === 'open' && ballot.turn === turn && !hasRunOut(ballot, now);
}
