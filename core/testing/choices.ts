import type { Dice } from '../engine/dice.ts';
import type { Game, Seat } from '../engine/game.ts';
import { MAX_LISTED_MOVES } from '../engine/limits.ts';
import { Fault } from './fault.ts';

/** A game with `randomMove` may list any number of moves, so only this many are checked. */
const LISTED_BESIDE_RANDOM = 200;
const RANDOM_CHOICES = 10;

export function listedMoves(game: Game, state: unknown, seat: Seat): unknown[] {
  const listed: unknown[] = [];
  for (const move of game.legalMoves?.(state, seat) ?? []) {
    if (listed.push(move) === LISTED_BESIDE_RANDOM && game.randomMove) break;
    if (listed.length > MAX_LISTED_MOVES)
      throw new Fault(`legalMoves lists over ${MAX_LISTED_MOVES} moves. Add randomMove`);
  }
  return listed;
}

/** Moves that the rules offer a seat: all that they list, or a few from `randomMove`. */
export function choicesOf(game: Game, state: unknown, seat: Seat, dice: Dice, count = RANDOM_CHOICES): unknown[] {
  if (!game.randomMove) return listedMoves(game, state, seat);
  return Array.from({ length: count }, () => game.randomMove?.(state, seat, dice));
}

/** All the items if there are at most `count`, and otherwise `count` random picks. */
export function sample<Item>(items: readonly Item[], count: number, dice: Dice): readonly Item[] {
  return items.length <= count ? items : Array.from({ length: count }, () => dice.pick(items));
}
