import type { Seat } from '../../../core/engine/game.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { type Ballot, isBanned, isReady } from './ballot.ts';
import { bankOf, recordedDeadline, secondsDrawn, withSpentKept } from './deadline.ts';
import type { StartedSnapshot } from './snapshot.ts';

// What a closed turn costs each seat: time from its bank, and a miss.

/** If these seats end the turn with no move, it is no miss, and draws no more from their banks than it had `at` then. */
export function withExcuse(ballot: Ballot, seats: Seat[], at: number): Ballot {
  const { excused = [] } = ballot;
  const added = seats.filter((seat) => !excused.includes(seat));
  return added.length > 0 ? { ...withSpentKept(ballot, at), excused: [...excused, ...added] } : ballot;
}

/** Each seat's bank once a closed ballot is resolved. */
export function banksAfter(snapshot: StartedSnapshot): number[] | undefined {
  const { match, ballot, last } = snapshot;
  if (!match.timeBank) return undefined;
  const { incrementSeconds, maxSeconds } = match.timeBank;
  const closedAt = Math.min(ballot.closing?.at ?? 0, recordedDeadline(ballot));
  return match.playerIds.map((_, seat) => {
    const bank = bankOf(match, last, seat) ?? 0;
    const less = (seconds = 0): number => Math.max(0, bank - seconds);
    if (ballot.banks?.[seat] === undefined) return bank;
    if (isReady(ballot, seat)) return Math.min(maxSeconds, less(ballot.moves[seat]?.drawn) + incrementSeconds);
    const isCharged = wasLate(snapshot, seat) && !isBanned(ballot, seat);
    return less(isCharged ? secondsDrawn(ballot, seat, closedAt) : ballot.spent?.[seat]);
  });
}

/** Each seat's missed turns in a row, once a closed ballot is resolved. */
export function missesAfter(snapshot: StartedSnapshot, before: number[]): number[] {
  const { ballot } = snapshot;
  // Everyone sees the counts, so changing them in a secret turn would reveal who had a move.
  if (ballot.secret) return before;
  return before.map((count, seat) => {
    if (ballot.moves[seat]?.move !== undefined) return 0;
    return missedTurn(snapshot, seat) ? count + 1 : count;
  });
}

export function missedTurn(snapshot: StartedSnapshot, seat: Seat): boolean {
  const { moves, closing } = snapshot.ballot;
  return moves[seat]?.move === undefined && closing?.trigger === 'deadline' && wasLate(snapshot, seat);
}

/** Whether the turn was still waiting for the seat when it closed, through no fault of the server's. */
function wasLate({ match, ballot }: StartedSnapshot, seat: Seat): boolean {
  // A ballot that closed long after its deadline is evidence of an outage, even if no outage was recorded.
  const grace = Math.min(5 * MINUTE, (match.turnSeconds ?? Infinity) * SECOND);
  const wasClosedOnTime = (ballot.closing?.at ?? 0) - recordedDeadline(ballot) <= grace;
  return wasClosedOnTime && ballot.awaited.includes(seat) && !ballot.excused?.includes(seat);
}
