import type { Seat } from '../../../core/engine/game.ts';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Vacation } from '../../players/vacations.ts';
import type { Match } from '../record/match.ts';
import { nextScheduled, type Schedule, scheduledFrom } from '../record/schedule.ts';
import type { Turn } from '../record/turns.ts';
import { type Ballot, isReady } from './ballot.ts';
import type { StartedSnapshot } from './snapshot.ts';

// When a turn closes, and why. All arithmetic on deadlines, banks and vacations is here.
//
// `ballot.deadline` is the end of the free time, which every seat gets. A vacation postpones that end for one seat, and
// the seat's time bank runs after it. The turn's deadline is derived: the latest deadline of any awaited seat.

/**
 * How many vacations in one turn give the seat a full turn after its return. Later ones only stop the seat's clock.
 * Otherwise, repeated one-second vacations could keep a turn open for ever.
 */
const VACATIONS_WITH_FULL_TURN = 3;

/** The length of a turn unless the game changes it. With a schedule, this is the mean gap between scheduled times. */
export function usualSeconds({ schedule, turnSeconds }: Match): number {
  return schedule ? Math.round(DAY / SECOND / schedule.times.length) : (turnSeconds ?? 0);
}

/** When the free time ends in the turn that follows `last`, and opens at `opensAt`. */
export function deadlineOf(match: Match, last: Turn, opensAt: number): number {
  const clockStarts = opensAt + (last.turn > 0 ? match.revealSeconds * SECOND : 0);
  const seconds = last.nextSeconds ?? usualSeconds(match);
  const schedule = scheduleAfter(match, last);
  return schedule
    ? nextScheduled(schedule, clockStarts + (seconds - usualSeconds(match)) * SECOND)
    : clockStarts + seconds * SECOND;
}

/** A turn that the game has shortened ignores the schedule. The next turn of usual length follows it again. */
function scheduleAfter(match: Match, last: Turn | undefined): Schedule | null {
  return (last?.nextSeconds ?? Infinity) >= usualSeconds(match) ? match.schedule : null;
}

function freeTimeEnds({ deadline, leaves }: Ballot, seat: Seat): number {
  return deadline + (leaves?.[seat]?.extra ?? 0);
}

function runsOutAt(ballot: Ballot, seat: Seat): number {
  return freeTimeEnds(ballot, seat) + (ballot.banks?.[seat] ?? 0) * SECOND;
}

/** Whether seats may run out at different times. */
function hasOwnClocks({ banks, leaves }: Ballot): boolean {
  return banks !== undefined || leaves !== undefined;
}

/** When the turn closes if nobody else becomes ready. In a secret turn, this must not reveal who is awaited. */
export function turnDeadline(ballot: Ballot): number {
  if (!hasOwnClocks(ballot)) return ballot.deadline;
  const seats = ballot.secret ? Object.keys(ballot.leaves ?? {}).map(Number) : ballot.awaited;
  return Math.max(ballot.deadline, ...seats.map((seat) => runsOutAt(ballot, seat)));
}

/** The deadline that a seat can rely on, whatever others do. A seat with no move to make gets the turn's deadline. */
export function deadlineFor(ballot: Ballot, seat: Seat): number {
  return Math.min(turnDeadline(ballot), seat in ballot.moves && !ballot.secret ? runsOutAt(ballot, seat) : Infinity);
}

/** The deadline that players see, or one seat's deadline. Undefined during a pause, or once the ballot has closed. */
export function runningDeadline(ballot: Ballot | undefined, seat?: Seat): number | undefined {
  if (ballot?.phase !== 'open' || ballot.pause) return undefined;
  return seat === undefined ? turnDeadline(ballot) : deadlineFor(ballot, seat);
}

/** Whether this is the turn's deadline, or would be if other seats were ready. */
export function isPossibleDeadline(ballot: Ballot, deadline: number | undefined): boolean {
  const own = ballot.secret ? [] : Object.keys(ballot.moves).map((seat) => runsOutAt(ballot, Number(seat)));
  return [ballot.deadline, turnDeadline(ballot), ...own].some((possible) => possible === deadline);
}

/** The time left until `moment`. It does not shrink during a pause. */
function timeUntil(moment: number, { pause }: Ballot, now: number): number {
  return moment - (pause?.until ?? now);
}

/**
 * The ballot is first due when the free time ends, because until then a fast-path move can change the turn's deadline
 * without updating `dueAt`.
 */
function nextStop(ballot: Ballot): number {
  return ballot.overtime ? turnDeadline(ballot) : ballot.deadline;
}

/** The next timed event of an open ballot. */
export function nextAlarm(ballot: Ballot): { kind: 'resume' | 'remind' | 'stop'; at: number } {
  if (ballot.pause) return { kind: 'resume', at: ballot.pause.until };
  if (ballot.remindBefore === undefined) return { kind: 'stop', at: nextStop(ballot) };
  return { kind: 'remind', at: nextStop(ballot) - ballot.remindBefore };
}

/** A paused turn cannot run out before its pause ends, since the deadline includes the pause. */
export function hasRunOut(ballot: Ballot, now: number): boolean {
  return now >= turnDeadline(ballot);
}

/** Whether a change has left an open turn waiting only for seats that have run out. */
export function awaitsOnlyTimedOutSeats(ballot: Ballot, now: number): boolean {
  return hasOwnClocks(ballot) && now >= (runningDeadline(ballot) ?? Infinity);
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

/** The deadline to record for a closing ballot. If a change closes it, the deadline is no earlier than that change. */
export function closingDeadline(ballot: Ballot, changedAt = 0): number | undefined {
  return hasOwnClocks(ballot) ? Math.max(turnDeadline(ballot), changedAt) : undefined;
}

export function recordedDeadline({ closing, deadline }: Ballot): number {
  return closing?.deadline ?? deadline;
}

/**
 * Sets the reminder for when a quarter of the time is left. It comes at most a day before the end, and not before the
 * return from any vacation that ends in that time.
 */
export function withReminder(ballot: Ballot, now: number): Ballot {
  const stop = nextStop(ballot);
  const returns = Object.values(ballot.leaves ?? {}).flatMap(({ until }) => (until < stop ? stop - until : []));
  return { ...ballot, remindBefore: Math.min(DAY, Math.round(timeUntil(stop, ballot, now) / 4), ...returns) };
}

/** Also drops the votes to extend, because they refer to the old deadline. */
export function withMoreTime(ballot: Ballot, milliseconds: number): Ballot {
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'extend');
  return { ...ballot, deadline: ballot.deadline + milliseconds, votes };
}

export function withClockStopped(ballot: Ballot, now: number, length: number): Ballot {
  return { ...withMoreTime(ballot, length), pause: { since: now, until: now + length } };
}

/** Ends a pause, and restores the time that the turn had left. Any wait for a scheduled time counts as pause time. */
export function withClockRunning({ match, ballot, last }: StartedSnapshot, now: number): Ballot {
  const paused = ballot.pause ? Math.min(now, ballot.pause.until) - ballot.pause.since : 0;
  const earliest = now + timeUntil(ballot.deadline, ballot, now);
  const schedule = scheduleAfter(match, last);
  const deadline = schedule && earliest > now ? scheduledFrom(schedule, earliest) : earliest;
  return { ...ballot, pause: undefined, pausedFor: (ballot.pausedFor ?? 0) + paused + deadline - earliest, deadline };
}

/** Makes an open turn wait for a seat's vacation, or adjusts the wait. Returns the same ballot if nothing changes. */
export function withVacation(
  { match, ballot, last }: StartedSnapshot,
  seat: Seat,
  vacation: Vacation,
  now: number,
): Ballot {
  const { since, until } = vacation;
  const known = ballot.leaves?.[seat];
  const isKnown = known?.since === since;
  if (!last || (isKnown ? known.until === until : until <= now)) return ballot;
  const before = isKnown ? known.before : (known?.extra ?? 0);
  const count = isKnown ? known.count : (known?.count ?? 0) + 1;
  const forFullTurn = deadlineOf(match, last, until) - now - timeUntil(ballot.deadline, ballot, now);
  const extra = count <= VACATIONS_WITH_FULL_TURN ? Math.max(before, forFullTurn) : before + until - since;
  return { ...ballot, leaves: { ...ballot.leaves, [seat]: { since, until, extra, before, count } } };
}

/** When the seat's player returns, if they are on a vacation that applies to this match. */
export function vacationUntil(ballot: Ballot | undefined, seat: Seat, now: number): number | undefined {
  const until = ballot?.leaves?.[seat]?.until ?? now;
  return until > now ? until : undefined;
}

/** A seat's time bank in whole seconds, at the start of the turn after `last`. */
export function bankOf({ timeBank }: Match, last: Turn | undefined, seat: Seat): number | undefined {
  return last?.banks?.[seat] ?? timeBank?.seconds;
}

/** How far past its free time a seat is, in whole seconds. */
export function secondsOver(ballot: Ballot, seat: Seat, now: number): number {
  return Math.max(0, Math.round(-timeUntil(freeTimeEnds(ballot, seat), ballot, now) / SECOND));
}

/** Each seat's bank once a closed ballot is resolved. `downtime` is how long the server was down in the turn. */
export function banksAfter({ match, ballot, last }: StartedSnapshot, downtime: number): number[] | undefined {
  if (!match.timeBank) return undefined;
  const { incrementSeconds, maxSeconds } = match.timeBank;
  const closedAt = Math.min(ballot.closing?.at ?? 0, recordedDeadline(ballot));
  return match.playerIds.map((_, seat) => {
    const bank = bankOf(match, last, seat) ?? 0;
    const less = (seconds = 0): number => Math.max(0, bank - Math.max(0, seconds - Math.round(downtime / SECOND)));
    if (ballot.banks?.[seat] === undefined) return bank;
    if (isReady(ballot, seat)) return Math.min(maxSeconds, less(ballot.moves[seat]?.drawn) + incrementSeconds);
    const wasWaitedFor = ballot.awaited.includes(seat) && !wasClosedLate(match, ballot);
    return wasWaitedFor ? less(secondsOver(ballot, seat, closedAt)) : bank;
  });
}

/** Whether seats that had not moved by the deadline get a missed turn. After an outage they do not. */
export function countsMisses({ match, ballot, last }: StartedSnapshot, downtime: number): boolean {
  const length = recordedDeadline(ballot) - (last?.resolvedAt ?? 0);
  return ballot.closing?.trigger === 'deadline' && !wasClosedLate(match, ballot) && downtime <= length / 2;
}

/** A ballot that closed long after its deadline is evidence of an outage, even if no outage was recorded. */
function wasClosedLate(match: Match, ballot: Ballot): boolean {
  const grace = Math.min(5 * MINUTE, (match.turnSeconds ?? Infinity) * SECOND);
  return (ballot.closing?.at ?? 0) - recordedDeadline(ballot) > grace;
}
