import type { Seat } from '../../../core/engine/game.ts';
import { backoff, MINUTE } from '../../platform/clock.ts';
import type { Vacation } from '../../players/vacations.ts';
import { isBot, type Match } from '../record/match.ts';
import type { Turn } from '../record/turns.ts';
import { type Ballot, UNTOUCHED } from './ballot.ts';
import { ballotKey } from './ballot-store.ts';
import { close, closeIfComplete } from './closure.ts';
import { bankOf, deadlineOf, withReminder, withVacation } from './deadline.ts';
import { enqueue, enqueueNotice } from './outbox.ts';
import { isAway, isRated } from './snapshot.ts';

/** Turn 0 is born closed, so that the set-up is resolved, and can stall, like any other turn. */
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

interface Moment {
  now: number;
  notify: boolean;
  /** When a match that ends now is deleted. */
  deleteAt: number | undefined;
  /** The vacations of those still playing. */
  spells?: Map<Seat, Vacation>;
}

/** The ballot that follows a resolved turn. Votes lapse, and unsent notices of that turn are overtaken. */
export function advance(match: Match, closed: Ballot, turn: Turn, moment: Moment): Ballot {
  const { now, notify, spells = [] } = moment;
  if (turn.result) {
    const finished = enqueueNotice(
      ended(match, { ...closed, notify }, 'finished', moment),
      { type: 'match.finished' },
      now,
    );
    return isRated(match, turn) ? enqueue(finished, { type: 'ratings' }, now) : finished;
  }

  const humans = turn.toMove.filter((seat) => !isBot(match, seat));
  const awaited = awaitedAfter(match, turn);
  const banks = humans.map((seat) => [seat, bankOf(match, turn, seat)]);
  let opened: Ballot = {
    ...withoutTurn(closed),
    turn: turn.turn + 1,
    phase: 'open',
    deadline: deadlineOf(match, turn, now),
    moves: Object.fromEntries(humans.map((seat) => [seat, UNTOUCHED])),
    awaited,
    banks: match.timeBank && !turn.secret ? Object.fromEntries(banks) : undefined,
    secret: turn.secret,
    unattended: awaited.length > 0 ? undefined : (closed.unattended ?? 0) + 1,
    notify,
  };
  for (const [seat, spell] of spells) opened = withVacation({ match, ballot: opened, last: turn }, seat, spell, now);
  const next = closeIfComplete(match, notify ? withReminder(opened, now) : opened, now);
  return next.phase === 'open' ? enqueueNotice(next, { type: 'turn.opened' }, now) : next;
}

/** The seats that the turn after this one waits for. */
export function awaitedAfter(match: Match, turn: Turn): Seat[] {
  const isPresent = (seat: Seat): boolean => !isBot(match, seat) && !isAway(match, turn, seat);
  const humans = turn.toMove.filter((seat) => !isBot(match, seat));
  // When everyone is away the clock runs, or bots would finish the match before anyone could return.
  return turn.playing.some(isPresent) ? humans.filter(isPresent) : humans;
}

/** The rules threw. The moves stay, and the turn is tried again later. */
export function stall(closed: Ballot, now: number): Ballot {
  const failures = (closed.stall?.failures ?? 0) + 1;
  return { ...closed, stall: { failures, at: now + backoff(failures, 15 * MINUTE) } };
}

export function ended(
  match: Match,
  ballot: Ballot,
  phase: 'finished' | 'aborted',
  { now, deleteAt }: Omit<Moment, 'notify'>,
): Ballot {
  const over = { ...withoutTurn(ballot), phase, moves: {}, awaited: [], endedAt: now, deleteAt };
  return match.service ? enqueue(over, { type: 'result' }, now) : over;
}

/** Drops what lasts for one turn. It names those fields, so that one which a later release has added stays. */
function withoutTurn(ballot: Ballot): Ballot {
  const { resigned, closing, stall, votes, pause, extensions, banks, leaves, overtime, ...rest } = ballot;
  const { remindBefore, owed, owedRetry, tenthsTold, secret, unattended, ...kept } = rest;
  return kept;
}
