import { catalogueOf } from '../engine/catalogue.ts';
import type { Game } from '../engine/game.ts';
import { playableOptions, playableSeats } from '../engine/playable.ts';
import { matchSeed } from '../simulation/seed.ts';
import { checkSchemas, checkStorable } from './contract.ts';
import { Fault } from './fault.ts';
import type { Secret } from './secrets.ts';
import { runTrial, STYLES, type Trial } from './trial.ts';

export interface CheckSettings<State = unknown, Move = unknown, Event = unknown> {
  /** By default, the smallest and the largest count that suit the options. */
  seats?: number | readonly number[];
  /** As a client would send them. By default `{}`. */
  options?: unknown;
  /** For each seat count. By default 30, and fewer above 4 seats, down to 3. */
  matches?: number;
  /** Any word or number. By default 1. */
  seed?: string | number;
  /** A match that lasts longer fails. By default 1,000. */
  maxTurns?: number;
  secrets?: readonly Secret<State, Move, Event>[];
}

/**
 * Plays seeded matches of a game, and throws at the first breach of the Game contract, saying what is wrong,
 * where, and how to repeat it. Returns how much it played.
 */
export function checkGame<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  settings: NoInfer<CheckSettings<State, Move, Event>> = {},
): { matches: number; turns: number } {
  const { options: given = {}, seed = 1, maxTurns = 1000, secrets = [] } = settings;
  catalogueOf([game]);
  checkSchemas(game);
  const exercised = new Set<Secret>();
  const played = { matches: 0, turns: 0 };

  for (const seats of seatCounts(game, settings.seats, given)) {
    const options = playableOptions(game, seats, given);
    checkStorable(game.schemas.options, options, 'The options object');
    const matches = settings.matches ?? Math.max(3, Math.min(30, Math.ceil(120 / seats)));
    for (let match = 0; match < matches; match++) {
      const scenario = { game, options, seats, seed: matchSeed(seed, match) };
      const style = STYLES[match % STYLES.length] ?? 'random';
      const trial: Trial = { scenario, style, maxTurns, secrets, exercised, turn: 0 };
      try {
        runTrial(trial);
      } catch (error) {
        throw located(error, trial, { seats, seed, matches: match + 1 });
      }
      played.matches += 1;
      played.turns += trial.turn;
    }
  }

  if (played.matches === 0) throw new Error('checkGame needs at least one seat count and one match.');
  const idle = secrets.find((secret) => !exercised.has(secret));
  if (idle) throw new Error(`The secret "${idle.name}" never changed a state or a move, so nothing was checked.`);
  return played;
}

function seatCounts(game: Game, asked: CheckSettings['seats'], options: unknown): number[] {
  if (asked !== undefined) return [asked].flat();
  const playable = playableSeats(game, options);
  return [...new Set([Math.min(...playable), Math.max(...playable)])];
}

function located(error: unknown, { scenario, turn }: Trial, repeat: CheckSettings): Error {
  const lines = [
    `${scenario.game.id}: ${error instanceof Fault ? error.message : error}`,
    `Where: turn ${turn} of match ${repeat.matches}, with ${scenario.seats} seats.`,
    `To repeat it, add ${JSON.stringify(repeat)} to the same settings.`,
  ];
  return new Error(lines.join('\n'), { cause: error instanceof Fault ? error.cause : error });
}
