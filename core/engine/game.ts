import type { z } from 'zod';
import type { Dice } from './dice.ts';

/** A place at the table, from 0. */
export type Seat = number;

/** One move for each seat that must move, in seat order. */
export type Moves<Move> = ReadonlyMap<Seat, Move>;

export interface Resolved<State, Event> {
  state: State;
  events: Event[];
}

export interface Result {
  /** For each seat, 1 plus the number of players who did better. */
  ranks: number[];
  /** Empty for a draw. */
  winners: Seat[];
  draw: boolean;
  reason: string;
  /** The seats of each team, which are rated together. A seat in no team plays alone. */
  teams?: Seat[][];
}

/** What a seat starts with. Either is undefined if it was not given, as for a bot. */
export interface Entrant<Entry = unknown, Grant = unknown> {
  entry?: Entry;
  grant?: Grant;
}

/** Who may say what to whom. */
export interface Talk {
  /** `all` is the match's own chat. Left out, it is open to every seat. */
  rooms: Record<string, { read: Seat[]; write: Seat[] }>;
  /** The seats that may whisper. */
  whispers: Seat[];
}

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot may know. */
export interface BotTurn<Options, View> {
  view: View;
  seat: Seat;
  options: Options;
  dice: Dice;
  /** The engine always gives it. A bot may play the same at every level. */
  level?: BotLevel;
}

/** What the rules' functions may return. */
interface Outputs<Move = unknown, View = unknown, Event = unknown> {
  move: Move;
  view: View;
  event: Event;
}

/** What a function returns is checked against its schema's type, and has no say in it. */
type Returnable<Value> = NoInfer<Value | Widened<Value>>;

/** While it infers, TypeScript takes the `'pass'` that a function returns for any string, so that has to be allowed. */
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

/**
 * The rules of one game at one version. Every function is pure: it leaves its arguments alone, and takes
 * all chance from `dice`. State, moves, views and events are plain JSON.
 */
export interface Rules<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
  Entry = unknown,
  Grant = unknown,
  Out extends Outputs = Outputs<Move, View, Event>,
> {
  /** Lower-case words joined by hyphens. */
  id: string;
  /** Raise it with any change to what these functions return, and keep the old version listed. */
  rulesVersion: number;
  name: string;
  description: string;
  seats: { min: number; max: number };
  /** The default length of a turn. */
  turnSeconds: number;
  /** False if players may not end a match by voting for a draw. */
  agreedDraw?: boolean;
  schemas: {
    options: z.ZodType<Options>;
    move: z.ZodType<Move>;
    view: z.ZodType<View>;
    event: z.ZodType<Event>;
    /** What a player brings to a match, such as a deck. */
    entry?: z.ZodType<Entry>;
    /** The same, but only the operator's backend can set it. */
    grant?: z.ZodType<Grant>;
  };

  /** Why these options do not suit this many seats, if they do not. */
  whyUnplayable?(options: Options, seats: number): string | undefined;
  setup(
    options: Options,
    seats: number,
    dice: Dice,
    entrants: readonly Entrant<Entry, Grant>[],
  ): Resolved<State, Out['event']>;
  /** The seats that are still in the match. */
  playing(state: State): Seat[];
  /** The seats that have something to decide this turn. By default, all that are playing. */
  toMove?(state: State): Seat[];
  /** True when who moves this turn is itself a secret. Such a turn runs to its deadline, and counts no miss. */
  secretTurn?(state: State): boolean;
  /** How many seconds this turn lasts, given the match's. */
  turnLength?(state: State, seconds: number): number;
  /** By default there is one room, and everyone may write and whisper. */
  talk?(state: State): Talk;
  /** The player reads this text, so it must tell nothing that their view hides. */
  whyIllegal(state: State, seat: Seat, move: Move): string | undefined;
  /** It may be left out if there is a `randomMove`. */
  legalMoves?(state: State, seat: Seat): Iterable<Out['move']>;
  /** Any legal move, for when there are too many to list. */
  randomMove?(state: State, seat: Seat, dice: Dice): Out['move'];
  /** What a seat does when its deadline passes with no move. */
  defaultMove(state: State, seat: Seat): Out['move'];
  /** Takes out seats that resigned or forfeited, all at once, before the turn's moves. */
  remove(state: State, seats: readonly Seat[], dice: Dice): Resolved<State, Out['event']>;
  /** Moves were checked before `remove` ran, so one may name a seat that has just gone. */
  resolve(state: State, moves: Moves<Move>, dice: Dice): Resolved<State, Out['event']>;
  /** Null while the match goes on. */
  result(state: State): Result | null;

  /** What `viewer` may see of the state. A spectator is null. */
  view(state: State, viewer: Seat | null): Out['view'];
  /** What `viewer` may see of another seat's resolved move, given the state that its turn left. Null hides it. */
  viewMove?(move: Move, mover: Seat, viewer: Seat | null, state: NoInfer<State>): Out['move'] | null;
  /** What `viewer` may see of an event, given the state that its turn left. Null hides it. */
  viewEvent?(event: Event, viewer: Seat | null, state: NoInfer<State>): Out['event'] | null;

  /** Picks a legal move. Without it, bots move at random. */
  bot?(turn: BotTurn<Options, View>): Out['move'];
  /** An event as a sentence, for the recap in mail; undefined leaves it out. */
  describe?(event: Event, nameOf: (seat: Seat) => string): string | undefined;
  /** What a seat chose to play with, such as `{weapon: 'spear'}`, from the final state. Simulations count wins by it. */
  loadout?(state: State, seat: Seat): Record<string, string>;
}

/** Rules as their callers see them: `legalMoves` is always there, and a caller may leave out the last arguments. */
export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
  Entry = unknown,
  Grant = unknown,
> extends Rules<Options, State, Move, View, Event, Entry, Grant> {
  setup(
    options: Options,
    seats: number,
    dice: Dice,
    entrants?: readonly Entrant<Entry, Grant>[],
  ): Resolved<State, Event>;
  /** Throws in a game that has only `randomMove`. */
  legalMoves(state: State, seat: Seat): Iterable<Move>;
  viewMove?(move: Move, mover: Seat, viewer: Seat | null, state?: State): Move | null;
  viewEvent?(event: Event, viewer: Seat | null, state?: State): Event | null;
}

/** What is fixed when a match starts. With each turn's orders, it decides everything that happens. */
export interface Scenario {
  game: Game;
  options: unknown;
  seats: number;
  seed: string;
  /** By seat. By default, nobody brings anything. */
  entrants?: readonly Entrant[];
  botLevel?: BotLevel;
}

/** Makes a game of its rules. `State` is inferred from `setup`, and the other types from the schemas. */
export function defineGame<Options, State, Move, View, Event, Entry = unknown, Grant = unknown>(
  rules: Rules<
    Options,
    State,
    Move,
    View,
    Event,
    Entry,
    Grant,
    Outputs<Returnable<Move>, Returnable<View>, Returnable<Event>>
  >,
): Game<Options, State, Move, View, Event, Entry, Grant> {
  const given = rules as Game<Options, State, Move, View, Event, Entry, Grant>;
  const game = !rules.legalMoves && rules.randomMove ? { ...given, legalMoves: unlisted } : given;
  if (!takesEntrants(rules)) return game;
  return {
    ...game,
    setup: (options, seats, dice, entrants = noEntrants(seats)) => given.setup(options, seats, dice, entrants),
  };
}

export function takesEntrants({ schemas }: Rules): boolean {
  return schemas?.entry !== undefined || schemas?.grant !== undefined;
}

export function noEntrants(seats: number): Entrant<never, never>[] {
  return Array.from({ length: seats }, () => ({}));
}

export function listsMoves({ legalMoves }: Rules): boolean {
  return legalMoves !== undefined && !('isUnlisted' in legalMoves);
}

// It is known by a mark, since a games file is bundled with a copy of this module.
const unlisted = Object.assign(
  (): never => {
    throw new Error('This game cannot list its moves. Call its randomMove.');
  },
  { isUnlisted: true },
);
