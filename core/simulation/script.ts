import { z } from 'zod';
import { playableEntrants } from '../engine/entrants.ts';
import type { Game, Scenario, Seat } from '../engine/game.ts';
import { brief, deepFreeze, throughJson } from '../engine/json.ts';
import { listErrors, parseStrictly } from '../engine/parse.ts';
import { playableOptions, playableSeats } from '../engine/playable.ts';
import { seatSchema } from '../engine/record.ts';
import { reportOf } from '../engine/report.ts';
import { type ChatAccess, chatAccessOf, turnSeenBy } from '../engine/secrecy.ts';
import { assertSound, RulesFault, turnLengthOf } from '../engine/soundness.ts';
import { type Orders, type PlayedTurn, playTurn, type Removal, setUp } from '../engine/turn.ts';
import { type Prompt, promptOf, type Sentence, seenTurnOf, storyOf } from '../engine/words.ts';
import { matchSeed } from './seed.ts';

// Plays a match from a script of moves, with nothing hidden, for the workbench.

const stepSchema = z.object({
  /** By seat. A seat with no move here, and no bot, plays its default move. */
  moves: z.record(z.string(), z.unknown()),
  bots: z.array(seatSchema),
  resigned: z.array(seatSchema),
});

export const scriptSchema = z.object({
  seats: z.int().optional(),
  options: z.unknown(),
  entrants: z.unknown(),
  seed: z.string(),
  steps: z.array(stepSchema),
  /** After the steps, bots play this many turns more. */
  botTurns: z.int().min(0).max(1000),
});

export type Step = z.infer<typeof stepSchema>;
export type Script = z.infer<typeof scriptSchema>;

const MOVES_OFFERED = 500;

/** What one seat, or a spectator, is shown. */
export interface Perspective extends Pick<PlayedTurn, 'moves' | 'events' | 'state'> {
  viewer: Seat | null;
  chat?: ChatAccess;
  /** Its legal moves, up to `MOVES_OFFERED`. Absent if it has no move to make, or the game cannot list them. */
  legal?: unknown[];
  /** The game's words, unless they failed. Only a seat with a move to make has a prompt. */
  story?: Sentence[] | null;
  prompt?: Prompt;
  report?: string;
}

export interface Frame {
  turn: number;
  seats: number;
  played: PlayedTurn;
  seconds: number;
  perspectives: Perspective[];
}

export interface ScriptRun {
  /** The script's steps, with the bots' moves filled in, so that a later run repeats them. */
  steps: Step[];
  /** The last turn that could be played and shown. */
  frame?: Frame;
  failure?: { turn: number; error: unknown };
  /** As on a server, a fault in the game's words does not stop the match. */
  wordsFailure?: { error: unknown };
}

/** Every call into the game goes through `guard`, which may put a time limit on it. */
export function playScript(script: Script, guard: <Outcome>(work: (game: Game) => Outcome) => Outcome): ScriptRun {
  const steps = [...script.steps];
  const turns: PlayedTurn[] = [];
  let setup: Omit<Scenario, 'game'> | undefined;
  let failure: ScriptRun['failure'];
  try {
    const fixed = guard((game) => scenarioOf(game, script));
    setup = fixed;
    const playChecked = (play: (scenario: Scenario) => PlayedTurn): PlayedTurn =>
      guard((game) => {
        const played = play({ ...fixed, game });
        assertSound(game, fixed.seats, played);
        return deepFreeze(throughJson(played)) as PlayedTurn;
      });
    let last = playChecked(setUp);
    turns.push(last);
    for (let turn = 1; !last.result && turn <= script.steps.length + script.botTurns; turn++) {
      const before = last;
      const step = steps[turn - 1] ?? { moves: {}, bots: before.toMove, resigned: [] };
      steps[turn - 1] = step;
      last = playChecked((scenario) => playTurn(scenario, before.state, ordersOf(scenario.game, before, turn, step)));
      turns.push(last);
      const made = last.moves.filter(({ source }) => source !== 'default').map(({ seat, move }) => [seat, move]);
      steps[turn - 1] = { ...step, moves: { ...step.moves, ...Object.fromEntries(made) } };
    }
  } catch (error) {
    failure = { turn: turns.length, error };
  }
  // If a view fails, the turn before is shown with that error.
  for (const [turn, played] of [...turns.entries()].slice(-2).reverse()) {
    try {
      const frame = guard((game) => frameOf(game, setup?.seats ?? 0, turn, played));
      try {
        return { steps, failure, frame: guard((game) => withWords(game, frame, turns[turn - 1])) };
      } catch (error) {
        return { steps, failure, frame, wordsFailure: { error } };
      }
    } catch (error) {
      failure = { turn, error };
    }
  }
  return { steps, failure };
}

function scenarioOf(game: Game, script: Script): Omit<Scenario, 'game'> {
  const seats = script.seats ?? playableSeats(game, script.options).find((count) => count >= 2) ?? 1;
  const options = playableOptions(game, seats, script.options);
  return { seats, options, entrants: playableEntrants(game, seats, script.entrants), seed: matchSeed(script.seed, 0) };
}

function ordersOf(
  game: Game,
  { state, toMove, playing }: PlayedTurn,
  turn: number,
  { moves, bots, resigned }: Step,
): Orders {
  const sealed = new Map<Seat, unknown>();
  for (const seat of toMove.filter((seat) => seat in moves)) {
    const { value, errors } = parseStrictly(game.schemas.move, moves[seat]);
    const why = errors ? listErrors(errors) : game.whyIllegal(state, seat, value);
    if (why !== undefined) throw new RulesFault(`The move ${brief(moves[seat])} of seat ${seat} is illegal. ${why}`);
    sealed.set(seat, value);
  }
  const removed = playing
    .filter((seat) => resigned.includes(seat))
    .map((seat): Removal => ({ seat, reason: 'resigned' }));
  return { turn, sealed, bots, removed };
}

function frameOf(game: Game, seats: number, turn: number, played: PlayedTurn): Frame {
  function firstMoves(seat: Seat): unknown[] {
    const moves: unknown[] = [];
    for (const move of game.legalMoves?.(played.state, seat) ?? []) if (moves.push(move) === MOVES_OFFERED) break;
    return moves;
  }
  const perspectives: Perspective[] = [...Array(seats).keys()].map((seat) => ({
    viewer: seat,
    ...turnSeenBy(game, played, seat),
    chat: played.talk && chatAccessOf(played.talk, seat),
    legal: played.toMove.includes(seat) && game.legalMoves ? firstMoves(seat) : undefined,
  }));
  const seconds = played.result ? 0 : turnLengthOf(game, played.state, game.turnSeconds);
  return throughJson({
    turn,
    seats,
    played,
    seconds,
    perspectives: [...perspectives, { viewer: null, ...turnSeenBy(game, played, null) }],
  }) as Frame;
}

function withWords(game: Game, frame: Frame, previous: PlayedTurn | undefined): Frame {
  const { seats, played } = frame;
  const perspectives = frame.perspectives.map((perspective): Perspective => {
    const { viewer, legal = [] } = perspective;
    const isToMove = viewer !== null && played.toMove.includes(viewer);
    return {
      ...perspective,
      story: storyOf(game, seats, seenTurnOf(game, played, previous, viewer)),
      prompt: isToMove ? promptOf(game, seats, played.state, viewer, legal) : undefined,
      report: reportOf(game, played, viewer, (seat) => `Seat ${seat}`),
    };
  });
  return { ...frame, perspectives };
}
