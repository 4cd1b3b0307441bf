import type { Seat } from '../../../core/engine/game.ts';
import { DAY, SECOND } from '../../platform/clock.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import { isBot } from '../record/match.ts';
import { isSlow } from '../record/pace.ts';
import { matchNotStarted } from '../record/problems.ts';
import type { Ruling } from '../record/rulings.ts';
import { type Ballot, isVacant, waitsForPlayers } from './ballot.ts';
import { closeIfComplete, resume } from './closure.ts';
import { withClockRunning, withClockStopped, withMoreTime, withReminder } from './deadline.ts';
import { enqueueNotice, startNotifying } from './outbox.ts';
import { isPlaying, rulingsIn, type StartedSnapshot } from './snapshot.ts';
import { abortBallot, type EndContext } from './transitions.ts';
import { withSeatOffered } from './vacancies.ts';

export const RULING_LIMITS = {
  /** Each turn stores the ids of all rulings so far. An abort is always allowed. */
  rulingsPerMatch: 500,
  amendmentsPerTurn: 5,
  /** A pause ends by itself, so that a master who has gone cannot hold the match for ever. */
  masterPauseSeconds: (30 * DAY) / SECOND,
  liveMasterPauseSeconds: DAY / SECOND,
};

export const rulingLimit = problemKind(
  409,
  'ruling-limit',
  `A match takes ${RULING_LIMITS.rulingsPerMatch} rulings. It can only be aborted, or played on.`,
);

export const nothingToRule = problemKind(409, 'nothing-to-rule', 'This ruling would change nothing. Read the match.');

/** Applies a ruling and logs it, in one change. Only an abort may be applied to a ballot that is not open. */
export function withRuling(snapshot: StartedSnapshot, ruling: Ruling, context: EndContext): Ballot {
  const { id, type, amendment } = ruling;
  const { now } = context;
  if (type !== 'abort' && rulingsIn(snapshot).length >= RULING_LIMITS.rulingsPerMatch) throw rulingLimit();
  const logged: Ballot = {
    ...startNotifying(snapshot.ballot, now),
    notify: true,
    rulings: [...(snapshot.ballot.rulings ?? []), { id, amendment }],
  };
  const ballot = enqueueNotice(logged, { type: 'ruling.made', rulingId: id }, now);
  const ruled = applied({ ...snapshot, ballot }, ruling, context);
  const owed = ruled.owed?.map((task) => (ballot.owed?.includes(task) ? task : { ...task, byRuling: true as const }));
  return { ...ruled, owed };
}

function applied(snapshot: StartedSnapshot, { type, seconds = 0, seat = -1 }: Ruling, context: EndContext): Ballot {
  const { match, ballot } = snapshot;
  const { now } = context;
  if (type === 'abort') return abortBallot(match, ballot, context, 'ruling');
  if (type === 'vacate') return vacate(snapshot, seat, now);
  if (type === 'amend') return requireRoomForAmendment(ballot);
  if (waitsForPlayers(ballot)) throw matchNotStarted('The clock has not started, since some seats are still empty.');
  if (type === 'pause') return pause(snapshot, now);
  if (type === 'extend') {
    const extended = withReminder(withMoreTime(ballot, seconds * SECOND, now), now);
    return enqueueNotice(extended, { type: 'turn.extended' }, now);
  }
  if (!ballot.pause) throw nothingToRule('The match is not paused.');
  return closeIfComplete(match, resume(snapshot, now), now);
}

/** It takes over any pause that is running, and counts from now. */
function pause(snapshot: StartedSnapshot, now: number): Ballot {
  const { match, ballot } = snapshot;
  const seconds = isSlow(match) ? RULING_LIMITS.masterPauseSeconds : RULING_LIMITS.liveMasterPauseSeconds;
  // The clock does not really start, so it must not wait for a scheduled time yet.
  const running = ballot.pause ? withClockRunning({ ...snapshot, match: { ...match, schedule: null } }, now) : ballot;
  const stopped = withClockStopped(running, now, seconds * SECOND, 'master');
  const votes = ballot.votes?.filter(({ kind }) => kind === 'draw');
  return enqueueNotice({ ...stopped, votes }, { type: 'match.paused' }, now);
}

function vacate(snapshot: StartedSnapshot, seat: Seat, now: number): Ballot {
  const { match, ballot } = snapshot;
  if (isBot(match, seat) || !isPlaying(snapshot, seat)) {
    throw invalidField('seat', 'Expected the seat of a person who is still playing');
  }
  if (isVacant(ballot, seat)) throw nothingToRule('That seat is vacant already.');
  return withSeatOffered(snapshot, seat, now);
}

function requireRoomForAmendment(ballot: Ballot): Ballot {
  const { amendmentsPerTurn } = RULING_LIMITS;
  if (amendmentsIn(ballot).length <= amendmentsPerTurn) return ballot;
  throw rulingLimit(`A turn takes ${amendmentsPerTurn} amendments. Make this one in the next turn.`);
}

/** Those that wait for this turn's moves, oldest first. */
export function amendmentsIn({ rulings = [] }: Ballot): { id: string; amendment: unknown }[] {
  return rulings.flatMap(({ id, amendment }) => (amendment ? { id, amendment: JSON.parse(amendment) } : []));
}
