import type { Match, Schemas } from 'turnseal/client';
import { myPlayerId } from './session.ts';

// Who has, had or may take the seats of a match.

type Player = Match['players'][number];

export function isMaster({ gameMasterId }: Match): boolean {
  return gameMasterId === myPlayerId.value;
}

/** The seats on offer in a match that is in play. */
export function vacanciesOf({ status, players }: Match): Player[] {
  return status === 'finished' || status === 'cancelled' ? [] : players.filter(({ vacant }) => vacant);
}

/** How many players a match that started with empty seats still waits for. Its clock starts when this is 0. */
export function missingPlayersOf(match: Match): number {
  return match.expiresAt === null ? 0 : vacanciesOf(match).filter(({ playerId }) => playerId === null).length;
}

export interface Handover {
  seat: number;
  from: Schemas['SeatHolder'];
  to: Schemas['SeatHolder'];
}

export function handoversOf({ players }: Match): Handover[] {
  return players.flatMap(({ seat, holders = [] }) =>
    holders.flatMap((to, index) => {
      const from = holders[index - 1];
      return from ? { seat, from, to } : [];
    }),
  );
}

/** The handover that gave the viewer the seat that they have. */
export function arrivalOf(match: Match): Handover | undefined {
  return handoversOf(match).findLast(({ seat }) => seat === match.you?.seat);
}

/** The handover in which someone took the viewer's seat. */
export function departureOf(match: Match): Handover | undefined {
  return handoversOf(match).find(({ from }) => from.playerId === myPlayerId.value);
}

/** Whether the viewer has never had a seat in the match, and is not its master. */
export function isOutsider(match: Match): boolean {
  return !match.you && !isMaster(match) && !departureOf(match);
}

/** Whether all the seats that nobody has taken yet are held for people who are invited. */
export function isEverySeatHeld(match: Match): boolean {
  const { status, seats, players, heldSeats } = match;
  return heldSeats > 0 && heldSeats >= (status === 'waiting' ? seats - players.length : missingPlayersOf(match));
}

/** Whether the viewer has an invitation of their own, which they can decline. */
export function isInvited(match: Match): boolean {
  return isOutsider(match) && match.invited === true;
}

/** Whether the empty seats are all held for others. */
export function isShutOut(match: Match): boolean {
  return isEverySeatHeld(match) && !match.invited;
}

/** The seats on offer, without those that are held for others. */
export function openVacanciesOf(match: Match): Player[] {
  return vacanciesOf(match).filter(({ playerId }) => playerId !== null || !isShutOut(match));
}

export function mayTakeVacancy(match: Match): boolean {
  return isOutsider(match) && openVacanciesOf(match).length > 0;
}
