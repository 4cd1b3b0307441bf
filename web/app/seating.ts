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

export function mayTakeVacancy(match: Match): boolean {
  return isOutsider(match) && vacanciesOf(match).length > 0;
}
