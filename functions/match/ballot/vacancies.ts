import type { Seat } from '../../../core/engine/game.ts';
import { currentMatch, holdersOf } from '../record/current.ts';
import { NOBODY } from '../record/match.ts';
import { type Ballot, handoversIn, isReady, isVacant, UNTOUCHED, vacantSeats, waitsForPlayers } from './ballot.ts';
import { closeIfComplete } from './closure.ts';
import { bankOf, withClockRunning, withFullTurnLeft, withReminder } from './deadline.ts';
import { withDropLogged } from './edit-log.ts';
import { enqueueNotice, startNotifying } from './outbox.ts';
import type { StartedSnapshot } from './snapshot.ts';
import { awaitedAfter } from './transitions.ts';
import { tally } from './votes.ts';

// A vacant seat is on offer. Its player still holds it, until someone else takes it.

/** The open turn goes on waiting for the seat, so that a substitute may still play it. */
export function withSeatOffered(snapshot: StartedSnapshot, seat: Seat, now: number): Ballot {
  const { ballot } = snapshot;
  if (isVacant(ballot, seat)) return ballot;
  const offered = { ...startNotifying(ballot, now), vacancies: { ...ballot.vacancies, [seat]: ballot.turn } };
  // Otherwise a player could mail everyone without end, by offering their seat and taking the offer back.
  const once = ['vacancy', ballot.turn, seat, ballot.taken?.[seat]?.length ?? 0].join('.');
  return tally({ ...snapshot, ballot: enqueueNotice(offered, { type: 'seat.vacant', seat, once }, now) }, now);
}

/** Takes back the offer of a seat, and makes the open turn wait for it again. */
export function withSeatKept({ match, ballot, last }: StartedSnapshot, seat: Seat): Ballot {
  if (!isVacant(ballot, seat)) return ballot;
  const kept = withoutVacancy(ballot, seat);
  const { draft, ...sealed } = ballot.moves[seat] ?? UNTOUCHED;
  const isWaitedFor = last && awaitedAfter(match, last, kept).includes(seat) && !isReady(ballot, seat);
  if (!isWaitedFor) return kept;
  return { ...kept, moves: { ...ballot.moves, [seat]: sealed }, awaited: [...new Set([...ballot.awaited, seat])] };
}

/** Whether the open turn waits for a seat that is not ready. An offer that was made in this turn changes nothing. */
export function waitsFor({ match, ballot, last }: StartedSnapshot, seat: Seat): boolean {
  if (!last || ballot.awaited.includes(seat)) return true;
  const earlier = Object.entries(ballot.vacancies ?? {}).filter(([, since]) => since < ballot.turn);
  return awaitedAfter(match, last, { vacancies: Object.fromEntries(earlier) }).includes(seat);
}

export function withoutVacancy(ballot: Ballot, seat: Seat): Ballot {
  const vacancies = without(ballot.vacancies, seat);
  return { ...ballot, vacancies, invitations: vacancies && ballot.invitations };
}

/** Gives a vacant seat to a newcomer, with none of the former player's move, votes, vacation or ban. */
export function withSeatTaken(snapshot: StartedSnapshot, seat: Seat, playerId: string, now: number): Ballot {
  const { last } = snapshot;
  const before = withDropLogged(snapshot.ballot, seat, 'handover', now);
  const taken = { ...before.taken, [seat]: [...(before.taken?.[seat] ?? []), playerId] };
  const match = currentMatch(snapshot.match, last, handoversIn({ ...before, taken }));
  const hasMove = seat in before.moves;
  const isOther = (other: Seat): boolean => other !== seat;

  // The time comes first, while the ballot still shows what the others have drawn from their banks.
  const timed = hasMove || before.secret ? withFullTurnLeft({ ...snapshot, ballot: before }, now) : before;
  const bank = bankOf(match, last, seat);
  let ballot: Ballot = {
    ...withoutVacancy(waitsForPlayers(before) ? before : timed, seat),
    taken,
    moves: hasMove ? { ...before.moves, [seat]: UNTOUCHED } : before.moves,
    awaited: hasMove ? [...before.awaited.filter(isOther), seat] : before.awaited,
    banks: before.banks && hasMove && bank !== undefined ? { ...before.banks, [seat]: bank } : before.banks,
    spent: without(timed.spent, seat),
    leaves: without(before.leaves, seat),
    banned: before.banned?.filter(isOther),
    excused: before.excused?.filter(isOther),
    votes: timed.votes?.filter((vote) => isOther(vote.seat)),
    notify: true,
  };
  ballot = enqueueNotice(ballot, { type: 'seat.taken', seat, place: holdersOf(match, seat).length - 1 }, now);
  if (waitsForPlayers(ballot) && !vacantSeats(ballot).some((other) => match.playerIds[other] === NOBODY)) {
    ballot = enqueueNotice(withClockRunning({ match, ballot, last }, now), { type: 'turn.opened' }, now);
  }
  return closeIfComplete(match, withReminder(ballot, now), now);
}

function without<Value>(bySeat: Record<Seat, Value> | undefined, seat: Seat): Record<Seat, Value> | undefined {
  const { [seat]: _dropped, ...others } = bySeat ?? {};
  return Object.keys(others).length > 0 ? others : undefined;
}
