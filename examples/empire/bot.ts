import type { BotTurn } from 'turnseal/core';
import { flightTime, sectorOf } from './map.ts';
import { type Chart, MAX_FLEET, MAX_ORDERS, type Move, type Order } from './schemas.ts';

/** A star that has fewer ships saves them up, and does not attack what it cannot see. */
const RAID = 10;

/** Takes what it can see and beat, the weakest first. With nothing left to take at home, it raids the nearest star. */
export function bot({ view: { stars }, seat, dice }: BotTurn<unknown, Chart>): Move {
  const sectors = new Set(stars.map(({ name }) => sectorOf(name))).size;
  const bases = stars.filter(({ owner }) => owner === seat).map(({ name, ships }) => ({ name, ships: ships ?? 0 }));
  const targets = dice.shuffle(stars.filter(({ owner }) => owner !== seat));
  const orders: Order[] = [];

  function send(base: (typeof bases)[number], to: string, wanted: number): number {
    const ships = Math.min(wanted, base.ships, MAX_FLEET);
    if (ships > 0) orders.push({ ships, from: base.name, to });
    base.ships -= ships;
    return ships;
  }

  for (const { name, ships, owner } of targets.toSorted((one, other) => (one.ships ?? 0) - (other.ships ?? 0))) {
    const near = bases.filter((base) => sectorOf(base.name) === sectorOf(name));
    let needed = (ships ?? 0) + (owner === null ? 1 : 3);
    if (near.reduce((sum, base) => sum + base.ships, 0) < needed) continue;
    for (const base of near) needed -= send(base, name, needed);
  }
  for (const base of bases.filter(({ ships }) => ships >= RAID)) {
    const distance = ({ name }: { name: string }): number => flightTime(base.name, name, sectors);
    const [nearest] = targets.toSorted((one, other) => distance(one) - distance(other));
    if (nearest && distance(nearest) > 1) send(base, nearest.name, base.ships - 2);
  }
  return { orders: orders.slice(0, MAX_ORDERS) };
}
