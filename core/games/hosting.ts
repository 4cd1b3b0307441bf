import { type Catalogue, catalogueOf } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { builtInGames } from './index.ts';

/** What a deployment hosts: its own games, and the built-in ones, which it may hide. */
export function catalogueWith(own: readonly Game[], builtIns: boolean): Catalogue {
  return builtIns ? catalogueOf([...builtInGames, ...own]) : catalogueOf(own, builtInGames);
}
