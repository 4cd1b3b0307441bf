import type { Dice } from '../../engine/dice.ts';
import type { Resolved } from '../../engine/game.ts';
import type { Board, Player, Turn } from './board.ts';
import { beats } from './colors.ts';
import { ringCell, ringLength, smallestSizeFor } from './grid.ts';
import { spawnPips } from './pips.ts';
import { type BoardEvent, type Color, colorSchema, type Options } from './schemas.ts';

const STANDARD_SIZE = 11;

export function whyUnplayable({ size }: Options, seats: number): string | undefined {
  if (size === undefined || ringLength(size) >= seats) return undefined;
  const remedy = `${seats} players need a size of at least ${smallestSizeFor(seats)}`;
  return `A grid of size ${size} seats ${ringLength(size)} on its outer ring: ${remedy}, or leave size out.`;
}

export function setUpBoard(options: Options, seats: number, dice: Dice): Resolved<Board, BoardEvent> {
  const { hp, startPips, pipsPerTurn, shrinkEvery } = options;
  const size = options.size ?? Math.max(STANDARD_SIZE, smallestSizeFor(seats));
  const colors = dealColors(seats, dice);
  const places = colors.map((color, place) => ({
    ...ringCell(size, Math.floor((place * ringLength(size)) / seats)),
    color,
    rightOfWay: seats === 4 && colors.some((other) => beats(other, color)),
  }));
  const players = dice.shuffle(places).map((place, seat): Player => ({ seat, ...place, hp, outAt: null }));
  const board: Board = { rules: { pipsPerTurn, shrinkEvery }, size, turn: 1, players, pips: [] };
  if (options.tiebreak) board.dealt = Array(seats).fill(0);
  const turn: Turn = { board, dice, events: [] };
  spawnPips(turn, startPips);
  return { state: board, events: turn.events };
}

/** A colour for each place, clockwise. */
function dealColors(seats: number, dice: Dice): Color[] {
  // The palette is shuffled, so that chance decides which colours are left out or dealt once more.
  const palette = dice.shuffle(colorSchema.options).slice(0, seats === 4 ? 2 : 3);
  const inRotation = Array.from({ length: seats }, () => palette)
    .flat()
    .slice(0, seats);
  return seats > 4 ? dice.shuffle(inRotation) : inRotation;
}
