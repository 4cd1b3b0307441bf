import { type Dice, seededDice } from './dice.ts';
import type { Game, Scenario, Seat } from './game.ts';
import { MAX_LISTED_MOVES } from './limits.ts';
import { RulesFault } from './soundness.ts';

/** The most moves that are buffered from an iterable. A longer one is iterated twice, to bound memory. */
const MAX_BUFFERED_MOVES = 5000;

/** The move of the game's own bot, or of the random one if it has none. */
export function botMove(scenario: Scenario, state: unknown, seat: Seat, turn: number): unknown {
  const { game, options, seed, botLevel: level = 'normal' } = scenario;
  if (!game.bot) return randomMove(scenario, state, seat, turn);
  const dice = seededDice(seed, turn, `bot-${seat}`);
  return checkedMove(game, state, seat, 'bot', game.bot({ view: game.view(state, seat), seat, options, dice, level }));
}

/** The random bot: any legal move, parsed as a player's would be. */
export function randomMove({ game, seed }: Scenario, state: unknown, seat: Seat, turn: number): unknown {
  const dice = seededDice(seed, turn, `bot-${seat}`);
  if (game.randomMove) return checkedMove(game, state, seat, 'randomMove', game.randomMove(state, seat, dice));
  return game.schemas.move.parse(pickListed(() => game.legalMoves?.(state, seat) ?? [], dice));
}

function checkedMove(game: Game, state: unknown, seat: Seat, chooser: string, chosen: unknown): unknown {
  const move = game.schemas.move.parse(chosen);
  if (game.whyIllegal(state, seat, move) === undefined) return move;
  throw new RulesFault(`The ${chooser} of ${game.id} chose an illegal move.`);
}

function pickListed(list: () => Iterable<unknown>, dice: Dice): unknown {
  const moves = list();
  if (Array.isArray(moves)) return dice.pick(moves);
  const kept: unknown[] = [];
  let count = 0;
  for (const move of moves) {
    if (++count > MAX_LISTED_MOVES)
      throw new RulesFault(`legalMoves lists over ${MAX_LISTED_MOVES} moves. Add randomMove.`);
    if (count <= MAX_BUFFERED_MOVES) kept.push(move);
  }
  let place = dice.roll(count);
  if (place <= MAX_BUFFERED_MOVES) return kept[place - 1];
  for (const move of list()) if (--place === 0) return move;
  throw new RulesFault('legalMoves listed fewer moves the second time.');
}
