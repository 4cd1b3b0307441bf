// Code that a release compiled. It must compile and run with every later one: add to it, and change nothing.
import { builtInGames, type Dice, defineGame, type Game, rankByScore, z } from 'turnseal/core';
import { checkGame, scriptedDice } from 'turnseal/testing';

export function poke<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  dice: Dice,
): unknown[] {
  const options = game.schemas.options.parse({});
  const { state, events } = game.setup(options, game.seats.min, dice);
  const moves: Move[] = [...game.legalMoves(state, 0)];
  const move: Move = game.defaultMove(state, 0);
  const seenMove: Move | null | undefined = game.viewMove?.(move, 0, null);
  const seenEvents: (Event | null | undefined)[] = events.map((event) => game.viewEvent?.(event, null));
  const chosen: Move | undefined = game.bot?.({ view: game.view(state, 0), seat: 0, options, dice });
  return [moves, seenMove, seenEvents, chosen];
}

// It returns literals with no `as const`.
export const coin = defineGame({
  id: 'coin',
  rulesVersion: 1,
  name: 'Coin',
  description: 'Call it.',
  seats: { min: 1, max: 1 },
  turnSeconds: 60,
  schemas: {
    options: z.object({}),
    move: z.object({ call: z.enum(['heads', 'tails']) }),
    view: z.object({ phase: z.enum(['calling', 'over']), pair: z.tuple([z.int(), z.int()]) }),
    event: z.object({ type: z.literal('flip') }),
  },
  setup: () => ({ state: { over: false }, events: [{ type: 'flip' }] }),
  playing: (state) => (state.over ? [] : [0]),
  whyIllegal: () => undefined,
  legalMoves: (_state) => [{ call: 'heads' }, { call: 'tails' }],
  defaultMove: () => ({ call: 'heads' }),
  remove: (_state) => ({ state: { over: true }, events: [] }),
  resolve: (_state) => ({ state: { over: true }, events: [{ type: 'flip' }] }),
  result: (state) => (state.over ? rankByScore([1], 'flipped') : null),
  view: (state) => ({ phase: state.over ? 'over' : 'calling', pair: [1, 2] }),
  viewMove: (move) => move,
  viewEvent: (event) => event,
});

// A wrapper that passes on only the arguments that it knows.
export const wrapped: Game = { ...coin, setup: (options, seats, dice) => (coin as Game).setup(options, seats, dice) };
export const explicit = defineGame<unknown, unknown, unknown, unknown, unknown>(wrapped);

export const poked = [coin, wrapped, ...builtInGames].map((game: Game) =>
  poke(game, {
    ...scriptedDice([]),
    roll: () => 1,
    pick: (items) => items[0] as never,
    shuffle: (items) => [...items],
  }),
);
export const checked = checkGame(coin, { matches: 1 });
