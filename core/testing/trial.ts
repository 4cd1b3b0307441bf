import { type Dice, seededDice } from '../engine/dice.ts';
import { BOT_LEVELS, noEntrants, type Scenario, type Seat } from '../engine/game.ts';
import { brief, firstDifference, throughJson } from '../engine/json.ts';
import { amended, type Orders, type PlayedTurn, playTurn, type Removal, setUp } from '../engine/turn.ts';
import { upgraded } from '../engine/upgrade.ts';
import type { Samples } from '../simulation/entrants.ts';
import { type AmendmentTally, checkAmendment, checkNobodyReturns, sampleAmendment } from './amendments.ts';
import { choicesOf, listedMoves, sample } from './choices.ts';
import { checkMove, checkSize, checkTurn } from './contract.ts';
import { probeEntries } from './entries.ts';
import { Fault } from './fault.ts';
import { checkNotation } from './notation.ts';
import { withPurityChecks } from './purity.ts';
import { type Probe, probeRoll, probeStep, probeTurn, probeUpgrade } from './secrets.ts';
import { checkSameMatch, earlierTurns } from './upgrades.ts';
import { checkPrompt, checkReport, checkStory } from './words.ts';

/** Styles of play, in rotation. Nobody resigns in the first two, which shows that play alone ends a match. */
export const STYLES = ['random', 'bots', 'resignations'] as const;

/** One match that `checkGame` plays. */
export interface Trial extends Pick<Probe, 'secrets' | 'exercised'> {
  /** The match as it starts. */
  scenario: Scenario;
  /** The versions that it moves through, of which the last is being checked. Empty if it starts on that one. */
  upgrades: readonly Scenario[];
  style: (typeof STYLES)[number];
  maxTurns: number;
  samples: Samples & { amendments?: readonly unknown[] };
  tally: AmendmentTally;
  publicEntries: boolean;
  /** The turn being checked, for the error message. */
  turn: number;
  /** The amendments and the upgrade that led there, for the error message. */
  after?: string;
}

// The costly checks sample a few seats and moves each turn, so that a match of a hundred seats stays quick.
const SEATS_A_TURN = 3;
const MOVES_A_SEAT = 40;
const SETUP_PROBES = 8;
/** Few enough that amendments which prolong a match do not make it endless. */
const AMENDMENTS_A_MATCH = 3;

/** A trial under way, on the version that is being checked. */
interface Run {
  trial: Trial;
  /** The match, with a game that checks its own purity. */
  scenario: Scenario;
  /** The same with the bare game, for the checks that call it many times. */
  bare: Scenario;
  dice: Dice;
  /** The seats that resigned. */
  gone: Seat[];
  amendments: number;
}

export function runTrial(trial: Trial): void {
  const { scenario: start, upgrades } = trial;
  const bare = upgrades.at(-1) ?? start;
  const scenario = { ...bare, game: withPurityChecks(bare.game) };
  const run: Run = { trial, scenario, bare, dice: seededDice(start.seed, 0, 'kit'), gone: [], amendments: 0 };
  let last = upgrades.length > 0 ? checkedUpgrade(run) : checkedSetUp(run);
  while (last && !last.result) {
    if (trial.turn === trial.maxTurns) throw new Fault(`The match did not end in ${trial.maxTurns} turns (maxTurns)`);
    trial.turn += 1;
    last = checkedAmendment(run, checkedTurn(run, last), last);
  }
}

function checkedSetUp(run: Run): PlayedTurn {
  const { game, options, seats, entrants = noEntrants(seats) } = run.bare;
  const first = setUp(run.scenario);
  checkShown(run, first);
  for (const probe of Array.from({ length: SETUP_PROBES }, () => probesOf(run)).flat()) {
    probeRoll(probe, (rolls) => game.setup(options, seats, rolls, entrants));
    probeEntries(probe, run.bare, run.trial.samples, run.trial.publicEntries);
  }
  return first;
}

/** Plays the match on its earlier version, checks an upgrade after each turn, and returns one of them to play on from. */
function checkedUpgrade(run: Run): PlayedTurn | undefined {
  const { trial, scenario, dice } = run;
  const turns = earlierTurns(
    trial.scenario,
    (last, turn, moves) => ordersFor({ style: trial.style, turn }, last, moves, dice),
    { maxTurns: trial.maxTurns, amendments: trial.samples.amendments },
    dice,
  );
  trial.after = `an upgrade from version ${trial.scenario.game.rulesVersion}`;
  const checked = turns.map((before, turn) => {
    trial.turn = turn;
    const justBefore = upgraded(before, trial.upgrades.slice(0, -1));
    const after = upgraded(justBefore, [scenario]);
    checkSameMatch(before, after);
    checkSize(after);
    // The turn's moves and events belong to the earlier version, and are shown by it.
    const [shown, viewers] = [{ ...after, moves: [], events: [] }, viewersOf(run)];
    checkTurn(scenario, shown, viewers);
    checkReport(run.bare, shown, viewers);
    for (const probe of probesOf(run)) probeUpgrade(probe, justBefore.state);
    return after;
  });
  if (checked.length === 0) return undefined;
  trial.turn = dice.roll(checked.length) - 1;
  trial.after += ` in turn ${trial.turn}`;
  run.gone = turns.slice(0, trial.turn + 1).flatMap(({ removed }) => removed.map(({ seat }) => seat));
  return checked[trial.turn];
}

function checkedTurn(run: Run, last: PlayedTurn): PlayedTurn {
  const { trial, scenario, bare, dice } = run;
  const state = throughJson(last.state);
  for (const seat of sample(last.toMove, SEATS_A_TURN, dice)) checkChoices(scenario, state, seat, dice);
  const moves = new Map(last.toMove.map((seat) => [seat, anyMove(bare, state, seat, dice)]));
  checkEarlyEnds(scenario, last, trial.turn);
  const next = playTurn(scenario, state, ordersFor(trial, last, moves, dice));
  checkShown(run, next, last);
  for (const probe of probesOf(run)) {
    probeTurn(probe, state, moves);
    probeRoll(probe, (rolls) => bare.game.resolve(state, moves, rolls));
  }
  run.gone.push(...next.removed.map(({ seat }) => seat));
  return next;
}

/** Checks an amendment of the turn. Now and then the match goes on from it, and otherwise from the turn as it was. */
function checkedAmendment(run: Run, played: PlayedTurn, previous: PlayedTurn): PlayedTurn {
  const { trial, scenario, bare, dice } = run;
  const { amend, schemas } = bare.game;
  if (!amend || !schemas.amendment || played.result) return played;
  const amendment = sampleAmendment(bare.game, bare.seats, trial.samples.amendments, dice);
  if (amendment === undefined) return played;
  const { turn, after, tally } = trial;
  trial.after = `the amendment ${brief(amendment)} in turn ${turn}${after ? `, and ${after}` : ''}`;
  checkAmendment(schemas.amendment, amendment);
  const next = amended(scenario, played, turn, [amendment]);
  checkNobodyReturns(next, run.gone);
  checkShown(run, next, previous);
  for (const probe of probesOf(run))
    probeStep(probe, played.state, (state, rolls) => amend.call(bare.game, state, amendment, rolls));
  tally.tried += 1;
  if (firstDifference(played.state, next.state)) tally.changedState += 1;
  if (run.amendments < AMENDMENTS_A_MATCH && dice.roll(2) === 1) {
    run.amendments += 1;
    return next;
  }
  trial.after = after;
  return played;
}

function checkShown(run: Run, turn: PlayedTurn, previous?: PlayedTurn): void {
  const viewers = viewersOf(run);
  checkTurn(run.scenario, turn, viewers);
  checkStory(run.bare, turn, previous, viewers);
  checkReport(run.bare, turn, previous && !turn.result ? viewers : [null, ...Array(run.bare.seats).keys()]);
}

function viewersOf({ bare, dice }: Run): (Seat | null)[] {
  return [null, ...sample([...Array(bare.seats).keys()], SEATS_A_TURN, dice)];
}

function probesOf(run: Run): Probe[] {
  const { secrets, exercised } = run.trial;
  return viewersOf(run).map((viewer) => ({ game: run.bare.game, secrets, exercised, viewer, dice: run.dice }));
}

function checkChoices(scenario: Scenario, state: unknown, seat: Seat, dice: Dice): void {
  const { game, options } = scenario;
  const moves = sample(listedMoves(game, state, seat), MOVES_A_SEAT, dice).map((move) =>
    checkMove(scenario, state, seat, move, 'legalMoves'),
  );
  if (game.randomMove) moves.push(checkMove(scenario, state, seat, game.randomMove(state, seat, dice), 'randomMove'));
  moves.push(checkMove(scenario, state, seat, game.defaultMove(state, seat), 'defaultMove'));
  checkPrompt(scenario, state, seat, moves);
  checkNotation(game, state, seat, moves);
  if (!game.bot) return;
  const level = dice.pick(BOT_LEVELS);
  checkMove(scenario, state, seat, game.bot({ view: game.view(state, seat), seat, options, dice, level }), 'bot');
}

function anyMove(scenario: Scenario, state: unknown, seat: Seat, dice: Dice): unknown {
  const { game } = scenario;
  const legal = choicesOf(game, state, seat, dice, 1);
  if (legal.length === 0) throw new Fault(`Seat ${seat} must move, but legalMoves lists nothing (see toMove)`);
  return checkMove(scenario, state, seat, dice.pick(legal), game.randomMove ? 'randomMove' : 'legalMoves');
}

/** At any turn, everyone may resign or agree to a draw. */
function checkEarlyEnds(scenario: Scenario, { state, playing }: PlayedTurn, turn: number): void {
  const { game, seed } = scenario;
  if (!game.result(game.remove(state, playing, seededDice(seed, turn)).state)) {
    throw new Fault('Removing every player must end the match, but there is no result');
  }
  const deserted = playTurn(scenario, state, { turn, sealed: new Map(), removed: resigning(playing) });
  checkTurn(scenario, deserted, [null]);
  checkReport(scenario, deserted, [null]);
  if (game.agreedDraw !== false)
    checkTurn(scenario, playTurn(scenario, state, { turn, sealed: new Map(), draw: true }), []);
}

function ordersFor(
  { style, turn }: Pick<Trial, 'style' | 'turn'>,
  last: PlayedTurn,
  moves: ReadonlyMap<Seat, unknown>,
  dice: Dice,
): Orders {
  if (style === 'bots') return { turn, sealed: new Map(), bots: last.toMove };
  const missOneIn = style === 'resignations' ? 3 : 10;
  const sealed = new Map([...moves].filter(() => dice.roll(missOneIn) > 1));
  const leaving = style === 'resignations' ? last.playing.filter(() => dice.roll(8) === 1) : [];
  return { turn, sealed, removed: resigning(leaving) };
}

function resigning(seats: readonly Seat[]): Removal[] {
  return seats.map((seat) => ({ seat, reason: 'resigned' }));
}
