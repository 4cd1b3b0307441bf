import { defineGame, type Game, z } from 'turnseal/core';
import { checkGame } from 'turnseal/testing';

export const game = defineGame({
  id: 'bluff',
  rulesVersion: 1,
  name: 'Bluff',
  description: 'Its functions leave out every optional field.',
  seats: { min: 2, max: 2 },
  turnSeconds: 60,
  schemas: {
    options: z.object({}),
    entry: z.object({ deck: z.array(z.int()) }),
    move: z.object({ card: z.int(), boast: z.string().optional() }),
    view: z.object({ cards: z.int(), hint: z.string().optional() }),
    event: z.object({ card: z.int(), to: z.int().optional() }),
  },
  defaultMove: () => ({ card: 1 }),
  view: () => ({ cards: 1 }),
  setup: (_options, _seats, _dice, entrants) => ({
    state: { decks: entrants.map(({ entry }) => entry?.deck ?? []) },
    events: [{ card: 1 }],
  }),
  playing: ({ decks }) => [...decks.keys()],
  randomMove: () => ({ card: 1 }),
  whyIllegal: (_state, _seat, move) => move.boast,
  remove: (state) => ({ state, events: [] }),
  resolve: (state) => ({ state, events: [] }),
  result: () => null,
  bot: ({ view }) => ({ card: view.hint?.length ?? 0 }),
  viewEvent: (event, viewer, state) => (event.to === viewer || state.decks.length === 0 ? event : null),
});

export const games: Game[] = [game];
export const boast: string | undefined = game.defaultMove({ decks: [] }, 0).boast;
export const check = () =>
  checkGame(game, {
    secrets: [
      { name: 'decks', state: ({ decks }) => ({ decks: decks.toReversed() }), entry: ({ deck }) => ({ deck }) },
    ],
  });

// @ts-expect-error A move needs its card.
defineGame({ ...game, defaultMove: () => ({ boast: 'none' }) });
