import type { Seat } from '../../../core/engine/game.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import type { Ballot } from '../ballot/ballot.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { type Match, NOBODY, participantsOf } from '../record/match.ts';
import type { Turn } from '../record/turns.ts';

// Turns in which no person moves follow one another with no request, and Lambda's loop detection is off. So a match has
// a budget for them, which any person's move restores.

/** In milliseconds. Added to the CPU time of each turn's rules, for storing the turn and waking the next. */
const WORK_OF_A_TURN = 3;

/** Returns a function that gives the CPU milliseconds used since this call. */
export function cpuStopwatch(): () => number {
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    return Math.floor((user + system) / 1000);
  };
}

/** The match's unattended work once `turn` has resolved, and whether that ends the match. */
export async function unattendedAfter(
  services: Needs<'config' | 'allowances' | 'tab'>,
  { match, ballot }: StartedSnapshot,
  turn: Turn,
  cpuMilliseconds: number,
): Promise<{ unattended?: number; isDeserted?: boolean }> {
  if (turn.turn === 0 || turn.moves.some(({ source }) => source === 'player')) return {};
  const unattended = (ballot.unattended ?? 0) + WORK_OF_A_TURN + cpuMilliseconds;
  if (unattended >= services.config.unattendedSeconds * SECOND) return { isDeserted: true };
  // Otherwise a player could leave hundreds of matches running after their own allowance is spent.
  await services.tab.settle();
  const people = peopleIn(match, turn.playing);
  const isUnpaid = people.every((playerId) => services.allowances.isSpent('workPerHour', playerId));
  return { unattended, isDeserted: isUnpaid && ballot.unattended !== undefined };
}

/** Those who share the cost of a turn that no request resolves. In a secret turn, a charge would show who moves. */
export function payersOf(match: Match, { moves, secret }: Pick<Ballot, 'moves' | 'secret'>): string[] {
  return peopleIn(match, secret ? [] : Object.keys(moves).map(Number));
}

/** The people in these seats or, if there are none, all of the match's. */
function peopleIn(match: Match, seats: Seat[]): string[] {
  const people = match.playerIds.filter((playerId, seat) => playerId !== NOBODY && seats.includes(seat));
  return people.length > 0 ? people : participantsOf(match);
}
