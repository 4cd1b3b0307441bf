import { type Dice, diceFrom } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { throughJson } from '../engine/json.ts';
import { listedMoves } from './choices.ts';
import { scriptedDice } from './dice.ts';
import { demandPlainJson, demandSame, Fault } from './fault.ts';

/** Each roll that a function made, as [sides, face]. */
export type Tape = [sides: number, face: number][];

export function recording(dice: Dice, tape: Tape): Dice {
  return diceFrom((sides) => {
    const face = dice.roll(sides);
    tape.push([sides, face]);
    return face;
  });
}

/** Rolls the tape again. Any die that is not the tape's next comes from `spare`. */
export function replaying(tape: Tape, spare: Dice): Dice {
  let next = 0;
  return diceFrom((sides) => {
    const roll = tape[next++];
    return roll?.[0] === sides ? roll[1] : spare.roll(sides);
  });
}

const NO_DICE = scriptedDice([]);

/** The same game, but any call throws a Fault if the function is not pure or its answer is not plain JSON. */
export function watched(game: Game): Game {
  const { toMove, secretTurn, turnLength, talk, legalMoves, randomMove, bot, loadout } = game;
  return {
    ...game,
    setup: (options, seats, dice, entrants) =>
      pure('setup', { options, entrants }, (it, rolls) => game.setup(it.options, seats, rolls, it.entrants), dice),
    playing: (state) => pure('playing', state, (input) => game.playing(input)),
    toMove: toMove && ((state) => pure('toMove', state, (input) => toMove.call(game, input))),
    secretTurn: secretTurn && ((state) => pure('secretTurn', state, (input) => secretTurn.call(game, input))),
    turnLength:
      turnLength && ((state, seconds) => pure('turnLength', state, (it) => turnLength.call(game, it, seconds))),
    talk: talk && ((state) => pure('talk', state, (input) => talk.call(game, input))),
    whyIllegal: (state, seat, move) =>
      pure('whyIllegal', [state, move], ([input, tried]) => game.whyIllegal(input, seat, tried) ?? null) ?? undefined,
    legalMoves: legalMoves && ((state, seat) => pure('legalMoves', state, (input) => listedMoves(game, input, seat))),
    randomMove:
      randomMove &&
      ((state, seat, dice) => pure('randomMove', state, (it, rolls) => randomMove.call(game, it, seat, rolls), dice)),
    defaultMove: (state, seat) => pure('defaultMove', state, (input) => game.defaultMove(input, seat)),
    remove: (state, seats, dice) => pure('remove', state, (input, rolls) => game.remove(input, seats, rolls), dice),
    resolve(state, moves, dice) {
      const seats = [...moves.keys()];
      const run = ([input, ...played]: unknown[], rolls: Dice): ReturnType<Game['resolve']> =>
        game.resolve(input, new Map(seats.map((seat, index) => [seat, played[index]])), rolls);
      return pure('resolve', [state, ...moves.values()], run, dice);
    },
    result: (state) => pure('result', state, (input) => game.result(input)),
    view: (state, viewer) => pure('view', state, (input) => game.view(input, viewer)),
    // These run once for each move or event, so `checkTurn` checks a whole turn's calls with one copy of the state.
    viewMove: game.viewMove?.bind(game),
    viewEvent: game.viewEvent?.bind(game),
    bot: bot && (({ dice, ...turn }) => pure('bot', turn, (it, rolls) => bot.call(game, { ...it, dice: rolls }), dice)),
    loadout: loadout && ((state, seat) => pure('loadout', state, (input) => loadout.call(game, input, seat))),
  };
}

/** Runs a function on its input, and again, with the same rolls, on the input as storage would give it back. */
export function pure<Input, Output>(
  name: string,
  input: Input,
  run: (input: Input, dice: Dice) => Output,
  dice: Dice = NO_DICE,
): Output {
  const stored = JSON.stringify(input);
  const tape: Tape = [];
  const output = attempt(name, () => run(input, recording(dice, tape)));
  if (JSON.stringify(input) !== stored) demandSame(JSON.parse(stored), throughJson(input), `${name} changed its input`);
  demandPlainJson(output, `What ${name} returned`);

  const first = JSON.stringify(output);
  const fromStorage = attempt(name, () => run(JSON.parse(stored), replaying(tape, dice)));
  if (JSON.stringify(fromStorage) === first) return output;
  const fault = `${name} is not deterministic: it answered differently to the same input and dice`;
  // An impure function can repeat itself by luck.
  for (let again = 0; again < 20; again++) demandSame(JSON.parse(first), run(input, replaying(tape, dice)), fault);
  const lost = `${name} answered differently after a JSON round trip of its input; does it rely on shared objects?`;
  demandSame(output, fromStorage, lost);
  return output;
}

function attempt<Output>(name: string, run: () => Output): Output {
  try {
    return run();
  } catch (cause) {
    throw cause instanceof Fault ? cause : new Fault(`${name} threw ${cause}`, { cause });
  }
}
