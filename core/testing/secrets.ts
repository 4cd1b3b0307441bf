import type { Dice } from '../engine/dice.ts';
import type { Game, Resolved, Seat } from '../engine/game.ts';
import { firstDifference, throughJson } from '../engine/json.ts';
import { chatAccessOf, eventsSeenBy } from '../engine/secrecy.ts';
import { choicesOf, listedMoves, sample } from './choices.ts';
import { nameOf } from './contract.ts';
import { assertSame, Fault } from './fault.ts';
import { type RollLog, recordingDice, replayingDice } from './purity.ts';

/**
 * A secret is declared by changing it. The kit compares what a viewer is told in the real match and in the
 * changed one, so it finds a leak in any encoding, and never mistakes a public 3 for a secret 3.
 */
export interface Secret<State = unknown, Move = unknown, Event = unknown, Entry = unknown> {
  /** For messages: "the order of the deck". */
  name: string;
  /**
   * Another state, in which only what `viewer` must not know is different. The kit compares the view, the events,
   * `playing`, `toMove`, `secretTurn` and `turnLength`, and the viewer's rooms, moves, task and `whyIllegal` texts.
   */
  state?(state: State, viewer: Seat | null, dice: Dice): State;
  /** Like `state`, for a state of the version before, so that the kit can search `upgrade` for leaks. */
  earlierState?(state: unknown, viewer: Seat | null, dice: Dice): unknown;
  /** Another move of `mover`, in which only what `viewer` must not know is different. */
  move?(move: Move, mover: Seat, viewer: Seat | null, dice: Dice): Move;
  /** Another entry of `seat`, in which only what `viewer` must not know is different. */
  entry?(entry: Entry, seat: Seat, viewer: Seat | null, dice: Dice): Entry;
  /** True for an event that is meant to tell the secret, such as a showdown. */
  revealedBy?(event: Event): boolean;
}

type Step = Resolved<unknown, unknown>;

/** A search for leaks to one viewer. It compares the real match with a "twin", in which a secret differs. */
export interface Probe {
  game: Game;
  secrets: readonly Secret[];
  viewer: Seat | null;
  dice: Dice;
  /** Collects the secrets whose functions changed something. A secret that never does has not been checked. */
  exercised: Set<Secret>;
}

/** Looks for leaks of secrets in the state, and in the moves about to be played on it. */
export function probeTurn(probe: Probe, state: unknown, moves: ReadonlyMap<Seat, unknown>): void {
  for (const secret of probe.secrets) {
    probeState(probe, secret, state, moves);
    probeMove(probe, secret, state, moves);
  }
}

/** Looks for leaks of secrets that the dice create, such as a deal, by repeating a step with one roll changed. */
export function probeRoll(probe: Probe, step: (dice: Dice) => Step): void {
  const secrets = probe.secrets.filter((secret) => secret.state);
  if (secrets.length === 0) return;
  const log: RollLog = [];
  const real = step(recordingDice(probe.dice, log));
  if (log.length === 0) return;
  const changed = probe.dice.pick(log);
  const altered: RollLog = log.map((roll) => (roll === changed ? [roll[0], probe.dice.roll(roll[0])] : roll));
  const twinLog: RollLog = [];
  const twin = step(recordingDice(replayingDice(altered, probe.dice), twinLog));
  // Skip a roll that changes which dice follow, or does not affect the state: it may be public on purpose.
  if (firstDifference(altered, twinLog) || !firstDifference(real.state, twin.state)) return;
  compareEvents(probe, secrets, real, twin);
}

/** Looks for leaks in the events of a step that needs only a state, such as an amendment. */
export function probeStep(probe: Probe, state: unknown, step: (state: unknown, dice: Dice) => Step): void {
  for (const secret of probe.secrets) {
    const twin = twinOf(probe, secret, 'state', state);
    if (twin !== undefined) compareSteps(probe, secret, [state, twin], step);
  }
  probeRoll(probe, (dice) => step(state, dice));
}

/** An upgrade is no part of play, so it must reveal nothing. */
export function probeUpgrade(probe: Probe, earlier: unknown): void {
  const { game, viewer } = probe;
  const seen = (state: unknown): unknown => game.view(game.upgrade?.(state), viewer);
  for (const secret of probe.secrets) {
    const twin = twinOf(probe, secret, 'earlierState', earlier);
    if (twin !== undefined) assertSame(seen(earlier), seen(twin), leak('The view after upgrade', [secret], viewer));
  }
}

/** The state with the secret changed. Undefined if the secret is not in it. */
function twinOf(probe: Probe, secret: Secret, member: 'state' | 'earlierState', state: unknown): unknown {
  if (!secret[member]) return undefined;
  const twin = secret[member](throughJson(state), probe.viewer, probe.dice);
  if (twin === undefined) throw new Fault(`The secret "${secret.name}" must return the changed state`);
  if (!firstDifference(state, twin)) return undefined;
  probe.exercised.add(secret);
  return twin;
}

function probeState(probe: Probe, secret: Secret, state: unknown, moves: ReadonlyMap<Seat, unknown>): void {
  const { game, viewer, dice } = probe;
  const twin = twinOf(probe, secret, 'state', state);
  if (twin === undefined) return;

  const compare = (channel: string, ask: (world: unknown) => unknown): void =>
    assertSame(ask(state), ask(twin), leak(channel, [secret], viewer));
  compare('view', (world) => game.view(world, viewer));
  compare('playing', (world) => game.playing(world));
  compare('secretTurn', (world) => game.secretTurn?.(world));
  compare('turnLength', (world) => game.turnLength?.(world, game.turnSeconds));
  compare('toMove (see secretTurn)', (world) =>
    game.toMove?.(world).filter((seat) => seat === viewer || !game.secretTurn?.(world)),
  );
  if (viewer !== null) compare('talk', (world) => chatAccessOf(game.talk?.(world), viewer));
  if (viewer !== null && moves.has(viewer)) {
    compare('legalMoves', (world) => listedMoves(game, world, viewer));
    compare('defaultMove', (world) => game.defaultMove(world, viewer));
    compare('describeTask', (world) => game.describeTask?.({ view: game.view(world, viewer), seat: viewer, nameOf }));
    const rival = game.secretTurn?.(state) ? viewer : dice.pick([...moves.keys()]);
    const guesses = [state, twin].flatMap((world) => sample(choicesOf(game, world, rival, dice), 10, dice));
    for (const guess of [...guesses, ...sample([...moves.values()], 10, dice)]) {
      compare('whyIllegal', (world) => game.whyIllegal(world, viewer, game.schemas.move.parse(guess)));
    }
  }
  const both = movesInBoth(probe, [state, moves], twin);
  if (both) compareTurns(probe, secret, [state, both.real], [twin, both.twin]);
}

/** The same move for each seat that moves in both states. In a secret turn, some may move in only one. */
function movesInBoth(
  { game, dice }: Probe,
  [state, moves]: World,
  twin: unknown,
): Record<'real' | 'twin', Map<Seat, unknown>> | undefined {
  const both = { real: new Map(moves), twin: new Map<Seat, unknown>() };
  for (const seat of (game.toMove?.(twin) ?? game.playing(twin)).toSorted((a, b) => a - b)) {
    const isLegal = (tried: unknown): boolean => game.whyIllegal(twin, seat, tried) === undefined;
    const offered = (): unknown[] =>
      choicesOf(game, moves.has(seat) ? state : twin, seat, dice).map((move) => game.schemas.move.parse(move));
    // A move that another seat made in the real turn is tried first, since the two turns then look most alike.
    const made = (moves.has(seat) ? [moves.get(seat)] : [...moves.values()]).filter(isLegal);
    const choices = made.length > 0 ? made : offered().filter(isLegal);
    if (choices.length === 0) return undefined;
    both.twin.set(seat, dice.pick(choices));
    if (moves.has(seat)) both.real.set(seat, both.twin.get(seat));
  }
  return both;
}

function probeMove(probe: Probe, secret: Secret, state: unknown, moves: ReadonlyMap<Seat, unknown>): void {
  const { game, viewer, dice } = probe;
  const movers = [...moves.keys()].filter((seat) => seat !== viewer);
  if (!secret.move || movers.length === 0) return;
  const mover = dice.pick(movers);
  const move = moves.get(mover);
  const twin = secret.move(throughJson(move), mover, viewer, dice);
  if (twin === undefined) throw new Fault(`The secret "${secret.name}" must return the changed move`);
  if (!firstDifference(move, twin)) return;
  probe.exercised.add(secret);

  const after = game.resolve(state, moves, dice).state;
  const seen = (played: unknown): unknown => (game.viewMove ? game.viewMove(played, mover, viewer, after) : played);
  // A secret turn shows no other seat's move, and nothing is secret once the match has ended.
  const canLeak = !game.secretTurn?.(state) && !game.result(after);
  if (canLeak) assertSame(seen(move), seen(twin), leak('A resolved move (see viewMove)', [secret], viewer));
  if (game.whyIllegal(state, mover, twin) !== undefined) return;
  compareTurns(probe, secret, [state, moves], [state, new Map(moves).set(mover, twin)]);
}

type World = [state: unknown, moves: ReadonlyMap<Seat, unknown>];

function compareTurns(probe: Probe, secret: Secret, real: World, twin: World): void {
  const { game, dice } = probe;
  compareSteps(probe, secret, [real, twin], ([state, moves], rolls) => game.resolve(state, moves, rolls));
  const leaving = dice.pick(game.playing(real[0]));
  compareSteps(probe, secret, [real, twin], ([state], rolls) => game.remove(state, [leaving], rolls));
}

/** Takes one step from both inputs, with the same rolls. */
function compareSteps<Input>(
  probe: Probe,
  secret: Secret,
  [real, twin]: [Input, Input],
  step: (input: Input, dice: Dice) => Step,
): void {
  const log: RollLog = [];
  const after = step(real, recordingDice(probe.dice, log));
  const twinLog: RollLog = [];
  const twinAfter = step(twin, recordingDice(replayingDice(log, probe.dice), twinLog));
  if (!firstDifference(log, twinLog)) compareEvents(probe, [secret], after, twinAfter);
}

/**
 * If the viewer has the same view after both steps, they must get the same events. A different view means that the
 * rules revealed the secret on purpose.
 */
export function compareEvents({ game, viewer }: Probe, secrets: readonly Secret[], real: Step, twin: Step): void {
  if (game.result(real.state) || game.result(twin.state)) return;
  if (firstDifference(game.view(real.state, viewer), game.view(twin.state, viewer))) return;
  const told = (step: Step): unknown[] =>
    eventsSeenBy(game, step, viewer).filter((event) => !secrets.some((secret) => secret.revealedBy?.(event)));
  assertSame(told(real), told(twin), leak('An event (see viewEvent, or revealedBy if it should)', secrets, viewer));
}

export function leak(channel: string, secrets: readonly Secret[], viewer: Seat | null): string {
  return `${channel} leaks ${secrets.map(({ name }) => `"${name}"`).join(' or ')} to ${nameOf(viewer)}`;
}
