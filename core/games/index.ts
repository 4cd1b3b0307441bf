import type { Game } from '../engine/game.ts';
import { battleRoyale } from './battle-royale/index.ts';
import { diceCombat } from './dice-combat/index.ts';
import { turnRoyale } from './turn-royale/index.ts';

/** Every rules version that was ever released stays listed, so that its matches finish and replay. */
export const builtInGames: readonly Game[] = [battleRoyale, turnRoyale, diceCombat];

/** The options in use that version 0.1's own copy of a built-in game would ignore. */
export function addedOptionsIn(game: Game, options: unknown): string[] {
  return builtInGames.some(({ id }) => id === game.id) && Object(options).tiebreak ? ['tiebreak'] : [];
}
