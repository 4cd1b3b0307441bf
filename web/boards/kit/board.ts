import type { VNode } from 'preact';
import type { Match, Move, Turn } from 'turnseal/client';

export type View<Game extends string> = Turn<Game>['state'];
export type GameEvent<Game extends string> = Turn<Game>['events'][number];
export type SeatedPlayer = Pick<Match['players'][number], 'seat' | 'name' | 'bot'>;

/** One moment of a match. */
export interface Scene<Game extends string = string> {
  view: View<Game>;
  /** What is happening at this moment of a reveal; empty at rest. */
  events: GameEvent<Game>[];
  /** What has happened in the turn so far; at rest, all of the last turn. */
  past: GameEvent<Game>[];
}

export interface TableProps<Game extends string = string> extends Scene<Game> {
  options: Match<Game>['options'];
  players: SeatedPlayer[];
  /** Null for a spectator. */
  seat: number | null;
  /** The match and the turn that is open, if this is no replay. */
  openTurn?: Pick<Match, 'id' | 'turn' | 'game' | 'rulesVersion'>;
  move: Move<Game> | null;
  /** Missing while the player has nothing to choose. */
  choose?(move: Move<Game>): void;
}

export interface DescribeContext<Game extends string = string> {
  view: View<Game>;
  name(seat: number): string;
  /** Whose move is told, while it is being chosen. */
  seat?: number;
}

/** All that the app knows of one game. */
export interface Board<Game extends string = string> {
  Cover(): VNode;
  Table(props: TableProps<Game>): VNode;
  rules: string[];
  /** The options that an unrated match gets unless its creator says otherwise. */
  unratedOptions?: Partial<Match<Game>['options']>;
  /** Words for those of a result's reasons that do not explain themselves. */
  endings?: Record<string, string>;
  /** What to say while no move is chosen. */
  prompt(view: View<Game>): string;
  /** What "Seal" sends if nothing was chosen. */
  defaultMove?: Move<Game>;
  /** Whether a turn's story lists its moves, since its events may not say what was played. */
  logsMoves?: boolean;
  describeMove(move: Move<Game>, context: DescribeContext<Game>): string;
  describeEvent(event: GameEvent<Game>, context: DescribeContext<Game>): string | undefined;
  /** Neighbouring events with the same name are shown together. One with none has a moment to itself. */
  sceneKeyOf(event: GameEvent<Game>): string | undefined;
  /** Changes the view as the event did. The turn's own view follows the last event, so this may leave things out. */
  apply(view: View<Game>, event: GameEvent<Game>): void;
}
