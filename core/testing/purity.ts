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
  /** Wraps a function that takes the state first, and no dice. */
  function checked<Rest extends unknown[], Output>(name: string, read: (state: unknown, ...rest: Rest) => Output) {
    return (state: unknown, ...rest: Rest): Output => callPure(name, state, (it) => read.call(game, it, ...rest));
  }
  const { randomMove, bot, amend, upgrade } = game;
  return {
    ...game,
    playing: checked('playing', game.playing),
    toMove: game.toMove && checked('toMove', game.toMove),
    secretTurn: game.secretTurn && checked('secretTurn', game.secretTurn),
    turnLength: game.turnLength && checked('turnLength', game.turnLength),
    talk: game.talk && checked('talk', game.talk),
    legalMoves: game.legalMoves && checked('legalMoves', (state, seat) => listedMoves(game, state, seat)),
    defaultMove: checked('defaultMove', game.defaultMove),
    result: checked('result', game.result),
    view: checked('view', game.view),
    loadout: game.loadout && checked('loadout', game.loadout),
    setup: (options, seats, dice, entrants) =>
      callPure('setup', { options, entrants }, (it, rolls) => game.setup(it.options, seats, rolls, it.entrants), dice),
    whyIllegal: (state, seat, move) =>
      callPure('whyIllegal', { state, move }, (it) => game.whyIllegal(it.state, seat, it.move) ?? null) ?? undefined,
    randomMove:
      randomMove &&
      ((state, seat, dice) =>
        callPure('randomMove', state, (it, rolls) => randomMove.call(game, it, seat, rolls), dice)),
    remove: (state, seats, dice) => callPure('remove', state, (input, rolls) => game.remove(input, seats, rolls), dice),
    resolve(state, moves, dice) {
      const seats = [...moves.keys()];
      const run = ([input, ...played]: unknown[], rolls: Dice): ReturnType<Game['resolve']> =>
        game.resolve(input, new Map(seats.map((seat, index) => [seat, played[index]])), rolls);
      return callPure('resolve', [state, ...moves.values()], run, dice);
    },
    amend:
      amend &&
      ((state, amendment, dice) => {
        const run = (it: { state: unknown; amendment: unknown }, rolls: Dice): ReturnType<typeof amend> =>
          amend.call(game, it.state, it.amendment, rolls);
        const step = callPure('amend', { state, amendment }, run, dice);
        if (step?.state === undefined || !Array.isArray(step.events)) throw new Fault('amend returns {state, events}');
        return step;
      }),
    upgrade: upgrade && checked('upgrade', upgrade),
    // These run once for each move or event, so `checkTurn` checks a whole turn's calls with one copy of the state.
    viewMove: game.viewMove?.bind(game),
    viewEvent: game.viewEvent?.bind(game),
    bot:
      bot &&
      (({ dice, ...turn }) => callPure('bot', turn, (it, rolls) => bot.call(game, { ...it, dice: rolls }), dice)),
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
