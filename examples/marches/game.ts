import { defineGame, rankByScore, type Seat, seat, z } from 'turnseal/core';
import { type Country, country, HOMES, neighboursOf, PROVINCES } from './map.ts';

const province = z.enum(PROVINCES);
const army = z.object({ seat, at: province });
const order = z.object({ type: z.enum(['march', 'support']), from: province, to: province });
const event = z.object({ type: z.enum(['marched', 'bounced', 'routed', 'disbanded', 'raised']), ...army.shape });
const world = z.object({
  yearsLeft: z.int(),
  /** Null once a player has left. */
  countries: z.array(country.nullable()),
  armies: z.array(army),
  /** Armies that lost their province. While there are any, the turn is for retreats. */
  routed: z.array(army),
  owners: z.record(z.string(), seat),
});

export type World = z.infer<typeof world>;
export type Order = z.infer<typeof order>;
type Army = z.infer<typeof army>;
type Step = { state: World; events: z.infer<typeof event>[] };
type SeatOrder = Order & { seat: Seat };

const armyAt = ({ armies }: World, at: string): Army | undefined => armies.find((army) => army.at === at);
const landOf = ({ owners }: World, seat: Seat): number =>
  Object.values(owners).filter((owner) => owner === seat).length;
const seatsIn = ({ countries }: World): Seat[] => countries.flatMap((country, seat) => (country ? [seat] : []));

/** The armies that take orders this turn. */
export function forcesOf({ armies, routed }: World, seat: Seat | null): Army[] {
  return (routed.length > 0 ? routed : armies).filter((army) => army.seat === seat);
}

export function ordersFor(world: World, { seat, at: from }: Army): Order[] {
  const isRetreat = world.routed.length > 0;
  const open = neighboursOf(from).filter((to) => (isRetreat ? !armyAt(world, to) : armyAt(world, to)?.seat !== seat));
  const marches = open.map((to): Order => ({ type: 'march', from, to }));
  return isRetreat ? marches : [...marches, ...neighboursOf(from).map((to): Order => ({ type: 'support', from, to }))];
}

/** A march succeeds if it is stronger than every other march to that province, and than the army that began there. */
function battles(world: World, orders: SeatOrder[]): Step {
  const strength = (seat: Seat, at: string): number =>
    1 + orders.filter((order) => order.type === 'support' && order.seat === seat && order.to === at).length;
  const marches = orders.filter(({ type }) => type === 'march');
  const won = marches.filter((march) => {
    const rivals = [...marches.filter((other) => other !== march && other.to === march.to), armyAt(world, march.to)];
    return rivals.every((rival) => !rival || strength(rival.seat, march.to) < strength(march.seat, march.to));
  });
  const stayed = world.armies.filter(({ at }) => !won.some(({ from }) => from === at));
  const routed = stayed.filter(({ at }) => won.some(({ to }) => to === at));
  const armies = [...stayed.filter((army) => !routed.includes(army)), ...won.map(({ seat, to }) => ({ seat, at: to }))];
  const events: Step['events'] = marches.map((march) => ({
    type: won.includes(march) ? 'marched' : 'bounced',
    seat: march.seat,
    at: march.to,
  }));
  return {
    state: { ...world, armies, routed },
    events: [...events, ...routed.map((army) => ({ type: 'routed' as const, ...army }))],
  };
}

/** A routed army is lost unless it alone retreats to a province. */
function retreats(world: World, orders: SeatOrder[]): Step {
  const events = world.routed.map(({ seat, at }): Step['events'][number] => {
    const to = orders.find(({ from }) => from === at)?.to;
    const isSafe = to && orders.filter((order) => order.to === to).length === 1;
    return isSafe ? { type: 'marched', seat, at: to } : { type: 'disbanded', seat, at };
  });
  const saved = events.flatMap(({ type, ...army }) => (type === 'marched' ? army : []));
  return { state: { ...world, armies: [...world.armies, ...saved], routed: [] }, events };
}

/** Each army captures the province that it stands on. A country raises a new army if it has two provinces for each. */
function endYear({ state, events }: Step): Step {
  const world = {
    ...state,
    owners: { ...state.owners, ...Object.fromEntries(state.armies.map(({ at, seat }) => [at, seat])) },
  };
  const raised = world.countries.flatMap((country, seat) => {
    const isDue =
      country && !armyAt(world, HOMES[country][0]) && 2 * forcesOf(world, seat).length + 2 <= landOf(world, seat);
    return isDue ? { seat, at: HOMES[country][0] } : [];
  });
  return {
    state: { ...world, yearsLeft: world.yearsLeft - 1, armies: [...world.armies, ...raised] },
    events: [...events, ...raised.map((army) => ({ type: 'raised' as const, ...army }))],
  };
}

export default defineGame({
  id: 'marches',
  rulesVersion: 1,
  name: 'Marches',
  description: 'Order every army at once to march or to support. Whoever holds the most land at the end wins.',
  seats: { min: 2, max: 4 },
  turnSeconds: 86_400,
  endings: { 'most-land': 'Countries are ranked by the provinces that they hold.' },
  schemas: {
    options: z.object({ years: z.int().min(1).max(30).default(8) }),
    entry: z.object({ countries: z.array(country).max(4).describe('The one that you want most comes first') }),
    move: z.object({ orders: z.array(order).max(PROVINCES.length) }),
    view: world,
    event,
  },

  setup({ years }, seats, dice, entrants) {
    const countries: Country[] = [];
    for (const seat of dice.shuffle([...Array(seats).keys()])) {
      const preferences = [...(entrants[seat]?.entry?.countries ?? []), ...dice.shuffle(country.options)];
      countries[seat] = preferences.find((preferred) => !countries.includes(preferred)) ?? 'north';
    }
    const armies = countries.flatMap((country, seat) => HOMES[country].map((at) => ({ seat, at })));
    const owners = Object.fromEntries(armies.map(({ at, seat }) => [at, seat]));
    const state: World = { yearsLeft: years, countries, armies, routed: [], owners };
    return { state, events: [] };
  },

  playing: seatsIn,
  toMove: (world) => seatsIn(world).filter((seat) => forcesOf(world, seat).length > 0),
  turnLength: ({ routed }, seconds) => (routed.length > 0 ? seconds / 4 : seconds),

  // Each army has up to 17 choices, so six armies have millions between them.
  randomMove: (world, seat, dice) => ({
    orders: forcesOf(world, seat).flatMap((army) => dice.pick([[], ...ordersFor(world, army)])),
  }),
  defaultMove: () => ({ orders: [] }),
  whyIllegal(world, seat, { orders }) {
    if (new Set(orders.map(({ from }) => from)).size < orders.length) return 'An army takes one order.';
    const allowed = forcesOf(world, seat).flatMap((army) => ordersFor(world, army));
    const wrong = orders.find(
      ({ type, from, to }) => !allowed.some((it) => it.type === type && it.from === from && it.to === to),
    );
    return wrong && `No army of yours can ${wrong.type} from ${wrong.from} to ${wrong.to}.`;
  },

  remove(world, seats) {
    const countries = world.countries.map((country, seat) => (seats.includes(seat) ? null : country));
    return { state: { ...world, countries }, events: [] };
  },

  resolve(world, moves) {
    const orders = [...moves].flatMap(([seat, { orders }]) => orders.map((order) => ({ ...order, seat })));
    const step = world.routed.length > 0 ? retreats(world, orders) : battles(world, orders);
    return step.state.routed.length > 0 ? step : endYear(step);
  },

  result(world) {
    if (world.yearsLeft > 0 && seatsIn(world).length > 1) return null;
    return rankByScore(
      world.countries.map((country, seat) => (country ? landOf(world, seat) : -1)),
      'most-land',
    );
  },

  view: (world) => world,
  describe: ({ type, seat, at }, nameOf) =>
    `An army of ${nameOf(seat)} ${type === 'marched' ? 'marched to' : `was ${type} at`} ${at}.`,
  describeTask: ({ view }) => (view.routed.length > 0 ? 'Retreat, or disband.' : 'Give your armies their orders.'),
  describeMove: ({ orders }) =>
    orders.map(({ type, from, to }) => `${from} ${type === 'march' ? 'to' : 'supports'} ${to}`).join(', ') ||
    'No orders',
});
