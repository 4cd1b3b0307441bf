import type { Game, Scenario } from '../../../core/engine/game.ts';
import { bounded, RulesTimeout } from '../../platform/bounded.ts';
import { MINUTE } from '../../platform/clock.ts';
import { unknownVersion } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import { entrantsOf } from './entrants.ts';
import type { Match } from './match.ts';

/** How long a call that timed out is refused, so that repeating it cannot block other matches. */
const TIMEOUT_COOLDOWN = MINUTE;

/** The rules that the match is on. Call their functions through `askRules` or `bounded`. */
export function rulesOf({ games }: Needs<'games'>, match: Match): Game {
  const game = games.find(match.game, match.rulesVersion);
  if (game) return game;
  throw unknownVersion(
    `This server lacks version ${match.rulesVersion} of the rules of ${match.game}. Try again later.`,
  );
}

export function rulesIdOf(game: string, rulesVersion: number): string {
  return `${game}@${rulesVersion}`;
}

/** Calls the match's rules for a request. `question` names what is asked and for whom, such as `move 3`. */
export function askRules<Answer>(
  services: Needs<'games' | 'cache' | 'clock'>,
  match: Match,
  question: string,
  ask: (game: Game) => Answer,
): Answer {
  const { cache, clock } = services;
  const key = `timeout#${match.id}#${question}`;
  const earlier = cache.get<{ until: number; message: string }>(key);
  if (earlier && clock.now() < earlier.until) throw new RulesTimeout(earlier.message);
  try {
    return bounded(rulesOf(services, match), ask);
  } catch (error) {
    if (error instanceof RulesTimeout)
      cache.set(key, { until: clock.now() + TIMEOUT_COOLDOWN, message: error.message }, 200);
    throw error;
  }
}

/** Falls back to the game's id if this server lacks the match's rules. */
export function gameNameOf({ games }: Needs<'games'>, { game, rulesVersion }: Match): string {
  return games.find(game, rulesVersion)?.name ?? game;
}

export function scenarioOf(game: Game, match: Match): Scenario {
  return {
    game,
    options: JSON.parse(match.options),
    seats: match.seats,
    seed: match.seed,
    entrants: entrantsOf(match),
    botLevel: match.botLevel,
  };
}
