import { type Dice, seededDice } from '../engine/dice.ts';
import { BOT_LEVELS, type Game, noEntrants, type Scenario, type Seat } from '../engine/game.ts';
import { throughJson } from '../engine/json.ts';
import { type Orders, type PlayedTurn, playTurn, type Removal, setUp } from '../engine/turn.ts';
import type { Samples } from '../simulation/entrants.ts';
import { choicesOf, listedMoves, sample } from './choices.ts';
import { checkMove, checkTurn } from './contract.ts';
import { probeEntries } from './entries.ts';
import { Fault } from './fault.ts';
import { withPurityChecks } from './purity.ts';
import { type Probe, probeRoll, probeTurn } from './secrets.ts';
import { checkPrompt, checkStory } from './words.ts';

/** Styles of play, in rotation. Nobody resigns in the first two, which shows that play alone ends a match. */
export const STYLES = ['random', 'bots', 'resignations'] as const;

/** One match that `checkGame` plays. */
export interface Trial extends Pick<Probe, 'secrets' | 'exercised'> {
  scenario: Scenario;
  style: (typeof STYLES)[number];
  maxTurns: number;
  samples: Samples;
  publicEntries: boolean;
  /** The turn being checked, for the error message. */
  turn: number;
}

// The costly checks sample a few seats and moves each turn, so that a match of a hundred seats stays quick.
const SEATS_A_TURN = 3;
const MOVES_A_SEAT = 40;
const SETUP_PROBES = 8;

export function runTrial(trial: Trial): void {
  const { game, options, seats, seed, entrants = noEntrants(seats) } = trial.scenario;
  const scenario = { ...trial.scenario, game: withPurityChecks(game) };
  const dice = seededDice(seed, 0, 'kit');
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  const viewers = (): (Seat | null)[] => [null, ...sample(everyone, SEATS_A_TURN, dice)];
  const probes = (): Probe[] => viewers().map((viewer) => ({ ...trial, game, viewer, dice }));

  function checkShown(turn: PlayedTurn, previous?: PlayedTurn): void {
    const some = viewers();
    checkTurn(scenario, turn, some);
    checkStory(trial.scenario, turn, previous, some);
  }

  let last = setUp(scenario);
  checkShown(last);
  for (const probe of Array.from({ length: SETUP_PROBES }, probes).flat()) {
    probeRoll(probe, (rolls) => game.setup(options, seats, rolls, entrants));
    probeEntries(probe, trial.scenario, trial.samples, trial.publicEntries);
  }

  while (!last.result) {
    if (trial.turn === trial.maxTurns) throw new Fault(`The match did not end in ${trial.maxTurns} turns (maxTurns)`);
    trial.turn += 1;
    const state = throughJson(last.state);
    for (const seat of sample(last.toMove, SEATS_A_TURN, dice)) checkChoices(scenario, state, seat, dice);
    const moves = new Map(last.toMove.map((seat) => [seat, anyMove(game, state, seat, dice)]));
    checkEarlyEnds(scenario, last, trial.turn);
    const next = playTurn(scenario, state, ordersFor(trial, last, moves, dice));
    checkShown(next, last);
    for (const probe of probes()) {
      probeTurn(probe, state, moves);
      probeRoll(probe, (rolls) => game.resolve(state, moves, rolls));
    }
    last = next;
  }
}

function checkChoices(scenario: Scenario, state: unknown, seat: Seat, dice: Dice): void {
  const { game, options } = scenario;
  const moves = sample(listedMoves(game, state, seat), MOVES_A_SEAT, dice).map((move) =>
    checkMove(game, state, seat, move, 'legalMoves'),
  );
  if (game.randomMove) moves.push(checkMove(game, state, seat, game.randomMove(state, seat, dice), 'randomMove'));
  moves.push(checkMove(game, state, seat, game.defaultMove(state, seat), 'defaultMove'));
  checkPrompt(scenario, state, seat, moves);
  if (!game.bot) return;
  const level = dice.pick(BOT_LEVELS);
  checkMove(game, state, seat, game.bot({ view: game.view(state, seat), seat, options, dice, level }), 'bot');
}

function anyMove(game: Game, state: unknown, seat: Seat, dice: Dice): unknown {
  const legal = choicesOf(game, state, seat, dice, 1);
  if (legal.length === 0) throw new Fault(`Seat ${seat} must move, but legalMoves lists nothing (see toMove)`);
  return checkMove(game, state, seat, dice.pick(legal), game.randomMove ? 'randomMove' : 'legalMoves');
}

/** At any turn, everyone may resign or agree to a draw. */
function checkEarlyEnds(scenario: Scenario, { state, playing }: PlayedTurn, turn: number): void {
  const { game, seed } = scenario;
  if (!game.result(game.remove(state, playing, seededDice(seed, turn)).state)) {
    throw new Fault('Removing every player must end the match, but there is no result');
  }
  checkTurn(scenario, playTurn(scenario, state, { turn, sealed: new Map(), removed: resigning(playing) }), [null]);
  if (game.agreedDraw !== false)
    checkTurn(scenario, playTurn(scenario, state, { turn, sealed: new Map(), draw: true }), []);
}

function ordersFor({ style, turn }: Trial, last: PlayedTurn, moves: ReadonlyMap<Seat, unknown>, dice: Dice): Orders {
  if (style === 'bots') return { turn, sealed: new Map(), bots: last.toMove };
  const missOneIn = style === 'resignations' ? 3 : 10;
  const sealed = new Map([...moves].filter(() => dice.roll(missOneIn) > 1));
  const leaving = style === 'resignations' ? last.playing.filter(() => dice.roll(8) === 1) : [];
  return { turn, sealed, removed: resigning(leaving) };
}

function resigning(seats: readonly Seat[]): Removal[] {
  return seats.map((seat) => ({ seat, reason: 'resigned' }));
}
