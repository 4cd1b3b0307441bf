import type { BotTurn } from '../../engine/game.ts';
import { BURN, SPRINT_COST } from './board.ts';
import { damageOf } from './colors.ts';
import { distance, isInside, keyOf } from './grid.ts';
import { type Path, pathsOf } from './moves.ts';
import { type BoardView, type Cell, MAX_STEPS, type Options, type Pip, type Plan } from './schemas.ts';

export type PlayerView = BoardView['players'][number];

/** What is near enough to matter this turn. */
interface Surroundings {
  view: BoardView;
  me: PlayerView;
  enemies: PlayerView[];
  pips: Map<number, Pip>;
}

/** Weights for scoring a path, in HP. The centre is the last safe cell, and nobody can be pushed off it. */
const WORTH = { stepNearer: 0.9, centre: 4, survival: 100 };

/** Heads for the centre by the path that leaves it best off, and attacks whoever is then beside it. */
export function normal({ view, seat, dice }: BotTurn<Options, BoardView>): Plan {
  const me = view.players[seat];
  if (!me) return {};
  const around: Surroundings = {
    view,
    me,
    enemies: view.players.filter((other) => other.alive && other !== me && distance(me, other) <= 2 * MAX_STEPS),
    pips: new Map(view.pips.filter((pip) => distance(me, pip) <= MAX_STEPS).map((pip) => [keyOf(pip), pip])),
  };
  const paths = pathsOf(me, view.size);
  const worths = paths.map((path) => worthOf(path, around));
  const best = Math.max(...worths);
  const { steps } = dice.pick(paths.filter((_, index) => worths[index] === best));
  // A named target may have walked off, but "any" never misses an enemy who is in reach.
  return { steps, attack: 'any' };
}

/** A random path. `hp: 0` rules out a sprint, which would only waste HP. */
export function random({ view, seat, dice }: BotTurn<Options, BoardView>): Plan {
  const me = view.players[seat];
  return me ? { steps: dice.pick(pathsOf({ ...me, hp: 0 }, view.size)).steps, attack: 'any' } : {};
}

export function centreOf({ size }: BoardView): Cell {
  return { x: (size - 1) / 2, y: (size - 1) / 2 };
}

function worthOf({ steps, cells, end }: Path, { view, me, enemies, pips }: Surroundings): number {
  const centre = centreOf(view);
  const holder = enemies.find((enemy) => distance(enemy, centre) === 0);
  if (holder && cells.some((cell) => distance(cell, holder) === 0)) return Number.NEGATIVE_INFINITY;

  const taken = [...new Set(cells.map((cell) => pips.get(keyOf(cell))))].filter((pip) => pip !== undefined);
  const color = taken.at(-1)?.color ?? me.color;
  const sprint = steps.length === MAX_STEPS ? SPRINT_COST : 0;
  const hp = me.hp + taken.length - sprint - (isInside(end, view.nextSafe) ? 0 : BURN);
  let worth = hp > 0 ? hp : hp - WORTH.survival;

  const away = distance(end, centre);
  worth -= away * WORTH.stepNearer;
  // Stepping off the centre and back would let someone else in.
  if (away === 0 && (distance(me, centre) > 0 || steps.length === 0)) worth += WORTH.centre;
  for (const enemy of enemies) {
    const gap = distance(end, enemy);
    const chanceToMeet = enemy === holder ? Number(gap === 1) : 1 / (3 + gap);
    worth += chanceToMeet * (damageOf(color, enemy.color) - damageOf(enemy.color, color));
  }
  return worth;
}
