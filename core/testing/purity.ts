import { type Dice, diceFrom } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { throughJson } from '../engine/json.ts';
import { listedMoves } from './choices.ts';
import { scriptedDice } from './dice.ts';
import { assertPlainJson, assertSame, Fault } from './fault.ts';

/** Each roll that a function made, as [sides, face]. */
export type RollLog = [sides: number, face: number][];

export function recordingDice(dice: Dice, log: RollLog): Dice {
  return diceFrom((sides) => {
    const face = dice.roll(sides);
    log.push([sides, face]);
    return face;
  });
}

/** Repeats the logged rolls. A roll with other sides than the next logged one comes from `fallback`. */
export function replayingDice(log: RollLog, fallback: Dice): Dice {
  let next = 0;
  return diceFrom((sides) => {
    const roll = log[next++];
    return roll?.[0] === sides ? roll[1] : fallback.roll(sides);
  });
}

const NO_DICE = scriptedDice([]);

/** The same game, but any call throws a Fault if the function is not pure or its answer is not plain JSON. */
export function withPurityChecks(game: Game): Game {
  const { toMove, secretTurn, turnLength, talk, legalMoves, randomMove, bot, loadout } = game;
  return {
    ...game,
    setup: (options, seats, dice, entrants) =>
      callPure('setup', { options, entrants }, (it, rolls) => game.setup(it.options, seats, rolls, it.entrants), dice),
    playing: (state) => callPure('playing', state, (input) => game.playing(input)),
    toMove: toMove && ((state) => callPure('toMove', state, (input) => toMove.call(game, input))),
    secretTurn: secretTurn && ((state) => callPure('secretTurn', state, (input) => secretTurn.call(game, input))),
    turnLength:
      turnLength && ((state, seconds) => callPure('turnLength', state, (it) => turnLength.call(game, it, seconds))),
    talk: talk && ((state) => callPure('talk', state, (input) => talk.call(game, input))),
    whyIllegal: (state, seat, move) =>
      callPure('whyIllegal', [state, move], ([input, tried]) => game.whyIllegal(input, seat, tried) ?? null) ??
      undefined,
    legalMoves:
      legalMoves && ((state, seat) => callPure('legalMoves', state, (input) => listedMoves(game, input, seat))),
    randomMove:
      randomMove &&
      ((state, seat, dice) =>
        callPure('randomMove', state, (it, rolls) => randomMove.call(game, it, seat, rolls), dice)),
    defaultMove: (state, seat) => callPure('defaultMove', state, (input) => game.defaultMove(input, seat)),
    remove: (state, seats, dice) => callPure('remove', state, (input, rolls) => game.remove(input, seats, rolls), dice),
    resolve(state, moves, dice) {
      const seats = [...moves.keys()];
      const run = ([input, ...played]: unknown[], rolls: Dice): ReturnType<Game['resolve']> =>
        game.resolve(input, new Map(seats.map((seat, index) => [seat, played[index]])), rolls);
      return callPure('resolve', [state, ...moves.values()], run, dice);
    },
    result: (state) => callPure('result', state, (input) => game.result(input)),
    view: (state, viewer) => callPure('view', state, (input) => game.view(input, viewer)),
    // These run once for each move or event, so `checkTurn` checks a whole turn's calls with one copy of the state.
    viewMove: game.viewMove?.bind(game),
    viewEvent: game.viewEvent?.bind(game),
    bot:
      bot &&
      (({ dice, ...turn }) => callPure('bot', turn, (it, rolls) => bot.call(game, { ...it, dice: rolls }), dice)),
    loadout: loadout && ((state, seat) => callPure('loadout', state, (input) => loadout.call(game, input, seat))),
  };
}

/**
 * Calls a function twice, the second time with the same rolls and a JSON copy of its input. Throws a Fault if it
 * changes its input, answers differently, or returns anything but plain JSON.
 */
export function callPure<Input, Output>(
  name: string,
  input: Input,
  run: (input: Input, dice: Dice) => Output,
  dice: Dice = NO_DICE,
): Output {
  const stored = JSON.stringify(input);
  const log: RollLog = [];
  const output = attempt(name, () => run(input, recordingDice(dice, log)));
  if (JSON.stringify(input) !== stored) assertSame(JSON.parse(stored), throughJson(input), `${name} changed its input`);
  assertPlainJson(output, `What ${name} returned`);

  const first = JSON.stringify(output);
  const fromStorage = attempt(name, () => run(JSON.parse(stored), replayingDice(log, dice)));
  if (JSON.stringify(fromStorage) === first) return output;
  const fault = `${name} is not deterministic: it answered differently to the same input and dice`;
  // Tell nondeterminism from a dependence on object identity. One repeat could match by luck, so try many.
  for (let again = 0; again < 20; again++) assertSame(JSON.parse(first), run(input, replayingDice(log, dice)), fault);
  const lost = `${name} answered differently after a JSON round trip of its input; does it rely on shared objects?`;
  assertSame(output, fromStorage, lost);
  return output;
}

function attempt<Output>(name: string, run: () => Output): Output {
  try {
    return run();
  } catch (cause) {
    throw cause instanceof Fault ? cause : new Fault(`${name} threw ${cause}`, { cause });
  }
}
