import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Match } from '../record/match.ts';
import { nextScheduled } from '../record/schedule.ts';
import type { Turn } from '../record/turns.ts';
import type { Ballot } from './ballot.ts';

// When a turn closes, and why. All arithmetic on a ballot's deadline is here.

/** The length of a turn that the game leaves as it is. With a schedule, that is the mean gap between its times. */
export function usualSeconds({ schedule, turnSeconds }: Match): number {
  return schedule ? Math.round(DAY / SECOND / schedule.times.length) : (turnSeconds ?? 0);
}

/** The deadline of the turn that follows `last`, and opens at `opensAt`. */
export function deadlineOf(match: Match, last: Turn, opensAt: number): number {
  const clockStarts = opensAt + (last.turn > 0 ? match.revealSeconds * SECOND : 0);
  const seconds = last.nextSeconds ?? usualSeconds(match);
  const extra = seconds - usualSeconds(match);
  // A turn that the game has shortened cannot wait for the schedule. The next usual one returns to it.
  return match.schedule && extra >= 0
    ? nextScheduled(match.schedule, clockStarts + extra * SECOND)
    : clockStarts + seconds * SECOND;
}

/** The deadline that players see. There is none in a pause, or once the ballot has closed. */
export function runningDeadline(ballot: Ballot | undefined): number | undefined {
  return ballot?.phase === 'open' && !ballot.pause ? ballot.deadline : undefined;
}

/** A pause stops it from shrinking. */
export function timeLeft(ballot: Ballot, now: number): number {
  return ballot.deadline - (ballot.pause?.until ?? now);
}

/** What the clock does next to an open ballot, and when. */
export function nextAlarm(ballot: Ballot): { kind: 'resume' | 'remind' | 'close'; at: number } {
  if (ballot.pause) return { kind: 'resume', at: ballot.pause.until };
  if (ballot.remindBefore === undefined) return { kind: 'close', at: ballot.deadline };
  return { kind: 'remind', at: ballot.deadline - ballot.remindBefore };
}

/** A paused turn runs out only after its pause has. */
export function hasRunOut(ballot: Ballot, now: number): boolean {
  return now >= ballot.deadline;
}

/** Whether an open turn need not wait for its deadline. */
export function isComplete(match: Match, ballot: Ballot): boolean {
  if (runningDeadline(ballot) === undefined || ballot.secret) return false;
  const noHumanMoves = Object.keys(ballot.moves).length === 0;
  return noHumanMoves || (closesWhenReady(match, ballot) && ballot.awaited.length === 0);
}

export function closesWhenReady(match: Match, { secret }: Pick<Ballot, 'secret'>): boolean {
  return match.resolve === 'when-ready' && !secret;
}

/** The reminder comes with a quarter of the time left, and at most a day before the deadline. */
export function withReminder(ballot: Ballot, now: number): Ballot {
  return { ...ballot, remindBefore: Math.min(DAY, Math.round(timeLeft(ballot, now) / 4)) };
}

/** Votes to extend named the old deadline, so they lapse. */
export function withMoreTime(ballot: Ballot, milliseconds: number): Ballot {
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'extend');
  return { ...ballot, deadline: ballot.deadline + milliseconds, votes };
}

export function withClockStopped(ballot: Ballot, now: number, length: number): Ballot {
  return { ...withMoreTime(ballot, length), pause: { since: now, until: now + length } };
}

/** Gives the turn back the time that it had left when it was paused. */
export function withClockRunning(ballot: Ballot, now: number): Ballot {
  const paused = ballot.pause ? Math.min(now, ballot.pause.until) - ballot.pause.since : 0;
  const pausedFor = (ballot.pausedFor ?? 0) + paused;
  return { ...ballot, pause: undefined, pausedFor, deadline: now + timeLeft(ballot, now) };
}

/** Whether a turn's deadline counts against those who had not moved. One closed very late shows an outage. */
export function countsMisses(match: Match, { closing, deadline }: Ballot): boolean {
  const grace = Math.min(5 * MINUTE, (match.turnSeconds ?? Infinity) * SECOND);
  return closing?.trigger === 'deadline' && closing.at - deadline <= grace;
}
