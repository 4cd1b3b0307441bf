import type { Seat } from '../../../core/engine/game.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import type { Vacation } from '../../players/vacations.ts';
import { isNewcomer } from '../record/current.ts';
import type { Match } from '../record/match.ts';
import { SLOW_TURN } from '../record/pace.ts';
import { meanGap, nextScheduled, type Schedule, scheduledFrom } from '../record/schedule.ts';
import type { Turn } from '../record/turns.ts';
import { type Ballot, isBanned, isReady, type Pause, type SeatVacation } from './ballot.ts';
import type { StartedSnapshot } from './snapshot.ts';

// When a turn closes, and why. The arithmetic on deadlines, banks and vacations is here.
//
// `ballot.deadline` is the end of the free time, which every seat gets. A vacation postpones that end for one seat, and
// the seat's time bank runs after it. The turn's deadline is derived: the latest deadline of any awaited seat.

/**
 * A vacation gives a full turn after the return, but adds at most this many times its own length: once for the time
 * away, and once to top the turn up. Otherwise a vacation of one moment would restart the clock.
 */
const MOST_ADDED_PER_VACATION = 2;

/** The length of a turn unless the game changes it. With a schedule, this is the mean gap between scheduled times. */
export function usualSeconds({ schedule, turnSeconds }: Match): number {
  return schedule ? Math.round(meanGap(schedule) / SECOND) : (turnSeconds ?? 0);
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

function freeTimeEnds(ballot: Ballot, seat: Seat): number {
  return ballot.deadline + (vacationOf(ballot, seat)?.extra ?? 0);
}

function vacationOf(ballot: Ballot, seat: Seat): SeatVacation | undefined {
  return isBanned(ballot, seat) ? undefined : ballot.leaves?.[seat];
}

/** When the seat's own time ends. */
export function runsOutAt(ballot: Ballot, seat: Seat): number {
  return freeTimeEnds(ballot, seat) + (isBanned(ballot, seat) ? 0 : (ballot.banks?.[seat] ?? 0)) * SECOND;
}

/** The end of the free time that the settings and the votes gave, without the time given back for outages. */
export function agreedDeadline({ deadline, downtime = 0 }: Ballot): number {
  return deadline - downtime;
}

/** Whether the turn may last so long that its players leave their screens. Pauses and outages do not count. */
export function isSlowTurn({ match, ballot, last }: StartedSnapshot): boolean {
  const seats = Object.keys({ ...ballot.banks, ...ballot.leaves }).map(Number);
  const longestOvertime = Math.max(0, ...seats.map((seat) => runsOutAt(ballot, seat) - ballot.deadline));
  return freeTimeOf({ match, ballot, last }) + longestOvertime >= SLOW_TURN;
}

/** How long the turn's free time is, with its extensions. */
export function freeTimeOf({ match, ballot, last }: StartedSnapshot): number {
  const extended = (ballot.extensions ?? []).reduce((sum, { seconds }) => sum + seconds, 0);
  return (match.revealSeconds + (last?.nextSeconds ?? usualSeconds(match)) + extended) * SECOND;
}

/** Whether seats may run out at different times. */
export function hasOwnClocks({ banks, leaves }: Ballot): boolean {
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
  return Math.min(turnDeadline(ballot), seat in ballot.moves ? runsOutAt(ballot, seat) : Infinity);
}

/** The deadline that players see, or one seat's deadline. Undefined during a pause, or once the ballot has closed. */
export function runningDeadline(ballot: Ballot | undefined, seat?: Seat): number | undefined {
  if (ballot?.phase !== 'open' || ballot.pause) return undefined;
  return seat === undefined ? turnDeadline(ballot) : deadlineFor(ballot, seat);
}

/** A seat's own clock. Its bank falls in the last `bankSeconds` before `runsOutAt`, unless the seat is ready. */
export interface SeatClock {
  /** Undefined during a pause. */
  runsOutAt: number | undefined;
  bankSeconds: number;
}

/** Undefined if the seat has no move to make in an open turn, or every seat runs out at the turn's deadline. */
export function clockOf(ballot: Ballot, seat: Seat): SeatClock | undefined {
  if (ballot.phase !== 'open' || !hasOwnClocks(ballot) || !(seat in ballot.moves)) return undefined;
  const drawn = (isReady(ballot, seat) ? ballot.moves[seat]?.drawn : ballot.spent?.[seat]) ?? 0;
  const bank = isBanned(ballot, seat) ? 0 : (ballot.banks?.[seat] ?? 0);
  return { runsOutAt: ballot.pause ? undefined : runsOutAt(ballot, seat), bankSeconds: Math.max(0, bank - drawn) };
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
  if (runningDeadline(ballot) === undefined || hidesMovers(match, ballot)) return false;
  const noHumanMoves = Object.keys(ballot.moves).length === 0;
  return noHumanMoves || (closesWhenReady(match, ballot) && ballot.awaited.length === 0);
}

export function closesWhenReady(match: Match, turn: Pick<Ballot, 'secret'>): boolean {
  return match.resolve === 'when-ready' && !hidesMovers(match, turn);
}

/** An early end would show who moves in a secret turn. A person who plays only bots has nobody to hide that from. */
function hidesMovers({ playerIds }: Match, { secret }: Pick<Ballot, 'secret'>): boolean {
  return secret === true && playerIds.length > 1;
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
export function withMoreTime(ballot: Ballot, milliseconds: number, now: number): Ballot {
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'extend');
  return { ...withSpentKept(ballot, now), deadline: ballot.deadline + milliseconds, votes };
}

export function withClockStopped(ballot: Ballot, now: number, length: number, by?: Pause['by']): Ballot {
  return { ...withMoreTime(ballot, length, now), pause: { since: now, until: now + length, by } };
}

/** Gives an open turn at least as much free time as one that opens now. */
export function withFullTurnLeft({ match, ballot, last }: StartedSnapshot, now: number): Ballot {
  const lacking = last ? deadlineOf(match, last, now) - now - timeUntil(ballot.deadline, ballot, now) : 0;
  return lacking > 0 ? withMoreTime(ballot, lacking, now) : ballot;
}

/** Ends a pause, and restores the time that the turn had left. Any wait for a scheduled time counts as pause time. */
export function withClockRunning({ match, ballot, last }: StartedSnapshot, now: number): Ballot {
  const paused = ballot.pause ? Math.min(now, ballot.pause.until) - ballot.pause.since : 0;
  const earliest = now + timeUntil(ballot.deadline, ballot, now);
  const schedule = scheduleAfter(match, last);
  const deadline = schedule && earliest > now ? scheduledFrom(schedule, earliest) : earliest;
  const pausedFor = (ballot.pausedFor ?? 0) + (ballot.pause?.by ? 0 : paused + deadline - earliest);
  return { ...ballot, pause: undefined, pausedFor, deadline, countedTo: now };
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
  const hadRunOut = timeUntil(runsOutAt(ballot, seat), ballot, since) <= 0;
  if (!last || (isKnown ? known.until === until : until <= now || hadRunOut)) return ballot;
  const kept = withSpentKept(ballot, since);
  const before = isKnown ? known.before : (known?.extra ?? 0);
  // The bank resumes where it stopped, which is this long after the end of the free time. `spent` goes on
  // growing after the bank has run out, while the turn waits for others.
  const spent = Math.min(kept.spent?.[seat] ?? 0, ballot.banks?.[seat] ?? 0) * SECOND;
  const forFullTurn = deadlineOf(match, last, until) - now - timeUntil(ballot.deadline, ballot, now) - spent;
  const extra = Math.max(before, Math.min(forFullTurn, before + MOST_ADDED_PER_VACATION * (until - since)));
  return { ...kept, leaves: { ...ballot.leaves, [seat]: { since, until, extra, before } } };
}

/** When the seat's player returns, if they are on a vacation that applies to this match. */
export function vacationUntil(ballot: Ballot | undefined, seat: Seat, now: number): number | undefined {
  const until = (ballot && vacationOf(ballot, seat)?.until) ?? now;
  return until > now ? until : undefined;
}

/** Starts or stops treating a seat's player as banned. Returns the same ballot if nothing changes. */
export function withBan(ballot: Ballot, seat: Seat, isNowBanned: boolean, now: number): Ballot {
  if (isBanned(ballot, seat) === isNowBanned) return ballot;
  const others = ballot.banned?.filter((other) => other !== seat) ?? [];
  return { ...withSpentKept(ballot, now), banned: isNowBanned ? [...others, seat] : others };
}

/** A seat's time bank in whole seconds, for the turn after `last`. A newcomer has at least what a bank starts with. */
export function bankOf(match: Match, last: Turn | undefined, seat: Seat): number | undefined {
  if (!match.timeBank) return undefined;
  const { seconds } = match.timeBank;
  return Math.max(last?.banks?.[seat] ?? seconds, isNewcomer(match, last, seat) ? seconds : 0);
}

/** The whole seconds that a seat has drawn from its bank in this turn. They stop growing while it is ready. */
export function secondsDrawn(ballot: Ballot, seat: Seat, now: number): number {
  if (isReady(ballot, seat)) return ballot.moves[seat]?.drawn ?? 0;
  const over = Math.round(-timeUntil(freeTimeEnds(ballot, seat), ballot, now) / SECOND);
  return Math.max(0, over, ballot.spent?.[seat] ?? 0);
}

/** Call this before the end of the free time moves, or the move would refund what the banks have paid so far. */
export function withSpentKept(ballot: Ballot, now: number): Ballot {
  const drawn = Object.keys(ballot.banks ?? {})
    .map(Number)
    .filter((seat) => !isBanned(ballot, seat) && (ballot.awaited.includes(seat) || isReady(ballot, seat)))
    .map((seat) => [seat, secondsDrawn(ballot, seat, now)])
    .filter(([, seconds]) => seconds !== 0);
  return drawn.length > 0 ? { ...ballot, spent: { ...ballot.spent, ...Object.fromEntries(drawn) } } : ballot;
}
