import type { Game, SeenTurn } from './game.ts';

/** A turn in the game's own sentences. Undefined if the game has no words for its turns. */
export function storyLines(game: Game, turn: SeenTurn): string[] | undefined {
  if (game.describeTurn) return game.describeTurn(turn);
  return game.describe && turn.events.flatMap((event) => game.describe?.(event, turn.nameOf) || []);
}
