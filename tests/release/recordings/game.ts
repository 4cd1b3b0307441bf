import { z } from 'zod';
import { rankByScore } from '../../../core/engine/ranking.ts';
import { builtInGames } from '../../../core/games/index.ts';

// Released fixtures hold matches of these rules, so never change a version. Add one.

const first = {
  id: 'tally',
  rulesVersion: 1,
  name: 'Tally',
  description: 'Each letter that you say scores a point.',
  seats: { min: 2, max: 20 },
  turnSeconds: 86_400,
  schemas: {
    options: z.object({ turns: z.int().min(1).max(20).default(4) }),
    move: z.object({ say: z.string() }),
    amendment: z.object({ seat: z.int(), bonus: z.int() }),
    view: z.unknown(),
    event: z.unknown(),
  },
  setup: ({ turns }, seats) => ({ state: { left: turns, scores: Array(seats).fill(0), out: [] }, events: [] }),
  playing: ({ scores, out }) => [...scores.keys()].filter((seat) => !out.includes(seat)),
  toMove: (state) => first.playing(state),
  whyIllegal: (_state, _seat, { say }) => (say === 'taboo' ? 'Say anything else.' : undefined),
  legalMoves: () => [{ say: 'yes' }, { say: 'no' }],
  defaultMove: () => ({ say: '' }),
  remove: (state, seats) => ({ state: { ...state, out: [...state.out, ...seats] }, events: [] }),
  resolve(state, moves, dice) {
    const scores = state.scores.map((score, seat) => score + (moves.get(seat)?.say.length ?? 0));
    return {
      state: { ...state, left: state.left - 1, scores },
      events: [{ roll: dice.roll(6), said: [...moves.values()] }],
    };
  },
  amend: (state, { seat, bonus }) => ({
    state: { ...state, scores: state.scores.with(seat, state.scores[seat] + bonus) },
    events: [{ bonus }],
  }),
  result: (state) => (state.left > 0 && first.playing(state).length > 1 ? null : rankByScore(state.scores, 'counted')),
  view: ({ scores }) => ({ scores }),
  notation: {
    parse: (text) => (text.startsWith('say ') ? { move: { say: text.slice(4) } } : { error: 'Start with "say".' }),
    print: ({ say }) => `say ${say}`,
    help: 'say WORD',
  },
};

const second = {
  ...first,
  rulesVersion: 2,
  upgrade: (state) => ({ ...state, scores: state.scores.map((score) => score + 100) }),
};

export const FIRST_GAMES = [...builtInGames, first];
export const GAMES = [...FIRST_GAMES, second];
