import { randomMove } from '../engine/bots.ts';
import type { Dice } from '../engine/dice.ts';
import type { Game, Scenario } from '../engine/game.ts';
import { brief, throughJson } from '../engine/json.ts';
import { type Orders, type PlayedTurn, playTurn, setUp } from '../engine/turn.ts';
import { upgradesOf } from '../engine/upgrade.ts';
import { sampleAmendment } from './amendments.ts';
import { Fault } from './fault.ts';

/** The versions to start matches on. Throws unless each leads to `game`, so that no upgrade goes unchecked unnoticed. */
export function earlierVersions(game: Game, given: Game | readonly Game[] | undefined): Game[] {
  const { id, rulesVersion } = game;
  if (game.upgrade && !given)
    throw new Error(
      `${id} has upgrade. To check it, give version ${rulesVersion - 1} as upgradesFrom in the settings.`,
    );
  const earlier = [given ?? []].flat().toSorted((one, other) => other.rulesVersion - one.rulesVersion);
  for (const [index, version] of earlier.entries()) {
    const next = earlier[index - 1] ?? game;
    if (version.id !== id || version.rulesVersion !== next.rulesVersion - 1) {
      throw new Error(
        `upgradesFrom needs version ${next.rulesVersion - 1} of ${id}, not version ${version.rulesVersion} of ${version.id}.`,
      );
    }
    if (!next.upgrade)
      throw new Error(`Version ${next.rulesVersion} of ${id} has no upgrade, which upgradesFrom needs.`);
  }
  return earlier;
}

/** The matches that can start on `start` and move to the last of `versions`, from the fewest seats. */
export function upgradableMatches(
  start: Game,
  versions: readonly Game[],
  given: unknown,
  asked: readonly number[] | undefined,
): Omit<Scenario, 'seed'>[] {
  const to = versions.at(-1);
  const { min, max } = start.seats;
  // An earlier version may lack some of the options, so this parse is not strict.
  const { success, data: options } = start.schemas.options.safeParse(given);
  const matches = (asked ?? Array.from({ length: max - min + 1 }, (_, index) => min + index))
    .filter((seats) => success && seats >= min && seats <= max && start.whyUnplayable?.(options, seats) === undefined)
    .map((seats) => ({ game: start, options, seats }))
    .filter((match) => upgradesOf({ ...match, seed: '' }, versions).at(-1)?.game === to);
  if (matches.length > 0) return matches;
  throw new Error(
    `No match of version ${start.rulesVersion} can move to version ${to?.rulesVersion} with these seats and options. ` +
      'Both must take them, and a new option needs a default.',
  );
}

/**
 * The turns of a match on an earlier version, up to its last but one, with every kind of order. If those rules fail on a
 * turn, the match stops there: that may be the very bug that the later version fixes.
 */
export function earlierTurns(
  scenario: Scenario,
  ordersFor: (last: PlayedTurn, turn: number, moves: Map<number, unknown>) => Orders,
  { maxTurns, amendments }: { maxTurns: number; amendments?: readonly unknown[] },
  dice: Dice,
): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  for (let last = setUp(scenario); !last.result && turns.push(last) < maxTurns; ) {
    const turn = turns.length;
    const state = throughJson(last.state);
    const amendment = dice.roll(4) === 1 ? sampleAmendment(scenario.game, scenario.seats, amendments, dice) : undefined;
    try {
      const moves = new Map(last.toMove.map((seat) => [seat, randomMove(scenario, state, seat, turn)]));
      const orders = { ...ordersFor(last, turn, moves), amendments: amendment === undefined ? [] : [amendment] };
      last = playTurn(scenario, state, orders);
    } catch {
      break;
    }
  }
  return turns;
}

/** An upgrade falls between two turns, where the server has no way to tell anyone that they are out, or back in. */
export function checkSameMatch(before: PlayedTurn, after: PlayedTurn): void {
  const [was, is] = [before, after].map(({ playing }) => brief(playing.toSorted((a, b) => a - b)));
  if (was !== is) throw new Fault(`upgrade must keep who is playing, but ${was} became ${is}`);
  if (after.result)
    throw new Fault(`upgrade must not end the match, but its state has the result ${brief(after.result)}`);
}
