import { type BotTurn, defineGame, type Game, z } from 'turnseal/core';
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
  notation: {
    parse(text, view, seat) {
      if (!/^play \d$/.test(text)) return { error: view.hint ?? `Seat ${seat + 1} must play a card.` };
      return { move: { card: Number(text.slice(5)) } };
    },
    print: ({ card, boast }) => `play ${card.toFixed()}${boast?.trim() ?? ''}`,
    whyIllegal: ({ card }, { cards }) => (card > cards ? 'Too high.' : undefined),
    help: 'play 3',
  },
  report: (view, events, seat, nameOf) => `${view.cards.toFixed()} ${events.map(({ to }) => nameOf(to ?? seat ?? 0))}`,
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

// A bot that needs little of the view does not narrow what the report gets.
const idleBot = (_turn: BotTurn<unknown, { cards: number }>) => ({ card: 1 });
defineGame({
  ...game,
  bot: idleBot,
  schemas: { ...game.schemas, view: game.schemas.view.and(z.object({ rank: z.int() })) },
  view: () => ({ cards: 1, rank: 1 }),
  report: ({ rank }) => rank.toFixed(),
});

// @ts-expect-error A report has only the fields of the view.
defineGame({ ...game, report: (view) => `${view.decks}` });
// @ts-expect-error A parsed move needs its card too.
defineGame({ ...game, notation: { parse: (boast) => ({ move: { boast } }), print: () => 'play', help: 'play' } });

// A parser may return the literals of a union.
defineGame({
  ...game,
  schemas: {
    ...game.schemas,
    move: z.discriminatedUnion('type', [
      z.object({ type: z.literal('pass') }),
      z.object({ type: z.literal('play'), card: z.int() }),
    ]),
  },
  defaultMove: () => ({ type: 'pass' }),
  legalMoves: () => [{ type: 'pass' }],
  randomMove: undefined,
  viewMove: undefined,
  bot: undefined,
  describeMove: undefined,
  describeTurn: undefined,
  whyIllegal: () => undefined,
  resolve: (state) => ({ state, events: [] }),
  notation: {
    parse: (text) => (text === 'pass' ? { move: { type: 'pass' } } : { error: 'Only pass.' }),
    print: (move) => (move.type === 'play' ? `play ${move.card}` : move.type),
    help: 'pass',
  },
});

interface OldState {
  decks: number[][];
}

export const amendable = defineGame({
  id: 'bluff',
  rulesVersion: 2,
  name: 'Bluff',
  description: 'Its amendment is typed by the schema, and its upgrade names the state that it takes.',
  seats: { min: 2, max: 2 },
  turnSeconds: 60,
  schemas: { ...game.schemas, amendment: z.object({ seat: z.int(), card: z.int() }) },
  // `upgrade` comes first, and returns less than a state may hold, but the state's type is still that of `setup`.
  upgrade: (old: OldState) => ({ hands: old.decks, lead: null }),
  setup: () => ({ state: { hands: [[1], [2]], lead: null as number | null }, events: [] }),
  amend: (state, { seat, card }, dice) => ({
    state: { hands: state.hands.with(seat, dice.shuffle([card])), lead: seat },
    events: [{ card }],
  }),
  defaultMove: () => ({ card: 1 }),
  view: ({ lead }) => ({ cards: lead ?? 0 }),
  playing: ({ hands }) => [...hands.keys()],
  randomMove: () => ({ card: 1 }),
  whyIllegal: () => undefined,
  remove: (state) => ({ state, events: [] }),
  resolve: (state) => ({ state, events: [] }),
  result: () => null,
});

export const versions: Game[] = [game, amendable];
export const checkUpgrade = () =>
  checkGame(amendable, {
    upgradesFrom: game,
    amendments: [{ seat: 0, card: 3 }],
    secrets: [{ name: 'hands', earlierState: ({ decks }: OldState) => ({ decks: decks.toReversed() }) }],
  });

// @ts-expect-error An amendment has only the fields of its schema.
defineGame({ ...amendable, amend: (state, { ships }) => ({ state, events: [{ card: ships }] }) });
// @ts-expect-error An upgrade must return the new state.
defineGame({ ...amendable, upgrade: (old: OldState) => old });
