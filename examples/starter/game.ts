import { defineGame, rankByScore, seat, z } from 'turnseal/core';

const bid = z.object({ coins: z.int().min(0) });
const view = z.object({ prizes: z.int(), points: z.array(z.int()), purse: z.int().nullable() });
export type Bid = z.infer<typeof bid>;
export type View = z.infer<typeof view>;

export default defineGame({
  id: 'auction',
  rulesVersion: 1,
  name: 'Auction',
  description: 'Bid in secret for each prize. Every bid is spent, and the highest wins.',
  seats: { min: 2, max: 6 },
  turnSeconds: 60,
  schemas: {
    options: z.object({ prizes: z.int().min(1).max(20).default(5) }),
    move: bid,
    view,
    event: z.object({ type: z.literal('won'), seat }),
  },

  setup({ prizes }, seats) {
    const each = (amount: number): number[] => Array(seats).fill(amount);
    return { state: { prizes, purses: each(10), points: each(0), playing: [...each(0).keys()] }, events: [] };
  },

  playing: (state) => state.playing,
  legalMoves: ({ purses }, seat) => Array.from({ length: (purses[seat] ?? 0) + 1 }, (_, coins) => ({ coins })),
  whyIllegal: ({ purses }, seat, { coins }) => (coins > (purses[seat] ?? 0) ? 'You have too few coins.' : undefined),
  defaultMove: () => ({ coins: 0 }),

  resolve(state, moves, dice) {
    const bidOf = (seat: number): number => moves.get(seat)?.coins ?? 0;
    const highest = Math.max(...state.playing.map(bidOf));
    const winner = dice.pick(state.playing.filter((seat) => bidOf(seat) === highest));
    const purses = state.purses.map((purse, seat) => purse - bidOf(seat));
    const points = state.points.map((points, seat) => (seat === winner ? points + 1 : points));
    return { state: { ...state, prizes: state.prizes - 1, purses, points }, events: [{ type: 'won', seat: winner }] };
  },

  remove: (state, gone) => ({
    state: { ...state, playing: state.playing.filter((seat) => !gone.includes(seat)) },
    events: [],
  }),

  result({ prizes, points, playing }) {
    if (prizes > 0 && playing.length > 1) return null;
    const scores = points.map((score, seat) => (playing.includes(seat) ? score : -1));
    return rankByScore(scores, 'most-prizes');
  },

  // Each player sees their own purse, and nobody else's bid.
  view: ({ prizes, points, purses }, viewer) => ({ prizes, points, purse: purses[viewer ?? -1] ?? null }),
  viewMove: () => null,

  describe: ({ seat }, nameOf) => `${nameOf(seat)} wins the prize.`,
  describeTask: ({ view }) => `Bid for the prize. Coins left: ${view.purse}.`,
  describeMove: ({ coins }) => `Bid ${coins}`,
});
