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

/** A seat's entry and grant. Either is undefined if it was not given, as for a bot. */
export interface Entrant<Entry = unknown, Grant = unknown> {
  entry?: Entry;
  grant?: Grant;
}

/** Who may say what to whom. */
export interface Talk {
  /** The room `all` is the match's main chat. If it is left out, every seat may use it. */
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
  /** The engine always sets this. A bot may ignore it. */
  level?: BotLevel;
}

/** All that the words about a seat's open turn may depend on. */
export interface OpenTurn<View = unknown> {
  view: View;
  seat: Seat;
  nameOf(seat: Seat): string;
}

/** A resolved turn, as one reader saw it. */
export interface SeenTurn<View = unknown, Move = unknown, Event = unknown> {
  /** Null for a spectator, and in a replay. */
  seat: Seat | null;
  /** The view that the turn opened with. Undefined for the set-up. */
  before: View | undefined;
  /** The view that the turn left. */
  view: View;
  /** A move that is hidden from the reader is null. */
  moves: { seat: Seat; move: Move | null }[];
  events: Event[];
  removed: { seat: Seat; reason: 'resigned' | 'forfeited' }[];
  nameOf(seat: Seat): string;
}

/** What a text means. The player reads the error. */
export type Reading<Move = unknown> = { move: Move; error?: undefined } | { move?: undefined; error: string };

/** Moves as people write them, in a reply to a turn's mail. */
export interface Notation<Move = unknown, View = unknown, ReadMove = Move> {
  /**
   * Must refuse any text that is not wholly one move. `whyIllegal` is asked afterwards. The text comes with each line
   * trimmed, folded with NFKC, and without invisible characters. If it is refused, it is tried again without capitals,
   * enclosing quotes and a last full stop.
   */
  parse(text: string, view: View, seat: Seat): Reading<ReadMove>;
  /**
   * Text that `parse` reads as this move. To survive a mail, it must not be empty, and no line may be `end`, be a rule
   * such as `____`, or start with `>` or `--`.
   */
  print(move: Move): string;
  /** How to write a move, with examples. It is shown in a fixed-width font. */
  help: string;
  /** Asked before the game's own `whyIllegal`, for a refusal that names things as the notation does. */
  whyIllegal?(move: Move, view: View, seat: Seat): string | undefined;
}

/** The types that a game's functions may return. Only `defineGame` sets them apart from the schemas' types. */
interface Outputs<Move = unknown, View = unknown, Event = unknown> {
  move: Move;
  view: View;
  event: Event;
}

/**
 * The rules of one game at one version. Every function is pure: it leaves its arguments alone, and takes
 * all chance from `dice`. State, moves, views and events are plain JSON.
 */
export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
  Entry = unknown,
  Grant = unknown,
  Amendment = unknown,
  Out extends Outputs = Outputs<Move, View, Event>,
> {
  /** Lower-case words joined by hyphens, up to 40 characters. */
  id: string;
  /** Raise this with any change to what these functions return, and keep exporting the old version. */
  rulesVersion: number;
  name: string;
  description: string;
  seats: { min: number; max: number };
  /** The default length of a turn. */
  turnSeconds: number;
  /** False if players may not end a match by voting for a draw. */
  agreedDraw?: boolean;
  /**
   * The sets of options that a rated match may have, as a player would send them. By default `[{}]`, the defaults. An
   * empty list allows no rated match.
   */
  ratedOptions?: readonly object[];
  /** A sentence for each `reason` that a result may have. */
  endings?: Record<string, string>;
  schemas: {
    options: z.ZodType<Options>;
    move: z.ZodType<Move>;
    view: z.ZodType<View>;
    event: z.ZodType<Event>;
    /** What a player brings to a match, such as a deck. */
    entry?: z.ZodType<Entry>;
    /** Like an entry, but only the operator's backend can set it. */
    grant?: z.ZodType<Grant>;
    /** A change that a game master may make to a running match. Needs `amend`. */
    amendment?: z.ZodType<Amendment>;
  };

  /** Why these options do not suit this many seats, if they do not. */
  whyUnplayable?(options: Options, seats: number): string | undefined;
  /** Makes the first state. Keep in it any option that you need later. */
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
  /** True when who moves this turn is itself a secret. With two people or more, it runs to its deadline. Needs `viewEvent`. */
  secretTurn?(state: State): boolean;
  /** How many seconds this turn lasts. `seconds` is the match's usual turn length. */
  turnLength?(state: State, seconds: number): number;
  /** The chat rooms of this turn. By default there is one, and everyone may write and whisper. */
  talk?(state: State): Talk;
  /** Why a move is illegal, or undefined. The player reads this text, so it must not reveal what their view hides. */
  whyIllegal(state: State, seat: Seat, move: Move): string | undefined;
  /** Every legal move of a seat. A game with `randomMove` may leave this out. */
  legalMoves?(state: State, seat: Seat): Iterable<Out['move']>;
  /** Any legal move, for when there are too many to list. */
  randomMove?(state: State, seat: Seat, dice: Dice): Out['move'];
  /** What a seat does when its deadline passes with no move. */
  defaultMove(state: State, seat: Seat): Out['move'];
  /** Takes out seats that resigned or forfeited, all at once, before the turn's moves. */
  remove(state: State, seats: readonly Seat[], dice: Dice): Resolved<State, Out['event']>;
  /** Plays one turn. Moves were checked before `remove` ran, so one may name a seat that has just left. */
  resolve(state: State, moves: Moves<Move>, dice: Dice): Resolved<State, Out['event']>;
  /** Applies a game master's amendment, after a turn's moves. The master could not see the state, which may not suit it. */
  amend?(state: State, amendment: Amendment, dice: Dice): Resolved<State, Out['event']>;
  /** Turns a state of the version before this one into this version's, so that running matches move to these rules. */
  upgrade?(state: unknown): NoInfer<State>;
  /** Null while the match goes on. */
  result(state: State): Result | null;

  /** What `viewer` may see of the state. A spectator is null. */
  view(state: State, viewer: Seat | null): Out['view'];
  /** What `viewer` may see of another seat's resolved move, given the state that its turn left. Null hides it. */
  viewMove?(move: Move, mover: Seat, viewer: Seat | null, state: NoInfer<State>): Out['move'] | null;
  /** What `viewer` may see of an event, given the state that its turn left. Null hides it. */
  viewEvent?(event: Event, viewer: Seat | null, state: NoInfer<State>): Out['event'] | null;

  /** Picks a legal move. Without it, bots move at random. */
  bot?(turn: NoInfer<BotTurn<Options, View>>): Out['move'];
  /** An event as a sentence, for the web app and mail; undefined leaves it out. */
  describe?(event: Event, nameOf: (seat: Seat) => string): string | undefined;
  /** A whole turn as sentences, for a game whose events do not say enough. It is used in place of `describe`. */
  describeTurn?(turn: NoInfer<SeenTurn<View, Move, Event>>): string[];
  /** What this turn asks of a seat that has a move to make. */
  describeTask?(turn: NoInfer<OpenTurn<View>>): string | undefined;
  /** A label for a move that the seat may choose, such as "Hunt Ada". */
  describeMove?(move: NoInfer<Move>, turn: NoInfer<OpenTurn<View>>): string | undefined;
  /** Lets players move by mail. Without it, they pick a number from their legal moves, if those are few. */
  notation?: Notation<NoInfer<Move>, NoInfer<View>, Out['move']>;
  /**
   * What happened in a turn and how the match stands, as text for a fixed-width font. A spectator is null. It is also
   * asked for after the set-up, at the end, and for a player who is out.
   */
  report?(view: NoInfer<View>, events: NoInfer<Event>[], seat: Seat | null, nameOf: (seat: Seat) => string): string;
  /** What a seat chose to play with, such as `{weapon: 'spear'}`, from the final state. Simulations count wins by it. */
  loadout?(state: State, seat: Seat): Record<string, string>;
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

export function takesEntrants({ schemas }: Game): boolean {
  return schemas.entry !== undefined || schemas.grant !== undefined;
}

export function noEntrants(seats: number): Entrant<never, never>[] {
  return Array.from({ length: seats }, () => ({}));
}
