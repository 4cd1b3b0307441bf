import { defineGame, rankByScore, z } from 'turnseal/core';

/** A game with no list of moves, so the web app shows a form. A pledge of over 50 coins fits the form, but is illegal. */
export default defineGame({
  id: 'pledge',
  rulesVersion: 1,
  name: 'Pledge',
  description: 'Pledge the most coins.',
  seats: { min: 2, max: 2 },
  turnSeconds: 300,
  schemas: {
    options: z.object({}),
    move: z.object({ coins: z.int().min(0).max(100), motto: z.string().optional() }),
    view: z.object({ points: z.array(z.int()) }),
    event: z.never(),
  },
  setup: () => ({ state: { points: [0, 0], playing: [0, 1] }, events: [] }),
  playing: (state) => state.playing,
  randomMove: (_state, _seat, dice) => ({ coins: dice.roll(50) }),
  whyIllegal: (_state, _seat, { coins }) => (coins > 50 ? 'You have too few coins.' : undefined),
  defaultMove: () => ({ coins: 0 }),
  resolve: (state, moves) => ({
    state: { ...state, points: state.points.map((points, seat) => points + (moves.get(seat)?.coins ?? 0)) },
    events: [],
  }),
  remove: (state) => ({ state: { ...state, playing: [] }, events: [] }),
  result: ({ points, playing }) => (playing.length > 0 ? null : rankByScore(points, 'most-coins')),
  view: ({ points }) => ({ points }),
});
