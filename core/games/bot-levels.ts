import type { BotTurn } from '../engine/game.ts';

type Chooser<Options, View, Move> = (turn: BotTurn<Options, View>) => Move;

interface Levels<Options, View, Move> {
  normal: Chooser<Options, View, Move>;
  hard: Chooser<Options, View, Move>;
  /** The easy bot plays this in place of the normal bot's move, `randomPercent` times in 100. */
  random: Chooser<Options, View, Move>;
  randomPercent: number;
}

/** Makes a game's `bot` from one function for each level. */
export function botOf<Options, View, Move>({
  normal,
  hard,
  random,
  randomPercent,
}: Levels<Options, View, Move>): Chooser<Options, View, Move> {
  return (turn) => {
    if (turn.level === 'hard') return hard(turn);
    return turn.level === 'easy' && turn.dice.roll(100) <= randomPercent ? random(turn) : normal(turn);
  };
}
