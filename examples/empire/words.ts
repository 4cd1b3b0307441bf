import type { OpenTurn, Seat } from 'turnseal/core';
import { shipsIn } from './galaxy.ts';
import type { Chart, Event, Move } from './schemas.ts';

export const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? '' : 's'}`;

export function describe(event: Event, nameOf: (seat: Seat) => string): string {
  switch (event.type) {
    case 'battle': {
      const sides = event.forces.map(
        ({ seat, ships }) => `${seat === null ? 'the natives' : nameOf(seat)} with ${count(ships, 'ship')}`,
      );
      return `Battle at ${event.star}: ${sides.join(' against ')}.`;
    }
    case 'captured':
      return `${nameOf(event.seat)} captured ${event.star}.`;
    case 'fell':
      return `The empire of ${nameOf(event.seat)} fell.`;
    case 'reinforced':
      return `The game master gave ${nameOf(event.seat)} ${count(event.ships, 'ship')} at ${event.star}.`;
    case 'awarded':
      return `The game master handed ${event.star} to ${nameOf(event.seat)}.`;
    case 'lapsed':
      return 'An amendment of the game master could not be carried out, and lapsed.';
  }
}

export function describeTask({ view: { stars, turnsLeft }, seat }: OpenTurn<Chart>): string {
  const bases = stars.filter(({ owner }) => owner === seat).map(({ name, ships }) => `${ships} at ${name}`);
  return `Send your ships, with ${count(turnsLeft, 'turn')} left. You have ${bases.join(', ')}.`;
}

export function describeMove({ orders }: Move): string {
  if (orders.length > 3) return `Send ${count(shipsIn(orders), 'ship')} in ${orders.length} fleets`;
  const sent = orders.map(({ ships, from, to }) => `${ships} from ${from} to ${to}`);
  return sent.length > 0 ? `Send ${sent.join(', ')}` : 'No orders';
}
