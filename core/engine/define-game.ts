import type { Dice } from './dice.ts';
import { type Entrant, type Game, noEntrants, type Resolved, type Seat, takesEntrants } from './game.ts';
import { assertHidesEvents } from './members.ts';

/**
 * A game, typed so that its author's tests can call it easily: the last arguments are optional, and `legalMoves` needs
 * no check. `turnseal/core` exports this as `Game`. The engine and the server do not use it.
 */
export interface DefinedGame<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
  Entry = unknown,
  Grant = unknown,
  Amendment = unknown,
> extends Game<Options, State, Move, View, Event, Entry, Grant, Amendment> {
  setup(
    options: Options,
    seats: number,
    dice: Dice,
    entrants?: readonly Entrant<Entry, Grant>[],
  ): Resolved<State, Event>;
  /** Undefined in a game that has only `randomMove`. */
  legalMoves(state: State, seat: Seat): Iterable<Move>;
  viewMove?(move: Move, mover: Seat, viewer: Seat | null, state?: State): Move | null;
  viewEvent?(event: Event, viewer: Seat | null, state?: State): Event | null;
}

/** A function's return value is checked against its schema's type, but is not used to infer that type. */
type Returnable<Value> = NoInfer<Value | Widened<Value>>;

/** During inference TypeScript widens a returned literal, such as `'pass'`, to `string`. So that must be accepted too. */
type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly (infer Item)[]
        ? readonly Widened<Item>[]
        : Value extends object
          ? { [Key in keyof Value]: Widened<Value[Key]> }
          : Value;

/** Gives a game its types. `State` is inferred from `setup`, and the other types from the schemas. */
export function defineGame<Options, State, Move, View, Event, Entry = unknown, Grant = unknown, Amendment = unknown>(
  definition: Game<
    Options,
    State,
    Move,
    View,
    Event,
    Entry,
    Grant,
    Amendment,
    { move: Returnable<Move>; view: Returnable<View>; event: Returnable<Event> }
  >,
): DefinedGame<Options, State, Move, View, Event, Entry, Grant, Amendment> {
  const game = definition as DefinedGame<Options, State, Move, View, Event, Entry, Grant, Amendment>;
  assertHidesEvents(game);
  // A game with no schemas is returned as it is, so that loading it can say what is missing.
  if (!game.schemas || !takesEntrants(definition)) return game;
  // The engine always passes `entrants`. The default is for a test that calls `setup` itself.
  return {
    ...game,
    setup: (options, seats, dice, entrants = noEntrants(seats)) => game.setup(options, seats, dice, entrants),
  };
}
