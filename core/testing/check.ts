import { catalogueOf } from '../engine/catalogue.ts';
import type { DefinedGame } from '../engine/define-game.ts';
import { seededDice } from '../engine/dice.ts';
import { parseEntrant, playableEntrants } from '../engine/entrants.ts';
import type { Game, Scenario } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { playableOptions, playableSeats } from '../engine/playable.ts';
import { RulesFault } from '../engine/soundness.ts';
import { upgradesOf } from '../engine/upgrade.ts';
import { type Samples, sampleEntrants, sampleOf } from '../simulation/entrants.ts';
import { matchSeed } from '../simulation/seed.ts';
import { checkListedAmendments, checkTally } from './amendments.ts';
import { checkSchemas, checkStorable } from './contract.ts';
import { Fault } from './fault.ts';
import type { Secret } from './secrets.ts';
import { runTrial, STYLES, type Trial } from './trial.ts';
import { earlierVersions, upgradableMatches } from './upgrades.ts';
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
  /** As a game master would send them. By default, values made up from the schema. */
  amendments?: readonly unknown[];
  /** For a game with `upgrade`: the version before it, or several in a row. An empty list leaves `upgrade` unchecked. */
  upgradesFrom?: DefinedGame | readonly DefinedGame[];
  secrets?: readonly Secret<State, Move, Event, Entry>[];
}

/**
 * Plays seeded matches of a game, and throws at the first breach of the Game contract. The error says what is wrong,
 * where, and how to repeat it. Returns how many matches and turns were played. It checks that:
 *
 * - no member is misspelt;
 * - each function is deterministic, leaves its input alone, and answers the same after a JSON round trip;
 * - all data fits its schema and the storage limits, and the schemas convert to JSON Schema;
 * - listed, random and default moves are legal, and so are the bot's at each level;
 * - turn lengths, rooms, teams, words and reports are well formed;
 * - a notation reads back each move that it prints, also from a mail, and refuses empty text and prose;
 * - matches end with a well-formed result, at once if everyone leaves;
 * - the set-up shows nobody another's entry or grant, and the declared secrets stay secret;
 * - all of this holds after an amendment or an upgrade.
 *
 * The costly checks sample a few seats and moves in each turn.
 */
export function checkGame<Options, State, Move, View, Event, Entry = unknown, Grant = unknown, Amendment = unknown>(
  game: Game<Options, State, Move, View, Event, Entry, Grant, Amendment>,
  settings: NoInfer<CheckSettings<State, Move, Event, Entry>> = {},
): { matches: number; turns: number } {
  const { seed = 1, maxTurns = 1000, secrets = [], publicEntries = false } = settings;
  const [warning] = catalogueOf([game]).warnings;
  if (warning) throw new Error(warning);
  checkSchemas(game);
  checkEndings(game);
  checkSamples(game, settings);
  checkListedAmendments(game, settings.amendments);
  const versions = [...earlierVersions(game, settings.upgradesFrom), game];
  const exercised = new Set<Secret>();
  const tally = { tried: 0, changedState: 0 };
  const shared = { maxTurns, secrets, exercised, tally, samples: settings, publicEntries };
  const played = { matches: 0, turns: 0 };

  for (const start of startsOf(game, versions, settings)) {
    const { seats } = start;
    const matches = settings.matches ?? Math.max(3, Math.min(30, Math.ceil(120 / seats)));
    const samples = start.game === game ? settings : samplesThatSuit(start.game, settings);
    for (let match = 0; match < matches; match++) {
      const own = matchSeed(seed, match);
      const brought = sampleEntrants(start.game, seats, samples, seededDice(own, 0, 'entrants'));
      const scenario = { ...start, entrants: playableEntrants(start.game, seats, brought), seed: own };
      const style = STYLES[match % STYLES.length] ?? 'random';
      const trial: Trial = { ...shared, scenario, upgrades: upgradesOf(scenario, versions), style, turn: 0 };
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
  if (game.amend) checkTally(tally, Boolean(settings.amendments?.length));
  return played;
}

/** The kinds of match to play: those that start on `game`, and then those that move to it from each earlier version. */
function* startsOf(game: Game, versions: readonly Game[], settings: CheckSettings): Generator<Omit<Scenario, 'seed'>> {
  const { options: given = {} } = settings;
  const asked = settings.seats === undefined ? undefined : [settings.seats].flat();
  for (const seats of asked ?? extremes(playableSeats(game, given))) {
    const options = playableOptions(game, seats, given);
    checkStorable(game.schemas.options, options, 'The options object');
    yield { game, options, seats };
  }
  for (const earlier of versions.slice(0, -1)) {
    const matches = upgradableMatches(earlier, versions, given, asked);
    yield* asked ? matches : extremes(matches);
  }
}

function extremes<Item>(items: readonly Item[]): Item[] {
  return items.filter((_, index) => index === 0 || index === items.length - 1);
}

/** The listed entries and grants are for the version being checked, and an earlier one may not take them all. */
function samplesThatSuit(game: Game, { entries, grants }: Samples): Samples {
  return {
    entries: entries?.filter((entry) => !parseEntrant(game, { entry }).errors),
    grants: grants?.filter((grant) => !parseEntrant(game, { grant }).errors),
  };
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

function withLocation(error: unknown, { scenario, turn, after }: Trial, repeat: CheckSettings): Error {
  const lines = [
    `${scenario.game.id}: ${error instanceof Fault || error instanceof RulesFault ? error.message : error}`,
    `Where: turn ${turn} of match ${repeat.matches}, with ${scenario.seats} seats${after ? `, after ${after}` : ''}.`,
    `To repeat it, add ${JSON.stringify(repeat)} to the same settings.`,
  ];
  return new Error(lines.join('\n'), { cause: error instanceof Fault ? error.cause : error });
}
