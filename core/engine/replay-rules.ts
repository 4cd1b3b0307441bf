import type { Game, Scenario } from './game.ts';
import { brief } from './json.ts';
import { listErrors, parseStrictly } from './parse.ts';
import type { ResolvedTurn } from './record.ts';
import type { PlayedTurn } from './turn.ts';
import { upgradesOf } from './upgrade.ts';

// Which rules a replay's turns need, and the amendments and upgrades that they record.

type Changes = Pick<ResolvedTurn, 'turn' | 'amendments' | 'upgradedTo'>;

/** The replay may well be true, but it cannot be checked with the games that are loaded. */
export class MissingRules extends Error {}

export function gameOf(id: string, rulesVersion: number, games: readonly Game[], when = ''): Game {
  const versions = games.filter((game) => game.id === id);
  const game = versions.find((version) => version.rulesVersion === rulesVersion);
  if (game) return game;
  if (versions.length === 0) {
    const known = [...new Set(games.map((other) => other.id))].join(', ');
    throw new MissingRules(
      `The replay is of an unknown game, ${brief(id)}. The games loaded are ${known}; --games adds more.`,
    );
  }
  const loaded = versions.map((version) => version.rulesVersion).join(', ');
  throw new MissingRules(
    `The replay needs rules version ${rulesVersion} of ${id}${when}. The versions loaded are: ${loaded}.`,
  );
}

/** A turn's amendments, parsed by the rules that resolved it. */
export function amendmentsIn({ amendments = [] }: Changes, { id, rulesVersion, schemas }: Game): unknown[] {
  return amendments.map((amendment) => {
    if (!schemas.amendment) throw new Error(`version ${rulesVersion} of ${id} takes no amendments.`);
    const { value, errors } = parseStrictly(schemas.amendment, amendment);
    if (errors) throw new Error(`the amendment ${brief(amendment)} does not fit its schema. ${listErrors(errors)}`);
    return value;
  });
}

/** A replay lists only the amendments that were applied. */
export function checkAmended({ turn, amendments = [] }: Changes, played: PlayedTurn): void {
  const applied = played.amendments?.length ?? 0;
  if (applied === amendments.length) return;
  const why = turn === 0 ? 'the set-up takes none' : 'the match had ended';
  throw new Error(`the amendment ${brief(amendments[applied])} was not applied, since ${why}.`);
}

/** The match under each version that it went through after this turn, in order. */
export function upgradesIn(
  { turn, upgradedTo }: Changes,
  played: PlayedTurn,
  scenario: Scenario,
  games: readonly Game[],
): Scenario[] {
  if (upgradedTo === undefined) return [];
  const { id, rulesVersion } = scenario.game;
  const claim = `it moves the match from rules version ${rulesVersion} to ${upgradedTo}`;
  if (played.result) throw new Error(`${claim}, but the match had ended.`);
  if (upgradedTo <= rulesVersion) throw new Error(`${claim}, which is not a later one.`);
  const upgrades = upgradesOf(scenario, games).slice(0, upgradedTo - rulesVersion);
  const reached = rulesVersion + upgrades.length;
  if (reached === upgradedTo) return upgrades;
  const next = gameOf(id, reached + 1, games, ` after turn ${turn}`);
  const why = next.upgrade ? 'does not take its seats and options' : 'has no upgrade';
  throw new Error(`${claim}, but version ${next.rulesVersion} ${why}.`);
}
