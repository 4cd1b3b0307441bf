import type { Seat } from '../../../core/engine/game.ts';
import { backoff, MINUTE } from '../../platform/clock.ts';
import type { Vacation } from '../../players/vacations.ts';
import { isBot, type Match, NOBODY } from '../record/match.ts';
import { isRated } from '../record/rated.ts';
import type { Turn } from '../record/turns.ts';
import { type Ballot, isVacant, UNTOUCHED, vacantSeats } from './ballot.ts';
import { ballotKey } from './ballot-store.ts';
import { close, closeIfComplete } from './closure.ts';
import { bankOf, deadlineOf, isSlowTurn, withClockStopped, withReminder, withVacation } from './deadline.ts';
import { withoutEditLogs } from './edit-log.ts';
import { enqueue, enqueueNotice, outlastsTurn } from './outbox.ts';
import { isAway } from './snapshot.ts';

/** The ballot of turn 0 starts closed, so that the set-up is resolved, and can stall, like any other turn. */
export function firstBallot(match: Match, now: number): Ballot {
  const empty: Ballot = {
    ...ballotKey(match.id),
    version: 0,
    turn: 0,
    phase: 'open',
    deadline: now,
    moves: {},
    awaited: [],
    followedUntil: match.followedUntil,
    publicSince: match.visibility === 'public' ? now : undefined,
  };
  return close(empty, 'start', now);
}

export interface EndContext {
  now: number;
  /** When a match that ends now is deleted. */
  deleteAt: number | undefined;
}

interface TransitionContext extends EndContext {
  notify: boolean;
  /** Whether the deployment takes moves by mail. */
  takesMail?: boolean;
  /** The vacations of the seats that are still playing. */
  vacations?: Map<Seat, Vacation>;
  /** The seats of banned players. */
  banned?: Seat[];
  /** The next ballot's `unattended`. */
  unattended?: number;
  /** The match has used up its budget for turns in which no person moves. */
  isDeserted?: boolean;
}

/** The ballot that follows a resolved turn. That turn's votes and most unsent notices are obsolete, and are dropped. */
export function advance(match: Match, resolved: Ballot, turn: Turn, context: TransitionContext): Ballot {
  const { now, notify, takesMail, vacations = [], banned = [], unattended, isDeserted } = context;
  // The turn has its own copies of these two.
  const { taken, rulings, ...rest } = resolved;
  const closed = withAbandonmentsCounted(withoutEditLogs(rest), turn, now);
  if (turn.result) {
    const ended = endBallot(match, { ...closed, notify }, 'finished', context);
    const finished = enqueueNotice(ended, { type: 'match.finished' }, now);
    return isRated(match, turn) ? enqueue(finished, { type: 'ratings' }, now) : finished;
  }
  if (isDeserted) return abortBallot(match, { ...closed, turn: turn.turn + 1, notify }, context, 'unattended');

  const humans = turn.toMove.filter((seat) => !isBot(match, seat));
  const vacancies = vacanciesAfter(match, closed, turn);
  const awaited = awaitedAfter(match, turn, { vacancies });
  const banks = humans.map((seat) => [seat, bankOf(match, turn, seat)]);
  let opened: Ballot = {
    ...withoutTurn(closed),
    turn: turn.turn + 1,
    phase: 'open',
    deadline: deadlineOf(match, turn, now),
    countedTo: now,
    moves: Object.fromEntries(humans.map((seat) => [seat, UNTOUCHED])),
    awaited,
    banks: match.timeBank && !turn.secret ? Object.fromEntries(banks) : undefined,
    banned: banned.length > 0 ? banned : undefined,
    vacancies,
    invitations: vacancies && closed.invitations,
    secret: turn.secret,
    unattended,
    notify,
    playsByMail: playsByMail(closed),
  };
  for (const [seat, vacation] of vacations)
    opened = withVacation({ match, ballot: opened, last: turn }, seat, vacation, now);
  // Whether anyone is really mailed must not count: a later end would show that such a player had a move to make.
  if (takesMail && isSlowTurn({ match, ballot: opened, last: turn })) opened = { ...opened, takesMail };
  for (const seat of vacantSeats(opened)) {
    const isNews = turn.turn > 0 && !isVacant(closed, seat);
    if (isNews) opened = enqueueNotice(opened, { type: 'seat.vacant', seat }, now);
  }
  if (turn.turn === 0 && vacancies)
    opened = withClockStopped(opened, now, Math.max(0, match.expiresAt - now), 'empty-seats');
  const next = closeIfComplete(match, notify ? withReminder(opened, now) : opened, now);
  return next.phase === 'open' ? enqueueNotice(next, { type: 'turn.opened' }, now) : next;
}

function withAbandonmentsCounted(ballot: Ballot, { turn, attendance = {} }: Turn, now: number): Ballot {
  const hasAny = Object.values(attendance).some(({ countedIn }) => countedIn === turn);
  return hasAny ? enqueue(ballot, { type: 'attendance', countedIn: turn }, now) : ballot;
}

function playsByMail(closed: Ballot): true | undefined {
  const edits = Object.values(closed.moves).filter(({ at }) => at !== undefined);
  return edits.length === 0 ? closed.playsByMail : edits.some(({ writtenAt }) => writtenAt !== undefined) || undefined;
}

/** The offers that still stand, and new ones for seats that are empty, or that have just missed one turn too many. */
function vacanciesAfter(match: Match, closed: Ballot, turn: Turn): Ballot['vacancies'] {
  const hasReachedLimit = (seat: Seat): boolean =>
    match.onMissedLimit === 'substitute' &&
    !closed.secret &&
    seat in closed.moves &&
    (turn.missed[seat] ?? 0) >= (match.missedTurnLimit ?? Infinity);
  const seats = turn.playing.filter(
    (seat) => isVacant(closed, seat) || match.playerIds[seat] === NOBODY || hasReachedLimit(seat),
  );
  const since = seats.map((seat) => [seat, closed.vacancies?.[seat] ?? turn.turn]);
  return seats.length > 0 ? Object.fromEntries(since) : undefined;
}

/** The seats that the turn after this one waits for. */
export function awaitedAfter(match: Match, turn: Turn, ballot: Pick<Ballot, 'vacancies'>): Seat[] {
  const isPresent = (seat: Seat): boolean =>
    !isBot(match, seat) && !isAway(match, turn, seat) && !isVacant(ballot, seat);
  const humans = turn.toMove.filter((seat) => !isBot(match, seat));
  const present = turn.playing.filter(isPresent).length;
  // If all humans are away, the turn waits for them. Otherwise bots would finish the match before anyone returned.
  if (present === 0) return humans;
  // Likewise, one person alone could finish the match before a substitute came.
  return humans.filter((seat) => isPresent(seat) || (present === 1 && isVacant(ballot, seat)));
}

/** Records that the rules threw an error. The moves are kept, and the turn is retried with backoff. */
export function stall(closed: Ballot, now: number): Ballot {
  const failures = (closed.stall?.failures ?? 0) + 1;
  return { ...closed, stall: { failures, at: now + backoff(failures, 15 * MINUTE) } };
}

/** Ends the match with no result, and tells its players. */
export function abortBallot(
  match: Match,
  ballot: Ballot,
  context: EndContext,
  cancelReason?: Ballot['cancelReason'],
): Ballot {
  // No turn will copy the rulings, so their ids stay.
  const rulings = ballot.rulings?.map(({ id }) => ({ id }));
  const ended = endBallot(match, { ...ballot, rulings, cancelReason }, 'aborted', context);
  return enqueueNotice(ended, { type: 'match.cancelled' }, context.now);
}

function endBallot(match: Match, ballot: Ballot, phase: 'finished' | 'aborted', { now, deleteAt }: EndContext): Ballot {
  const over = { ...withoutTurn(ballot), phase, moves: {}, awaited: [], endedAt: now, deleteAt };
  const tasks = ['filing', 'attendance', ...(match.service ? (['result'] as const) : [])] as const;
  return tasks.reduce<Ballot>((ended, type) => enqueue(ended, { type }, now), over);
}

/** Drops the per-turn fields. It lists what to drop, not what to keep, so fields from a later release survive. */
function withoutTurn(ballot: Ballot): Ballot {
  const { resigned, closing, stall, votes, pause, extensions, banks, leaves, overtime, ...rest } = ballot;
  const { spent, banned, countedTo, downtime, excused, vacancies, invitations, takesMail, ...others } = rest;
  const { remindBefore, owed, owedRetry, tenthsTold, secret, unattended, ...kept } = others;
  const lasting = owed?.filter(outlastsTurn) ?? [];
  return lasting.length > 0 ? { ...kept, owed: lasting } : kept;
}
