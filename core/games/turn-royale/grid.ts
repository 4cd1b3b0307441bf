import type { Cell, Direction, Square } from './schemas.ts';

const OFFSETS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

/** The Manhattan distance, so 1 means adjacent. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isInside({ x, y }: Cell, { min, max }: Square): boolean {
  return x >= min && x <= max && y >= min && y <= max;
}

export function wholeGrid(size: number): Square {
  return { min: 0, max: size - 1 };
}

/** A number that no other cell has, on a grid of any allowed size. */
export function keyOf({ x, y }: Cell): number {
  return 64 * y + x;
}

export function ringLength(size: number): number {
  return 4 * (size - 1);
}

/** The outer ring runs clockwise from (0,0). */
export function ringCell(size: number, index: number): Cell {
  const last = size - 1;
  const along = index % last;
  if (index < last) return { x: along, y: 0 };
  if (index < 2 * last) return { x: last, y: along };
  if (index < 3 * last) return { x: last - along, y: last };
  return { x: 0, y: last - along };
}

export function smallestSizeFor(seats: number): number {
  return 2 * Math.ceil(seats / 8) + 1;
}
