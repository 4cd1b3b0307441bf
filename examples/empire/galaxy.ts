import type { Dice, Moves, Resolved, Seat } from 'turnseal/core';
import { flightTime, isHome, SECTORS, yieldOf } from './map.ts';
import type { Amendment, Event, Force, Move, Options } from './schemas.ts';

// The steps of a turn. Every version uses them, so a change here needs a copy for the versions that were released.

export interface Star {
  name: string;
  owner: Seat | null;
  ships: number;
}

export interface Fleet {
  seat: Seat;
  to: string;
  ships: number;
  /** It lands when this reaches 0. */
  turns: number;
}

/** What the states of all versions have. They differ in how they keep the fleets in flight. */
export interface Galaxy {
  turnsLeft: number;
  stars: Star[];
  /** By seat: `turnsLeft` when its empire fell, or null while it stands. */
  fellAt: (number | null)[];
}

export const stands = ({ fellAt }: Galaxy, seat: Seat): boolean => fellAt[seat] === null;
export const starsOf = ({ stars }: Galaxy, seat: Seat): Star[] => stars.filter(({ owner }) => owner === seat);

/** Every sector gets the same natives, so that no seat starts better off. */
export function newGalaxy({ turns, ships }: Options, seats: number, dice: Dice): Galaxy {
  const natives = SECTORS[0]?.map(() => dice.roll(8)) ?? [];
  const stars = SECTORS.slice(0, seats).flatMap((names, seat) =>
    names.map((name, place) =>
      isHome(name) ? { name, owner: seat, ships } : { name, owner: null, ships: natives[place] ?? 0 },
    ),
  );
  return { turnsLeft: turns, stars, fellAt: Array(seats).fill(null) };
}

/** Takes the ordered ships off their stars. */
export function launch(galaxy: Galaxy, moves: Moves<Move>): { stars: Star[]; launched: Fleet[] } {
  const orders = [...moves].flatMap(([seat, { orders }]) => orders.map((order) => ({ ...order, seat })));
  const stars = galaxy.stars.map((star) => ({
    ...star,
    ships: star.ships - shipsIn(orders.filter(({ from }) => from === star.name)),
  }));
  const sectors = galaxy.fellAt.length;
  const launched = orders.map(({ seat, from, to, ships }) => ({
    seat,
    to,
    ships,
    turns: flightTime(from, to, sectors),
  }));
  return { stars, launched };
}

/** Fleets fly, those that arrive fight, and stars build. An empire with no star left falls, and loses its fleets. */
export function advance(before: Galaxy, fleets: Fleet[]): { galaxy: Galaxy; flying: Fleet[]; events: Event[] } {
  const moved = fleets.filter(({ seat }) => stands(before, seat)).map((it) => ({ ...it, turns: it.turns - 1 }));
  const arrivalsAt = ({ name }: Star): Fleet[] => moved.filter(({ to, turns }) => to === name && turns === 0);
  const landings = before.stars.map((star) => land(star, arrivalsAt(star)));
  const stars = landings.map(({ state }) => build(state));
  const fallen = [...before.fellAt.keys()].filter(
    (seat) => stands(before, seat) && !stars.some(({ owner }) => owner === seat),
  );
  const galaxy = fall({ turnsLeft: before.turnsLeft - 1, stars, fellAt: before.fellAt }, fallen);
  return {
    galaxy,
    flying: moved.filter(({ seat, turns }) => turns > 0 && stands(galaxy, seat)),
    events: [...landings.flatMap(({ events }) => events), ...fallen.map((seat): Event => ({ type: 'fell', seat }))],
  };
}

/** The largest force takes the star, and loses as many ships as the next largest had. After a tie, its owner keeps it. */
function land(star: Star, arrivals: Fleet[]): Resolved<Star, Event> {
  const present: Force[] = [{ seat: star.owner, ships: star.ships }, ...arrivals];
  const forces = [...new Set(present.map(({ seat }) => seat))]
    .map((seat) => ({ seat, ships: shipsIn(present.filter((force) => force.seat === seat)) }))
    .sort((one, other) => other.ships - one.ships);
  const [first, second] = forces;
  if (!first || !second) return { state: { ...star, ships: shipsIn(forces) }, events: [] };
  const ships = first.ships - second.ships;
  const owner = ships > 0 ? first.seat : star.owner;
  const events: Event[] = [{ type: 'battle', star: star.name, forces }];
  if (owner !== null && owner !== star.owner) events.push({ type: 'captured', star: star.name, seat: owner });
  return { state: { ...star, owner, ships }, events };
}

function build(star: Star): Star {
  return star.owner === null ? star : { ...star, ships: star.ships + yieldOf(star.name) };
}

/** The stars of a fallen empire go to their natives, with the ships on them. */
export function fall<State extends Galaxy>(state: State, seats: readonly Seat[]): State {
  return {
    ...state,
    stars: state.stars.map((star) => (seats.some((seat) => seat === star.owner) ? { ...star, owner: null } : star)),
    fellAt: state.fellAt.map((at, seat) => (seats.includes(seat) ? state.turnsLeft : at)),
  };
}

/**
 * The master rules before the turn's battles, so the player may have fallen since, or the star may now be somebody's
 * last. The amendment then lapses.
 */
export function amend<State extends Galaxy>(state: State, amendment: Amendment, dice: Dice): Resolved<State, Event> {
  const { seat } = amendment;
  const lapsed: Resolved<State, Event> = { state, events: [{ type: 'lapsed' }] };
  const withStar = (changed: Star, event: Event): Resolved<State, Event> => ({
    state: { ...state, stars: state.stars.map((star) => (star.name === changed.name ? changed : star)) },
    events: [event],
  });
  if (!stands(state, seat)) return lapsed;
  if (amendment.type === 'reinforce') {
    const { ships } = amendment;
    const star = dice.pick(starsOf(state, seat));
    return withStar({ ...star, ships: star.ships + ships }, { type: 'reinforced', star: star.name, seat, ships });
  }
  const star = state.stars.find(({ name }) => name === amendment.star);
  if (!star || (star.owner !== null && starsOf(state, star.owner).length === 1)) return lapsed;
  return withStar({ ...star, owner: seat }, { type: 'awarded', star: star.name, seat });
}

export function shipsIn(forces: readonly { ships: number }[]): number {
  return forces.reduce((sum, { ships }) => sum + ships, 0);
}
