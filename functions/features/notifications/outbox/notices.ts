import type { Seat } from '../../../../core/engine/game.ts';
import { type Ballot, isOver } from '../../../match/ballot/ballot.ts';
import { hasRunOut } from '../../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { isPlaying } from '../../../match/ballot/snapshot.ts';
import type { Notice } from './deliveries.ts';

// Who is told what. It is asked when a notice is handed out, and again before each attempt to send it.

/** Whether this seat should hear of the notice now. If not, it never concerned them, or has been overtaken. */
export function concerns(notice: Notice, snapshot: StartedSnapshot, seat: Seat, now: number): boolean {
  const { ballot } = snapshot;
  if (notice.type === 'match.finished' || notice.type === 'match.cancelled') return true;
  if (notice.type === 'player.out') return !isOver(ballot);
  if (!isOpenAt(ballot, notice.turn, now) || !isPlaying(snapshot, seat)) return false;

  const isRunning = ballot.pause === undefined;
  switch (notice.type) {
    case 'turn.opened':
      return isRunning;
    case 'turn.reminder':
      return isRunning && ballot.awaited.includes(seat);
    case 'turn.extended':
    case 'match.resumed':
      return isRunning && ballot.deadline === notice.deadline;
    case 'match.paused':
      return !isRunning && ballot.deadline === notice.deadline;
    case 'vote.called': {
      const voters = supportersOf(notice, ballot);
      return voters.length > 0 && !voters.includes(seat);
    }
  }
}

/** The seats that are now for the vote that a notice is about. */
export function supportersOf({ vote }: Notice, ballot: Ballot): Seat[] {
  return (ballot.votes ?? []).filter(({ kind }) => kind === vote?.kind).map(({ seat }) => seat);
}

function isOpenAt(ballot: Ballot, turn: number, now: number): boolean {
  return ballot.phase === 'open' && ballot.turn === turn && !hasRunOut(ballot, now);
}
