import type { Game, Scenario } from './game.ts';
import { throughJson } from './json.ts';
import { type PlayedTurn, playedTurn } from './turn.ts';

// Moving a running match to later rules, between two turns.

/**
 * The match under each version that it can move to, in order. The list ends before a version that is missing, that has
 * no `upgrade`, or that does not take the match's seats and options.
 */
export function upgradesOf(scenario: Scenario, games: readonly Game[]): Scenario[] {
  const { game: current, seats } = scenario;
  const game = games.find(({ id, rulesVersion }) => id === current.id && rulesVersion === current.rulesVersion + 1);
  if (!game?.upgrade || seats < game.seats.min || seats > game.seats.max) return [];
  const { success, data: options } = game.schemas.options.safeParse(scenario.options);
  if (!success || game.whyUnplayable?.(options, seats) !== undefined) return [];
  const next = { ...scenario, game, options };
  return [next, ...upgradesOf(next, games)];
}

/** The turn with its state taken through each of `upgrades`. A turn that ends the match is left as it is. */
export function upgraded(turn: PlayedTurn, upgrades: readonly Scenario[]): PlayedTurn {
  const to = upgrades.at(-1)?.game;
  if (!to || turn.result) return turn;
  const { moves, removed, events, wasSecret, amendments } = turn;
  // Each gets a copy, since the turn keeps the state from before too.
  const state = upgrades.reduce((before, { game }) => game.upgrade?.(throughJson(before)), turn.state);
  const upgrade = { from: to.rulesVersion - upgrades.length, to: to.rulesVersion, state: turn.state };
  return { ...playedTurn(to, { state, events }, moves, removed), wasSecret, amendments, upgrade };
}

/** The turn with the state that its own rules left, for the hooks that show its moves and events. */
export function beforeUpgrade<Turn extends PlayedTurn>(turn: Turn): Turn {
  return turn.upgrade ? { ...turn, state: turn.upgrade.state } : turn;
}
