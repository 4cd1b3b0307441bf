import { catalogueOf } from '../engine/catalogue.ts';
import { seededDice } from '../engine/dice.ts';
import { playableEntrants } from '../engine/entrants.ts';
import type { Game } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { playableOptions, playableSeats } from '../engine/playable.ts';
import { RulesFault } from '../engine/soundness.ts';
import { type Samples, sampleEntrants, sampleOf } from '../simulation/entrants.ts';
import { matchSeed } from '../simulation/seed.ts';
import { checkSchemas, checkStorable } from './contract.ts';
import { Fault } from './fault.ts';
import type { Secret } from './secrets.ts';
import { runTrial, STYLES, type Trial } from './trial.ts';
import { checkEndings } from './words.ts';

export interface CheckSettings<State = unknown, Move = unknown, Event = unknown, Entry = unknown> {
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
  /** What seats bring, as a client would send it. By default, values made up from the schemas. */
  entries?: readonly unknown[];
  grants?: readonly unknown[];
  /** True if the game shows everyone's entries and grants on purpose. */
  publicEntries?: boolean;
  secrets?: readonly Secret<State, Move, Event, Entry>[];
}

/**
 * Plays seeded matches of a game, and throws at the first breach of the Game contract. The error says what is wrong,
 * where, and how to repeat it. Returns how many matches and turns were played.
 */
export function checkGame<Options, State, Move, View, Event, Entry = unknown, Grant = unknown>(
  game: Game<Options, State, Move, View, Event, Entry, Grant>,
  settings: NoInfer<CheckSettings<State, Move, Event, Entry>> = {},
): { matches: number; turns: number } {
  const { options: given = {}, seed = 1, maxTurns = 1000, secrets = [], publicEntries = false } = settings;
  const [misspelling] = catalogueOf([game]).warnings;
  if (misspelling) throw new Error(misspelling);
  checkSchemas(game);
  checkEndings(game);
  checkSamples(game, settings);
  const exercised = new Set<Secret>();
  const played = { matches: 0, turns: 0 };

  for (const seats of seatCounts(game, settings.seats, given)) {
    const options = playableOptions(game, seats, given);
    checkStorable(game.schemas.options, options, 'The options object');
    const matches = settings.matches ?? Math.max(3, Math.min(30, Math.ceil(120 / seats)));
    for (let match = 0; match < matches; match++) {
      const own = matchSeed(seed, match);
      const entrants = playableEntrants(
        game,
        seats,
        sampleEntrants(game, seats, settings, seededDice(own, 0, 'entrants')),
      );
      const scenario = { game, options, seats, entrants, seed: own };
      const style = STYLES[match % STYLES.length] ?? 'random';
      const trial: Trial = { scenario, style, maxTurns, secrets, exercised, samples: settings, publicEntries, turn: 0 };
      try {
        runTrial(trial);
      } catch (error) {
        throw withLocation(error, trial, { seats, seed, matches: match + 1 });
      }
      played.matches += 1;
      played.turns += trial.turn;
    }
  }

  if (played.matches === 0) throw new Error('checkGame needs at least one seat count and one match.');
  const unused = secrets.find((secret) => !exercised.has(secret));
  if (unused)
    throw new Error(`The secret "${unused.name}" never changed a state, a move or an entry, so nothing was checked.`);
  return played;
}

function checkSamples(game: Game, samples: Samples): void {
  const dice = seededDice(matchSeed('samples', 0), 0);
  for (const [name, list] of [
    ['entry', 'entries'],
    ['grant', 'grants'],
  ] as const) {
    const schema = game.schemas[name];
    for (const sample of samples[list] ?? (schema ? [sampleOf(game, name, {}, dice)] : [])) {
      if (sample === undefined && !samples[list])
        throw new Error(`No ${name} could be made up from its schema. List some as ${list} in the settings.`);
      const [{ [name]: parsed } = {}] = playableEntrants(game, 1, [{ [name]: sample }]);
      if (schema && parsed !== undefined) checkStorable(schema, parsed, `The ${name} ${brief(sample)}`);
    }
  }
}

function seatCounts(game: Game, asked: CheckSettings['seats'], options: unknown): number[] {
  if (asked !== undefined) return [asked].flat();
  const playable = playableSeats(game, options);
  return [...new Set([Math.min(...playable), Math.max(...playable)])];
}

function withLocation(error: unknown, { scenario, turn }: Trial, repeat: CheckSettings): Error {
  const lines = [
    `${scenario.game.id}: ${error instanceof Fault || error instanceof RulesFault ? error.message : error}`,
    `Where: turn ${turn} of match ${repeat.matches}, with ${scenario.seats} seats.`,
    `To repeat it, add ${JSON.stringify(repeat)} to the same settings.`,
  ];
  return new Error(lines.join('\n'), { cause: error instanceof Fault ? error.cause : error });
}
