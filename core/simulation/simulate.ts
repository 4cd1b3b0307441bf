import { botMove, randomMove } from '../engine/bots.ts';
import type { BotLevel, Entrant, Game, Result, Scenario, Seat } from '../engine/game.ts';
import { playTurn, setUp } from '../engine/turn.ts';
import { matchSeed } from './seed.ts';

export const LINE_UPS = ['real', 'random', 'mixed'] as const;

export interface Plan {
  game: Game;
  /** Parsed, and playable with this many seats. */
  options: unknown;
  seats: number;
  matches: number;
  seed: string;
  /** `mixed` seats one of the game's own bots among random ones, and moves it on by one seat each match. */
  bots: (typeof LINE_UPS)[number];
  level?: BotLevel;
  /** Seats one bot of `level` among bots of this one, as `mixed` does. */
  against?: BotLevel;
  /** A match that lasts longer is abandoned. */
  maxTurns: number;
  /** By seat, and parsed. By default nobody brings anything, as with bots on a server. */
  entrants?: readonly Entrant[];
}

export interface Outcome {
  turns: number;
  /** Null if the match was abandoned. */
  result: Result | null;
  /** The seats that the game's own bot played, at `level`. */
  realBots: Seat[];
  /** For each seat; empty if the game has no loadouts. */
  loadouts: Record<string, string>[];
}

/** Plays the matches one at a time, so that the caller can show progress. */
export function* simulate(plan: Plan): Generator<Outcome> {
  for (let match = 0; match < plan.matches; match++) yield playOut(plan, match);
}

function playOut(
  { game, options, seats, seed, bots, level, against, maxTurns, entrants }: Plan,
  match: number,
): Outcome {
  const scenario: Scenario = { game, options, seats, entrants, seed: matchSeed(seed, match), botLevel: level };
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  const realBots: Seat[] = { real: everyone, random: [], mixed: [match % seats] }[against ? 'mixed' : bots];
  const isRival = (seat: Seat): boolean => !realBots.includes(seat);
  const [rivalMove, rivals] = [against ? botMove : randomMove, { ...scenario, botLevel: against }];
  let turn = 0;
  try {
    let last = setUp(scenario);
    while (!last.result && turn < maxTurns) {
      turn += 1;
      const { state, toMove } = last;
      const sealed = new Map(toMove.filter(isRival).map((seat) => [seat, rivalMove(rivals, state, seat, turn)]));
      last = playTurn(scenario, state, { turn, sealed, bots: realBots });
    }
    const loadouts = game.loadout ? everyone.map((seat) => game.loadout?.(last.state, seat) ?? {}) : [];
    return { turns: turn, result: last.result, realBots, loadouts };
  } catch (cause) {
    const what = cause instanceof Error ? cause.stack : String(cause);
    throw new Error(`${game.id} threw in turn ${turn} of match ${match + 1} with seed ${seed}: ${what}`, { cause });
  }
}
