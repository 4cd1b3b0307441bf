import { type Seat, textTable, wrapText } from 'turnseal/core';
import { type Fleet, shipsIn } from './galaxy.ts';
import { flightTime, isHome, sectorOf, yieldOf } from './map.ts';
import type { Chart, Event } from './schemas.ts';
import { count, describe } from './words.ts';

// A report is made from one reader's view and events, so it cannot see through the fog.

type NameOf = (seat: Seat) => string;
type OwnFleet = Omit<Fleet, 'seat'>;

const RULES =
  'The largest force at a star takes it, and loses as many ships as the next largest had. After a tie the owner keeps ' +
  'it. Natives build nothing. A ? hides the ships in a sector where you hold no star.';

export function report(
  view: Chart & { fleets: OwnFleet[] },
  events: Event[],
  reader: Seat | null,
  nameOf: NameOf,
): string {
  const marked: NameOf = (seat) => (seat === reader ? `${nameOf(seat)} (you)` : nameOf(seat));
  const homes = view.stars.map(({ name }) => name).filter(isHome);
  const standing = new Set(view.stars.flatMap(({ owner }) => owner ?? []));
  const goesOn = view.turnsLeft > 0 && standing.size > 1;
  return [
    events.map((event) => wrapText(describe(event, nameOf))).join('\n'),
    goesOn ? `${count(view.turnsLeft, 'turn')} left.` : 'The match is over.',
    standings(view, homes.length, marked),
    starTable(view, marked),
    ...(goesOn ? [fleetTable(view.fleets), flightTable(homes), wrapText(RULES)] : []),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function standings({ stars }: Chart, seats: number, nameOf: NameOf): string {
  const rows = Array.from({ length: seats }, (_, seat) => {
    const held = stars.filter(({ owner }) => owner === seat).length;
    return [held, held > 0 ? nameOf(seat) : `${nameOf(seat)}, fallen`];
  });
  return textTable([['Stars', 'Empire'], ...rows]);
}

function starTable({ stars }: Chart, nameOf: NameOf): string {
  const rows = stars.map(({ name, owner, ships }) => {
    const holder = owner === null ? 'natives' : nameOf(owner);
    return [sectorOf(name) + 1, name, ships ?? '?', yieldOf(name), holder];
  });
  return textTable([['Sector', 'Star', 'Ships', 'Builds', 'Held by'], ...rows]);
}

/** Fleets that land together fight as one force, so they share a row. */
function fleetTable(fleets: OwnFleet[]): string {
  if (fleets.length === 0) return '';
  const forces = new Map<string, OwnFleet>();
  for (const { to, turns, ships } of fleets.toSorted((one, other) => one.turns - other.turns)) {
    const key = `${to} ${turns}`;
    forces.set(key, { to, turns, ships: ships + (forces.get(key)?.ships ?? 0) });
  }
  const rows = [...forces.values()].map(({ to, turns, ships }) => [ships, to, count(turns, 'turn')]);
  return `You have ${count(shipsIn(fleets), 'ship')} in flight:\n${textTable([['Ships', 'To', 'Land in'], ...rows])}`;
}

function flightTable(homes: string[]): string {
  const sectors = homes.map((home) => `to ${sectorOf(home) + 1}`);
  const rows = homes.map((from) => [
    `from ${sectorOf(from) + 1}`,
    ...homes.map((to) => flightTime(from, to, homes.length)),
  ]);
  return `Turns of flight between sectors. A flight of 1 lands in this turn.\n${textTable([['', ...sectors], ...rows])}`;
}
