import type { Seat } from './game.ts';

/** What a game's own board is given to draw. */
export interface BoardProps<View = unknown, Move = unknown, Event = unknown> {
  /** The version of the rules that this match is played on. */
  rulesVersion: number;
  view: View;
  /** The events of the turn that led to this view. */
  events: Event[];
  /** Null for a spectator, and in a replay. */
  seat: Seat | null;
  /** In seat order. */
  players: { seat: Seat; name: string; bot: boolean }[];
  /** The move that the player has chosen so far. */
  move: Move | null;
  /** Saves a move as the player's choice, which they then seal. Absent while they have no move to make. */
  choose?(move: Move): void;
}
