import type { Move } from 'turnseal/client';
import type { Field, Player } from './events.ts';

export type Plan = Move<'turn-royale'>;
export type Step = NonNullable<Plan['steps']>[number];
export type Color = Player['color'];
export type Cell = { x: number; y: number };

export const SPRINT_COST = 2;
export const BURN = 2;
export const FREE_STEPS = 2;
export const STEPS: Step[] = ['left', 'up', 'down', 'right'];
const OFFSETS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;

/** Each colour beats the next, and the last beats the first. */
export const COLORS: Color[] = ['magenta', 'yellow', 'cyan'];

export function damage(attacker: Color, target: Color): number {
  return [4, 6, 2][(COLORS.indexOf(target) - COLORS.indexOf(attacker) + 3) % 3] ?? 0;
}

export function beats(color: Color, other: Color): boolean {
  return damage(color, other) > damage(other, color);
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isWithin({ x, y }: Cell, { min, max }: Field['safe']): boolean {
  return Math.min(x, y) >= min && Math.max(x, y) <= max;
}

/** The cells entered, in order. */
export function trail(from: Cell, steps: Step[]): Cell[] {
  let { x, y } = from;
  return steps.map((step) => {
    x += OFFSETS[step][0];
    y += OFFSETS[step][1];
    return { x, y };
  });
}

export function endOf(from: Cell, steps: Step[]): Cell {
  return trail(from, steps).at(-1) ?? from;
}

export function mayWalk({ size }: Field, me: Player, steps: Step[]): boolean {
  const allowed = FREE_STEPS + (me.hp >= SPRINT_COST ? 1 : 0);
  return steps.length <= allowed && trail(me, steps).every((cell) => isWithin(cell, { min: 0, max: size - 1 }));
}

/** Every legal walk, shortest first. */
export function walks(field: Field, me: Player): Step[][] {
  const found: Step[][] = [[]];
  for (const steps of found) {
    found.push(...STEPS.map((step) => [...steps, step]).filter((longer) => mayWalk(field, me, longer)));
  }
  return found;
}

/**
 * The path after a tap on `cell`. A tap on the path shortens it. A tap beside its end extends it, unless that costs a
 * needless sprint. Any other tap takes the shortest path, around players if possible.
 */
export function walkTo(field: Field, me: Player, steps: Step[], cell: Cell): Step[] | undefined {
  const arrives = (walk: Step[]): boolean => distance(endOf(me, walk), cell) === 0;
  const shorter = steps.map((_, length) => steps.slice(0, length));
  const direct = walks(field, me).filter(arrives);
  const maxLength = Math.max(FREE_STEPS, direct[0]?.length ?? 0);
  const longer = STEPS.map((step) => [...steps, step]).filter(
    (walk) => walk.length <= maxLength && mayWalk(field, me, walk),
  );
  const isClear = (walk: Step[]): boolean =>
    walk.length === direct[0]?.length &&
    trail(me, walk).every((on) => !field.players.some((other) => other.alive && distance(on, other) === 0));
  return [...shorter, steps, ...longer].find(arrives) ?? direct.find(isClear) ?? direct[0];
}

/** The player's colour after the walk, if nobody gets in the way. */
export function colorAfter({ pips }: Field, me: Player, steps: Step[]): Color {
  return (
    trail(me, steps)
      .flatMap((cell) => pips.filter((pip) => distance(pip, cell) === 0))
      .at(-1)?.color ?? me.color
  );
}
