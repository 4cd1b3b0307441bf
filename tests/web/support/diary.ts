import { defineGame, rankByScore, z } from 'turnseal/core';

/** A game that goes on for ever, and in which each seat has an event of its own in each turn. */
export default defineGame({
  id: 'diary',
  rulesVersion: 1,
  name: 'Diary',
  description: 'Let the days pass.',
  seats: { min: 2, max: 3 },
  turnSeconds: 300,
  schemas: {
    options: z.object({}),
    move: z.object({}),
    view: z.object({ day: z.int() }),
    event: z.object({ day: z.int(), reader: z.int().nullable() }),
  },
  setup: (_options, seats) => ({ state: { day: 1, playing: [...Array(seats).keys()] }, events: [] }),
  playing: (state) => state.playing,
  legalMoves: () => [{}],
  whyIllegal: () => undefined,
  defaultMove: () => ({}),
  resolve: ({ day, playing }) => ({
    state: { day: day + 1, playing },
    events: [null, ...playing].map((reader) => ({ day, reader })),
  }),
  remove: (state) => ({ state: { ...state, playing: [] }, events: [] }),
  result: ({ playing }) => (playing.length > 0 ? null : rankByScore([0, 0, 0], 'closed')),
  view: ({ day }) => ({ day }),
  viewEvent: (event, viewer) => (event.reader === null || event.reader === viewer ? event : null),
  describe: ({ day, reader }) => (reader === null ? `Day ${day} passes.` : `Seat ${reader} alone sees day ${day}.`),
});
