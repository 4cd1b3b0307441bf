import type { Catalogue } from '../../../core/engine/catalogue.ts';
import type { Game } from '../../../core/engine/game.ts';
import { firstDifference } from '../../../core/engine/json.ts';
import { bounded } from '../../platform/bounded.ts';

/** The sets of options that a rated match may have, with their defaults filled in. */
export function ratedOptionsOf(game: Game): unknown[] {
  return bounded(game, ({ schemas, ratedOptions = [{}] }) =>
    ratedOptions.flatMap((options) => schemas.options.safeParse(options).data ?? []),
  );
}

export function mayBeRated(game: Game, options: unknown): boolean {
  return ratedOptionsOf(game).some((rated) => !firstDifference(options, rated));
}

/** Undefined if the game refuses them. */
function withDefaults(game: Game, options: unknown): unknown {
  return bounded(game, ({ schemas }) => schemas.options.safeParse(options).data);
}

interface PlayedMatch {
  game: string;
  rulesVersion: number;
  options: string;
  rated: boolean;
}

/** What to ask for in a match's rematch. A rated one stays rated, with the game's first rated options if its own are not. */
export function rematchOptionsOf(games: Catalogue, match: PlayedMatch): { options: unknown; rated: boolean } {
  const options = chosenOptionsOf(games, match);
  const game = games.find(match.game);
  if (!match.rated || !game || mayBeRated(game, withDefaults(game, options))) return { options, rated: match.rated };
  const [first] = game.ratedOptions ?? [{}];
  return { options: first ?? options, rated: first !== undefined };
}

/**
 * A match stores its options with its rules version's defaults filled in. Those are left out under a new version, so
 * that its own defaults apply.
 */
function chosenOptionsOf(games: Catalogue, match: PlayedMatch): unknown {
  const stored = JSON.parse(match.options);
  const rules = games.find(match.game, match.rulesVersion);
  if (!rules || rules === games.find(match.game)) return stored;
  const defaults = Object(withDefaults(rules, {}));
  return Object.fromEntries(Object.entries(stored).filter(([name, value]) => firstDifference(value, defaults[name])));
}
