import { type Dice, type Resolved, type Result, rankByScore, type Seat } from 'turnseal/core';
import { bot } from './bot.ts';
import { viewEvent, viewMove } from './fog.ts';
import { amend, fall, type Galaxy, shipsIn, stands, starsOf } from './galaxy.ts';
import { SECTORS } from './map.ts';
import { notation } from './notation.ts';
import { type Event, MAX_FLEET, MAX_ORDERS, type Move, type Order } from './schemas.ts';
import { describe, describeMove, describeTask } from './words.ts';

const playing = (galaxy: Galaxy): Seat[] => [...galaxy.fellAt.keys()].filter((seat) => stands(galaxy, seat));

function whyIllegal(galaxy: Galaxy, seat: Seat, { orders }: Move): string | undefined {
  for (const { from, to } of orders) {
    const base = starsOf(galaxy, seat).find(({ name }) => name === from);
    if (!base) return `You do not hold ${from}.`;
    if (!galaxy.stars.some(({ name }) => name === to)) return `${to} is not on the map of this match.`;
    if (from === to) return `Ships at ${from} need no order to stay there.`;
    const sent = shipsIn(orders.filter((order) => order.from === from));
    if (sent > base.ships) return `You send ${sent} from ${from}, which has only ${base.ships}.`;
  }
  return undefined;
}

function randomMove(galaxy: Galaxy, seat: Seat, dice: Dice): Move {
  const orders = starsOf(galaxy, seat).flatMap(({ name: from, ships }) => {
    const others = galaxy.stars.filter(({ name }) => name !== from);
    const fleets = dice.roll(Math.min(ships, 5) + 1) - 1;
    const most = Math.min(Math.floor(ships / fleets), MAX_FLEET);
    return Array.from({ length: fleets }, (): Order => ({ ships: dice.roll(most), from, to: dice.pick(others).name }));
  });
  return { orders: orders.slice(0, MAX_ORDERS) };
}

function result(galaxy: Galaxy): Result | null {
  if (galaxy.turnsLeft > 0 && playing(galaxy).length > 1) return null;
  const allShips = shipsIn(galaxy.stars);
  const scores = galaxy.fellAt.map((fellAt, seat) => {
    const stars = starsOf(galaxy, seat);
    return fellAt === null ? stars.length * (allShips + 1) + shipsIn(stars) : -fellAt;
  });
  return rankByScore(scores, playing(galaxy).length > 1 ? 'most-stars' : 'last-empire');
}

/** The members that are the same in every version. */
export const common = {
  id: 'empire',
  name: 'Empire',
  description: 'Send fleets from star to star through the fog of war. Whoever holds the most stars at the end wins.',
  seats: { min: 2, max: SECTORS.length },
  turnSeconds: 3 * 86_400,
  endings: {
    'most-stars': 'Empires are ranked by their stars, and then by the ships on them.',
    'last-empire': 'Empires are ranked by how long they stood.',
  },
  playing,
  whyIllegal,
  randomMove,
  defaultMove: (): Move => ({ orders: [] }),
  remove: <State extends Galaxy>(state: State, seats: readonly Seat[]): Resolved<State, Event> => ({
    state: fall(state, seats),
    events: [],
  }),
  amend,
  result,
  viewMove,
  viewEvent,
  bot,
  describe,
  describeTask,
  describeMove,
  notation,
};
