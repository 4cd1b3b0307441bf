import type { Seat } from 'turnseal/core';
import type { Galaxy } from './galaxy.ts';
import { sectorOf } from './map.ts';
import type { Chart, Event, Move } from './schemas.ts';

// Everyone knows who holds each star. Ships, launches and battles show only in a sector where the viewer holds one.

export function inSight({ stars }: Galaxy, viewer: Seat | null, star: string): boolean {
  return viewer !== null && stars.some(({ name, owner }) => owner === viewer && sectorOf(name) === sectorOf(star));
}

export function chartOf(galaxy: Galaxy, viewer: Seat | null): Chart {
  const stars = galaxy.stars.map((star) => (inSight(galaxy, viewer, star.name) ? star : { ...star, ships: null }));
  return { turnsLeft: galaxy.turnsLeft, stars };
}

export function viewMove({ orders }: Move, _mover: Seat, viewer: Seat | null, galaxy: Galaxy): Move | null {
  const seen = orders.filter(({ from }) => inSight(galaxy, viewer, from));
  return seen.length > 0 ? { orders: seen } : null;
}

export function viewEvent(event: Event, viewer: Seat | null, galaxy: Galaxy): Event | null {
  if (event.type === 'reinforced') return event.seat === viewer ? event : null;
  if (event.type !== 'battle') return event;
  const fought = viewer !== null && event.forces.some(({ seat }) => seat === viewer);
  return fought || inSight(galaxy, viewer, event.star) ? event : null;
}
