import type { Game, Scenario, Seat } from '../../../../core/engine/game.ts';
import { firstDifference, throughJson } from '../../../../core/engine/json.ts';
import { parseStrictly } from '../../../../core/engine/parse.ts';
import { playableOptions } from '../../../../core/engine/playable.ts';
import { ranksOf } from '../../../../core/engine/ranking.ts';
import { turnLengthOf } from '../../../../core/engine/soundness.ts';
import { type PlayedTurn, playTurn, setUp } from '../../../../core/engine/turn.ts';
import { upgraded, upgradesOf } from '../../../../core/engine/upgrade.ts';
import { usualSeconds } from '../../../match/ballot/deadline.ts';
import { currentMatch } from '../../../match/record/current.ts';
import type { Match } from '../../../match/record/match.ts';
import { rulesOf, scenarioOf } from '../../../match/record/rules.ts';
import type { Turn } from '../../../match/record/turns.ts';
import { bounded, synchronous } from '../../../platform/bounded.ts';
import type { Needs } from '../../../platform/services.ts';
import { type Trouble, trying } from './findings.ts';

export interface Rerun {
  /** As it started. */
  match: Match;
  /** Undefined for the set-up. */
  before: Turn | undefined;
  stored: Turn;
  /** A move that was sealed before this time need not be legal. */
  since: number;
  /** Until then the path of a difference is not told: a key of the state may be the name of a hidden card. */
  isOver: boolean;
}

/** The parts of an outcome that an upgrade does not decide. */
const BEFORE_UPGRADE = ['moves', 'events', 'state'];

/** Plays a stored turn again, and says how the outcome differs. Every version that the turn used must be loaded. */
export function checkStoredTurn(services: Needs<'games'>, rerun: Rerun): Trouble | undefined {
  const match = currentMatch(rerun.match, rerun.before);
  const games = services.games.all.map(synchronous);
  return trying(differs(match.rulesVersion, 'The rules now fail on this turn.'), () =>
    bounded(rulesOf(services, match), (game) => differenceIn(scenarioOf(game, match), games, rerun)),
  );
}

function differenceIn(scenario: Scenario, games: Game[], rerun: Rerun): Trouble | undefined {
  const { match, before, stored, isOver } = rerun;
  const from = scenario.game.rulesVersion;
  const refusal = whyRefused(scenario, rerun);
  if (refusal) return differs(from, refusal);

  const to = stored.upgrade?.to ?? from;
  const upgrades = to > from ? upgradesOf(scenario, games).slice(0, to - from) : [];
  const { game, options } = upgrades.at(-1) ?? scenario;
  if (game.rulesVersion < to)
    return differs(game.rulesVersion + 1, 'The match moved to this version, which now refuses it.');

  const played = upgraded(before ? playAgain(scenario, before, stored) : setUp(scenario), upgrades);
  const nextSeconds =
    !played.result && game.turnLength ? turnLengthOf(game, played.state, usualSeconds(match)) : undefined;
  const difference = firstDifference(
    outcomeOf(stored, JSON.parse((stored.rules ?? match).options)),
    throughJson(outcomeOf({ ...played, nextSeconds }, options)),
  );
  if (!difference) return undefined;
  const [part = ''] = difference.path.split('.');
  const where = JSON.stringify(isOver ? difference.path : part);
  return differs(BEFORE_UPGRADE.includes(part) ? from : to, `The turn now comes out differently, in ${where}.`);
}

function differs(rulesVersion: number, why: string): Trouble {
  return { kind: 'differs', rulesVersion, why };
}

export function isLegal(game: Game, state: unknown, seat: Seat, move: unknown): boolean {
  return parsesAsItIs(game.schemas.move, move) && game.whyIllegal(state, seat, move) === undefined;
}

/** The turn would play without these checks, but its replay would not verify. */
function whyRefused(scenario: Scenario, { before, stored, since }: Rerun): string | undefined {
  const { game } = scenario;
  if (!before && !isPlayable(scenario)) return "The rules now refuse the match's seats or options.";
  const { moves, receipts, amendments = [] } = stored;
  const chosen = moves.filter(
    ({ seat, source }) => source === 'bot' || (source === 'player' && (receipts[seat]?.acceptedAt ?? since) >= since),
  );
  if (chosen.some(({ seat, move }) => !isLegal(game, before?.state, seat, move))) {
    return 'The rules now refuse a move that was played.';
  }
  if (amendments.some((amendment) => !parsesAsItIs(game.schemas.amendment, amendment))) {
    return 'The rules now refuse an amendment that was applied.';
  }
  return stored.trigger === 'draw' && game.agreedDraw === false ? 'The rules now refuse its agreed draw.' : undefined;
}

function isPlayable({ game, seats, options }: Scenario): boolean {
  try {
    playableOptions(game, seats, options);
    return true;
  } catch {
    return false;
  }
}

function parsesAsItIs(schema: Game['schemas']['amendment'], stored: unknown): boolean {
  const parsed = schema && parseStrictly(schema, stored);
  return parsed !== undefined && !parsed.errors && !firstDifference(stored, throughJson(parsed.value));
}

/** A bot's move is taken from the record, like a player's, so that improving a bot is no difference. */
function playAgain(scenario: Scenario, before: Turn, { turn, trigger, moves, removed, amendments }: Turn): PlayedTurn {
  const chosen = moves.filter(({ source }) => source !== 'default');
  const sealed = new Map(chosen.map(({ seat, move }) => [seat, move]));
  return playTurn(scenario, before.state, { turn, sealed, removed, amendments, draw: trigger === 'draw' });
}

/** What the rules decide of a turn, causes before their effects. */
function outcomeOf(turn: PlayedTurn & Pick<Turn, 'nextSeconds'>, options: unknown): Record<string, unknown> {
  const { moves, events, upgrade, state, result, playing, toMove, talk } = turn;
  // Version 0.1 stored the places of an agreed draw, which have the same order as its ranks.
  const ranks = result?.reason === 'agreed-draw' ? ranksOf(result.ranks.map((place) => -place)) : result?.ranks;
  return {
    moves: moves.map(({ seat, move }) => ({ seat, move })),
    events,
    state: upgrade ? upgrade.state : state,
    upgrade: upgrade && state,
    options,
    result: result && { ...result, ranks },
    playing,
    toMove,
    secretTurn: [Boolean(turn.wasSecret), Boolean(turn.secret)],
    talk,
    turnLength: turn.nextSeconds,
  };
}
