import type { BotTurn } from '../engine/game.ts';

type Chooser<Options, View, Move> = (turn: BotTurn<Options, View>) => Move;

interface Levels<Options, View, Move> {
  normal: Chooser<Options, View, Move>;
  hard: Chooser<Options, View, Move>;
  /** The easy bot plays this in place of the normal bot's move, `whimsy` times in 100. */
  whim: Chooser<Options, View, Move>;
  whimsy: number;
}

export function botOf<Options, View, Move>({
  normal,
  hard,
  whim,
  whimsy,
}: Levels<Options, View, Move>): Chooser<Options, View, Move> {
  return (turn) => {
    if (turn.level === 'hard') return hard(turn);
    return turn.level === 'easy' && turn.dice.roll(100) <= whimsy ? whim(turn) : normal(turn);
  };
}
