import type { VNode } from 'preact';
import type { Match, Move, Schemas, Turn } from 'turnseal/client';
import type { SeatedPlayer } from '../../app/player-names.ts';

export type View<Game extends string> = Turn<Game>['state'];
export type GameEvent<Game extends string> = Turn<Game>['events'][number];

/** A game at one version of its rules. A match and a replay both fit this type. */
export type GameVersion = Pick<Match, 'game' | 'rulesVersion'>;

/** What a board draws: one step of a turn's reveal animation, or the final state of the turn. */
export interface Scene<Game extends string = string> {
  view: View<Game>;
  /** The events to animate in this step. Empty when no reveal is playing. */
  events: GameEvent<Game>[];
  /** The turn's events up to and including this step. When no reveal is playing, all events of the last turn. */
  past: GameEvent<Game>[];
}

export interface TableProps<Game extends string = string> extends Scene<Game> {
  options: Match<Game>['options'];
  players: SeatedPlayer[];
  /** Null for a spectator. */
  seat: number | null;
  /** Identifies the turn being played. Undefined in a replay, and once the match has ended. */
  openTurn?: Pick<Match, 'id' | 'turn' | 'game' | 'rulesVersion'>;
  /** The player's latest choice in the open turn. The dock says whether the server has it. */
  move: Move<Game> | null;
  /** Sends a choice at once. Undefined while the player cannot move. */
  choose?(move: Move<Game>): void;
  /** For a board whose move takes several steps to enter: what it last gave to `onType`, while that is not sent. */
  typed?: TypedMove;
  onType?(typed: TypedMove): void;
  /** The game's report of the last turn, for a board that cannot draw the view. It loads only if it is rendered. */
  report?: VNode;
}

/** A move that is being entered. "Seal move" sends it. */
export interface TypedMove {
  move: unknown;
  /** Returns false, and shows the player why, if the fields do not make a move. */
  validate(): boolean;
}

export interface DescribeContext<Game extends string = string> {
  view: View<Game>;
  name(seat: number): string;
  /** The seat that is choosing the move being described. */
  seat?: number;
}

export interface TurnContext<Game extends string = string> extends DescribeContext<Game> {
  /** The whole turn that is being told. */
  turn: Turn<Game>;
}

export interface EndingContext<Game extends string = string> extends TurnContext<Game> {
  options: Match<Game>['options'];
  /** The events of every turn. It may be undefined unless `endingNeedsHistory` asks for it, and until it has loaded. */
  history?: GameEvent<Game>[];
}

/** Everything that the app needs to display one game. */
export interface Board<Game extends string = string> {
  Cover(): VNode;
  Table(props: TableProps<Game>): VNode;
  rules: string[];
  /** Explains a result, given the last turn. With no explanation, the result's `reason` is shown. */
  describeEnding?(result: Schemas['Result'], context: EndingContext<Game>): string | undefined;
  endingNeedsHistory?(result: Schemas['Result']): boolean;
  /** What to say while no move is chosen. */
  prompt(view: View<Game>, context: Omit<DescribeContext<Game>, 'view'>): string;
  /** What "Seal" sends if nothing was chosen. */
  defaultMove?: Move<Game>;
  /** Whether the turn log lists each move. Needed when the events may not say what was played. */
  logsMoves?: boolean;
  describeMove(move: Move<Game>, context: DescribeContext<Game>): string;
  /** The context's view has the event applied. */
  describeEvent(event: GameEvent<Game>, context: TurnContext<Game>): string | undefined;
  /** Tells the moves that no event tells. The context's view is the one that the turn opened with. */
  describeQuietMoves?(context: TurnContext<Game>): string[];
  /** Consecutive events with the same key share a scene. An event with no key gets a scene of its own. */
  sceneKeyOf(event: GameEvent<Game>): string | undefined;
  /** Applies an event to the view, for the animation. It may be incomplete: the server's view is shown at the end. */
  apply(view: View<Game>, event: GameEvent<Game>): void;
}
