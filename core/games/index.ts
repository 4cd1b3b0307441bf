import type { DefinedGame } from '../engine/define-game.ts';
import { battleRoyale } from './battle-royale/index.ts';
import { diceCombat } from './dice-combat/index.ts';
import { turnRoyale } from './turn-royale/index.ts';

/** Every rules version that was ever released stays listed, so that its matches finish and replay. */
export const builtInGames: readonly DefinedGame[] = [battleRoyale, turnRoyale, diceCombat];
