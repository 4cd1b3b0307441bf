import type { Game, Scenario } from '../../../core/engine/game.ts';
import { bounded, boundedInBatch, RulesTimeout } from '../../platform/bounded.ts';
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

type Asker = Needs<'games' | 'cache' | 'clock'>;

/** Calls the match's rules for a request. `question` names what is asked and for whom, such as `move 3`. */
export function askRules<Answer>(services: Asker, match: Match, question: string, ask: (game: Game) => Answer): Answer {
  const key = `timeout#${match.id}#${question}`;
  refuseInCooldown(services, key);
  try {
    return bounded(rulesOf(services, match), ask);
  } catch (error) {
    return failWith(services, key, error);
  }
}

/** Like `askRules`, for a question that many requests ask at once. */
export function askRulesInBatch<Answer>(
  services: Asker,
  match: Match,
  question: string,
  ask: (game: Game) => Answer,
): Promise<Answer> {
  const key = `timeout#${match.id}#${question}`;
  return boundedInBatch(rulesOf(services, match), (game) => {
    // Checked only now, because a copy of the request may have timed out while this one waited.
    refuseInCooldown(services, key);
    return ask(game);
  }).catch((error: unknown) => failWith(services, key, error));
}

function cooldownOf({ cache, clock }: Asker, key: string): { message: string } | undefined {
  const earlier = cache.get<{ until: number; message: string }>(key);
  return earlier && clock.now() < earlier.until ? earlier : undefined;
}

function refuseInCooldown(services: Asker, key: string): void {
  const cooldown = cooldownOf(services, key);
  if (cooldown) throw new RulesTimeout(cooldown.message);
}

function failWith(services: Asker, key: string, error: unknown): never {
  if (error instanceof RulesTimeout && !cooldownOf(services, key))
    services.cache.set(key, { until: services.clock.now() + TIMEOUT_COOLDOWN, message: error.message }, 200);
  throw error;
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
