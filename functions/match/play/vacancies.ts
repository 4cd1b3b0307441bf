import { problemKind } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { isVacant, waitsForPlayers } from '../ballot/ballot.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { withSeatKept, withSeatOffered } from '../ballot/vacancies.ts';
import { changeAsSeat, requireActiveSeat, type SeatHolder } from './seats.ts';

export const seatJustTaken = problemKind(
  409,
  'seat-just-taken',
  'You took this seat in this turn. You can offer it from the next turn, or resign.',
);

/** Offering again changes nothing. */
export function offerSeat(services: Services, holder: SeatHolder): Promise<StartedSnapshot> {
  return changeAsSeat(services, holder, (snapshot, seat, now) => {
    const { ballot } = snapshot;
    requireActiveSeat(snapshot, seat);
    // Each newcomer restarts the clock, so one person with many accounts could otherwise hold a turn for ever.
    if (ballot.taken?.[seat] && !isVacant(ballot, seat) && !waitsForPlayers(ballot)) throw seatJustTaken();
    return withSeatOffered(snapshot, seat, now);
  });
}

/** Takes back the offer of a seat, whoever made it. If there is none, nothing changes. */
export function keepSeat(services: Services, holder: SeatHolder): Promise<StartedSnapshot> {
  return changeAsSeat(services, holder, (snapshot, seat) => {
    requireActiveSeat(snapshot, seat);
    return withSeatKept(snapshot, seat);
  });
}
