import type { Seat } from '../../../core/engine/game.ts';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Vacation } from '../../players/vacations.ts';
import type { Match } from '../record/match.ts';
import type { Schedule } from '../record/schedule.ts';
import { nextScheduled, scheduledFrom } from '../record/schedule.ts';
import type { Turn } from '../record/turns.ts';
import type { Ballot } from './ballot.ts';
import { isReady } from './ballot.ts';
import type { StartedSnapshot } from './snapshot.ts';

// When a turn closes, and why. All arithmetic on deadlines, banks and vacations is here.
//
// `ballot.deadline` ends the time that every seat has free. A vacation moves that end for one seat, and the seat's bank
// comes after it. The turn's own deadline is derived: the latest of those of the seats that it waits for.

/** Later vacations in one turn only stop the seat's clock, or a second away again and again could hold it for ever. */
const FRESH_TURNS = 3;

/** The length of a turn that the game leaves as it is. With a schedule, that is the mean gap between its times. */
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

/** A turn that the game has shortened cannot wait for the schedule. The next usual one returns to it. */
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

/** When the turn closes if nobody else gets ready. A secret turn must not show whom it waits for. */
export function turnDeadline(ballot: Ballot): number {
  if (!hasOwnClocks(ballot)) return ballot.deadline;
  const seats = ballot.secret ? Object.keys(ballot.leaves ?? {}).map(Number) : ballot.awaited;
  return Math.max(ballot.deadline, ...seats.map((seat) => runsOutAt(ballot, seat)));
}

/** The time that a seat can count on, whatever the others do. For a seat with no move to make, the turn's. */
export function deadlineFor(ballot: Ballot, seat: Seat): number {
  return Math.min(turnDeadline(ballot), seat in ballot.moves && !ballot.secret ? runsOutAt(ballot, seat) : Infinity);
}

/** The deadline that players see, or one seat's own. There is none in a pause, or once the ballot has closed. */
export function runningDeadline(ballot: Ballot | undefined, seat?: Seat): number | undefined {
  if (ballot?.phase !== 'open' || ballot.pause) return undefined;
  return seat === undefined ? turnDeadline(ballot) : deadlineFor(ballot, seat);
}

/** Whether this is the turn's deadline, or would be if other seats were ready. */
export function isPossibleDeadline(ballot: Ballot, deadline: number | undefined): boolean {
  const own = ballot.secret ? [] : Object.keys(ballot.moves).map((seat) => runsOutAt(ballot, Number(seat)));
  return [ballot.deadline, turnDeadline(ballot), ...own].some((possible) => possible === deadline);
}

/** A pause stops it from shrinking. */
function timeUntil(moment: number, { pause }: Ballot, now: number): number {
  return moment - (pause?.until ?? now);
}

/** In the free time an ordinary move may change the turn's deadline unseen, so the ballot first falls due at its end. */
function nextStop(ballot: Ballot): number {
  return ballot.overtime ? turnDeadline(ballot) : ballot.deadline;
}

/** What the clock does next to an open ballot, and when. */
export function nextAlarm(ballot: Ballot): { kind: 'resume' | 'remind' | 'stop'; at: number } {
  if (ballot.pause) return { kind: 'resume', at: ballot.pause.until };
  if (ballot.remindBefore === undefined) return { kind: 'stop', at: nextStop(ballot) };
  return { kind: 'remind', at: nextStop(ballot) - ballot.remindBefore };
}

/** A paused turn runs out only after its pause has. */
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

/** The deadline to record for a ballot that closes. One that a change closes had not run out until then. */
export function closingDeadline(ballot: Ballot, changedAt = 0): number | undefined {
  return hasOwnClocks(ballot) ? Math.max(turnDeadline(ballot), changedAt) : undefined;
}

export function recordedDeadline({ closing, deadline }: Ballot): number {
  return closing?.deadline ?? deadline;
}

/** The reminder comes with a quarter of the time left, at most a day before its end, and after the vacations in it. */
export function withReminder(ballot: Ballot, now: number): Ballot {
  const stop = nextStop(ballot);
  const returns = Object.values(ballot.leaves ?? {}).flatMap(({ until }) => (until < stop ? stop - until : []));
  return { ...ballot, remindBefore: Math.min(DAY, Math.round(timeUntil(stop, ballot, now) / 4), ...returns) };
}

/** Votes to extend named the old deadline, so they lapse. */
export function withMoreTime(ballot: Ballot, milliseconds: number): Ballot {
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'extend');
  return { ...ballot, deadline: ballot.deadline + milliseconds, votes };
}

export function withClockStopped(ballot: Ballot, now: number, length: number): Ballot {
  return { ...withMoreTime(ballot, length), pause: { since: now, until: now + length } };
}

/** Gives the turn back the time that it had left. Waiting on for a scheduled time counts as part of the pause. */
export function withClockRunning({ match, ballot, last }: StartedSnapshot, now: number): Ballot {
  const paused = ballot.pause ? Math.min(now, ballot.pause.until) - ballot.pause.since : 0;
  const earliest = now + timeUntil(ballot.deadline, ballot, now);
  const schedule = scheduleAfter(match, last);
  const deadline = schedule && earliest > now ? scheduledFrom(schedule, earliest) : earliest;
  return { ...ballot, pause: undefined, pausedFor: (ballot.pausedFor ?? 0) + paused + deadline - earliest, deadline };
}

/** Makes an open turn wait for a seat's vacation, or for less of it than before. The very same ballot if it does already. */
export function withVacation(
  { match, ballot, last }: StartedSnapshot,
  seat: Seat,
  spell: Vacation,
  now: number,
): Ballot {
  const { since, until } = spell;
  const known = ballot.leaves?.[seat];
  const isKnown = known?.since === since;
  if (!last || (isKnown ? known.until === until : until <= now)) return ballot;
  const before = isKnown ? known.before : (known?.extra ?? 0);
  const count = isKnown ? known.count : (known?.count ?? 0) + 1;
  const forFullTurn = deadlineOf(match, last, until) - now - timeUntil(ballot.deadline, ballot, now);
  const extra = count <= FRESH_TURNS ? Math.max(before, forFullTurn) : before + until - since;
  return { ...ballot, leaves: { ...ballot.leaves, [seat]: { since, until, extra, before, count } } };
}

/** When the seat's player is back, if they are on a vacation that the match heeds. */
export function vacationUntil(ballot: Ballot | undefined, seat: Seat, now: number): number | undefined {
  const until = ballot?.leaves?.[seat]?.until ?? now;
  return until > now ? until : undefined;
}

/** In whole seconds, as the turn after `last` opens. */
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

/** Whether a turn's deadline counts against those who had not moved. After an outage it does not. */
export function countsMisses({ match, ballot, last }: StartedSnapshot, downtime: number): boolean {
  const length = recordedDeadline(ballot) - (last?.resolvedAt ?? 0);
  return ballot.closing?.trigger === 'deadline' && !wasClosedLate(match, ballot) && downtime <= length / 2;
}

/** That shows an outage, even one of which there is no record. */
function wasClosedLate(match: Match, ballot: Ballot): boolean {
  const grace = Math.min(5 * MINUTE, (match.turnSeconds ?? Infinity) * SECOND);
  return (ballot.closing?.at ?? 0) - recordedDeadline(ballot) > grace;
}
