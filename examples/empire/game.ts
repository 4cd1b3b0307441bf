import { defineGame, seat, z } from 'turnseal/core';
import { common } from './common.ts';
import { chartOf } from './fog.ts';
import { advance, type Fleet, type Galaxy, launch, newGalaxy } from './galaxy.ts';
import { starName } from './map.ts';
import { report } from './report.ts';
import { amendment, chart, event, move, options } from './schemas.ts';
import { fleetsOf, type StateV1 } from './v1.ts';

// Version 2. In version 1 a player could send one ship ahead, and an armada after it, which then landed with that ship,
// turns too early. Now each fleet keeps its own time.

// The turns that version 1 resolved still need it, for a match's history and its replay.
export { default as v1 } from './v1.ts';

const view = chart.extend({ fleets: z.array(z.object({ seat, to: starName, ships: z.int(), turns: z.int() })) });

export type View = z.infer<typeof view>;

export interface State extends Galaxy {
  fleets: Fleet[];
}

export default defineGame({
  ...common,
  rulesVersion: 2,
  schemas: { options, move, view, event, amendment },

  setup(chosen, seats, dice) {
    const state: State = { ...newGalaxy(chosen, seats, dice), fleets: [] };
    return { state, events: [] };
  },

  upgrade(old: StateV1) {
    const { turnsLeft, stars, fellAt } = old;
    return { turnsLeft, stars, fellAt, fleets: fleetsOf(old) };
  },

  resolve(state: State, moves) {
    const { stars, launched } = launch(state, moves);
    const { galaxy, flying, events } = advance({ ...state, stars }, [...state.fleets, ...launched]);
    return { state: { ...galaxy, fleets: flying }, events };
  },

  view: (state: State, viewer) => ({
    ...chartOf(state, viewer),
    fleets: state.fleets.filter((fleet) => fleet.seat === viewer),
  }),

  report,
});
