import type { VNode } from 'preact';
import type { Match, Move, Turn } from 'turnseal/client';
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
  move: Move<Game> | null;
  /** Undefined while the player cannot move. */
  choose?(move: Move<Game>): void;
}

export interface DescribeContext<Game extends string = string> {
  view: View<Game>;
  name(seat: number): string;
  /** The seat that is choosing the move being described. */
  seat?: number;
}

/** Everything that the app needs to display one game. */
export interface Board<Game extends string = string> {
  Cover(): VNode;
  Table(props: TableProps<Game>): VNode;
  rules: string[];
  /** Explanations for a result's `reason`. A reason that is not listed is shown as it is. */
  endings?: Record<string, string>;
  /** What to say while no move is chosen. */
  prompt(view: View<Game>, context: Omit<DescribeContext<Game>, 'view'>): string;
  /** What "Seal" sends if nothing was chosen. */
  defaultMove?: Move<Game>;
  /** Whether the turn log lists each move. Needed when the events may not say what was played. */
  logsMoves?: boolean;
  describeMove(move: Move<Game>, context: DescribeContext<Game>): string;
  describeEvent(event: GameEvent<Game>, context: DescribeContext<Game>): string | undefined;
  /** Consecutive events with the same key share a scene. An event with no key gets a scene of its own. */
  sceneKeyOf(event: GameEvent<Game>): string | undefined;
  /** Applies an event to the view, for the animation. It may be incomplete: the server's view is shown at the end. */
  apply(view: View<Game>, event: GameEvent<Game>): void;
}
