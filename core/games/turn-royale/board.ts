import type { Dice } from '../../engine/dice.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { lastStanding } from '../../engine/ranking.ts';
import { breakTie } from '../tiebreak.ts';
import type { BoardEvent, BoardView, Cell, Color, Options, Pip, Square } from './schemas.ts';

export const SPRINT_COST = 2;
export const BURN = 2;

export interface Player extends Cell {
  seat: Seat;
  hp: number;
  color: Color;
  rightOfWay: boolean;
  /** Players who went out together have the same number, and those who went later a higher one. */
  outAt: number | null;
}

export interface Board {
  rules: Pick<Options, 'pipsPerTurn' | 'shrinkEvery'>;
  size: number;
  /** The open turn, or the last one opened. */
  turn: number;
  players: Player[];
  pips: Pip[];
  /** With `tiebreak`, the damage that each seat has dealt. */
  dealt?: number[];
}

/** A turn in progress. Its board is a copy, which the steps mutate. */
export interface Turn {
  board: Board;
  dice: Dice;
  events: BoardEvent[];
}

export function living(board: Board): Player[] {
  return board.players.filter(({ outAt }) => outAt === null);
}

export function livingSeats(board: Board): Seat[] {
  return living(board).map(({ seat }) => seat);
}

export function safeSquare({ size, rules }: Board, turn: number): Square {
  const inset = Math.min(Math.floor((turn - 1) / rules.shrinkEvery), (size - 1) / 2);
  return { min: inset, max: size - 1 - inset };
}

export function resultOf(board: Board): Result | null {
  const result = lastStanding(board.players.map(({ outAt }) => outAt));
  if (!result?.draw || !board.dealt) return result;
  const haveResigned = board.players.some(({ seat, hp }) => result.ranks[seat] === 1 && hp > 0);
  const left = board.players.map(({ hp }) => hp);
  return haveResigned ? result : breakTie(result, left, board.dealt);
}

export function viewOf(board: Board): BoardView {
  return {
    size: board.size,
    safe: safeSquare(board, board.turn),
    nextSafe: safeSquare(board, board.turn + 1),
    players: board.players.map(({ seat, outAt, x, y, hp, color, rightOfWay }) => ({
      seat,
      alive: outAt === null,
      x,
      y,
      hp,
      color,
      rightOfWay,
    })),
    pips: board.pips,
  };
}
