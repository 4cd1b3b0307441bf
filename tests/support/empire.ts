import { sectorOf } from '../../examples/empire/map.ts';

const withOtherShips = (state, viewer, dice) => {
  const seen = state.stars.filter(({ owner }) => viewer !== null && owner === viewer).map(({ name }) => sectorOf(name));
  const change = (star) => (seen.includes(sectorOf(star.name)) ? star : { ...star, ships: star.ships + dice.roll() });
  return { ...state, stars: state.stars.map(change) };
};

/** What Empire hides, for `checkGame`. */
export const SHIPS_OUT_OF_SIGHT = {
  name: 'ships out of sight',
  state: withOtherShips,
  earlierState: withOtherShips,
  // Both sides of a battle learn each other's strength.
  revealedBy: ({ type }) => type === 'battle',
};

export const FLEETS = {
  name: "the others' fleets",
  state: (state, viewer) => ({ ...state, fleets: state.fleets.filter(({ seat }) => seat === viewer) }),
  earlierState: (state, viewer) => ({
    ...state,
    inbound: state.inbound.map((own, seat) => (seat === viewer ? own : {})),
  }),
  revealedBy: ({ type }) => type === 'battle',
};
