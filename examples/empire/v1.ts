import { defineGame, z } from 'turnseal/core';
import { common } from './common.ts';
import { chartOf } from './fog.ts';
import { advance, type Fleet, type Galaxy, launch, newGalaxy } from './galaxy.ts';
import { report } from './report.ts';
import { amendment, chart, event, move, options } from './schemas.ts';

// Version 1, as it was released, with the bug that game.ts fixes. Serve this file to play as before the fix.

/** The ships that one seat has on their way, by the star that they are bound for. */
const inbound = z.record(z.string(), z.object({ ships: z.int(), turns: z.int() }));
const view = chart.extend({ inbound });

export type ViewV1 = z.infer<typeof view>;

export interface StateV1 extends Galaxy {
  /** By seat. */
  inbound: z.infer<typeof inbound>[];
}

export function fleetsOf({ inbound }: StateV1): Fleet[] {
  return inbound.flatMap((byStar, seat) => Object.entries(byStar).map(([to, fleet]) => ({ seat, to, ...fleet })));
}

/** The bug: with room for one fleet a star, ships join those already bound there, and land when those do. */
function withFleets(galaxy: Galaxy, fleets: Fleet[]): StateV1 {
  const inbound = galaxy.fellAt.map((_, seat) => {
    const byStar: ViewV1['inbound'] = {};
    for (const { to, ships, turns } of fleets.filter((fleet) => fleet.seat === seat)) {
      byStar[to] = { ships: ships + (byStar[to]?.ships ?? 0), turns: byStar[to]?.turns ?? turns };
    }
    return byStar;
  });
  return { ...galaxy, inbound };
}

export default defineGame({
  ...common,
  rulesVersion: 1,
  schemas: { options, move, view, event, amendment },

  setup: (chosen, seats, dice) => ({ state: withFleets(newGalaxy(chosen, seats, dice), []), events: [] }),

  resolve(state: StateV1, moves) {
    const { stars, launched } = launch(state, moves);
    const underWay = withFleets({ ...state, stars }, [...fleetsOf(state), ...launched]);
    const { galaxy, flying, events } = advance(underWay, fleetsOf(underWay));
    return { state: withFleets(galaxy, flying), events };
  },

  view: (state: StateV1, viewer) => ({ ...chartOf(state, viewer), inbound: state.inbound[viewer ?? -1] ?? {} }),

  report({ inbound, ...seen }, events, seat, nameOf) {
    const fleets = Object.entries(inbound).map(([to, fleet]) => ({ to, ...fleet }));
    return report({ ...seen, fleets }, events, seat, nameOf);
  },
});
