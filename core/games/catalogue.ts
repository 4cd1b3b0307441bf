import { type Catalogue, catalogueOf } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { builtInGames } from './index.ts';

/** A deployment's catalogue: its own games, and the built-in ones, which are hidden if `builtIns` is false. */
export function catalogueWith(own: readonly Game[], builtIns: boolean): Catalogue {
  return builtIns ? catalogueOf([...builtInGames, ...own]) : catalogueOf(own, builtInGames);
}
