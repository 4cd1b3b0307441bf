import { botMove } from './bots.ts';
import { type Dice, seededDice } from './dice.ts';
import { type Game, noEntrants, type Resolved, type Result, type Scenario, type Seat, type Talk } from './game.ts';
import { ranksOf } from './ranking.ts';
import { RulesFault } from './soundness.ts';

export interface Removal {
  seat: Seat;
  reason: 'resigned' | 'forfeited';
}

export interface PlayedMove {
  seat: Seat;
  move: unknown;
  source: 'player' | 'default' | 'bot';
}

/** What the players decided in one turn. */
export interface Orders {
  turn: number;
  /** Moves that were parsed and found legal. */
  sealed: ReadonlyMap<Seat, unknown>;
  /** Seats that a bot moves for, when they have sealed nothing. */
  bots?: readonly Seat[];
  removed?: readonly Removal[];
  /** Everyone agreed to a draw, so no move is played. */
  draw?: boolean;
  /** A game master's amendments, parsed, in the order of their rulings. */
  amendments?: readonly unknown[];
}

export interface PlayedTurn {
  moves: PlayedMove[];
  removed: Removal[];
  events: unknown[];
  state: unknown;
  playing: Seat[];
  /** Who must move in the next turn. */
  toMove: Seat[];
  result: Result | null;
  /** True if `toMove` is a secret. */
  secret?: true;
  /** True if the seats that moved in this turn are a secret. */
  wasSecret?: true;
  /** The chat rooms of the next turn, if the game has `talk`. */
  talk?: Talk;
  /** The amendments that were applied after the moves. */
  amendments?: unknown[];
  /**
   * Set if the match moved to later rules after this turn. The turn's moves and events, and this `state`, belong to
   * version `from`. All that the turn says of the next one belongs to version `to`.
   */
  upgrade?: { from: number; to: number; state: unknown };
}

/** Plays turn 0. */
export function setUp({ game, options, seats, seed, entrants = noEntrants(seats) }: Scenario): PlayedTurn {
  return playedTurn(game, game.setup(options, seats, seededDice(seed, 0), entrants), [], []);
}

export function playTurn(scenario: Scenario, before: unknown, orders: Orders): PlayedTurn {
  const wasSecret = scenario.game.secretTurn?.(before);
  const turn = playOrders(scenario, before, orders);
  return wasSecret ? { ...turn, wasSecret: true } : turn;
}

function playOrders(scenario: Scenario, before: unknown, orders: Orders): PlayedTurn {
  const { game } = scenario;
  const dice = seededDice(scenario.seed, orders.turn);
  const removed = orders.removed?.toSorted((a, b) => a.seat - b.seat) ?? [];
  const gone = removed.map(({ seat }) => seat);
  const afterRemoval = gone.length > 0 ? game.remove(before, gone, dice) : { state: before, events: [] };
  const due = seatsToMove(game, before);
  const movers = gone.length > 0 ? due.filter((seat) => !gone.includes(seat)) : due;

  if (gone.length > 0 && game.result(afterRemoval.state)) {
    // The removals ended the match. Sealed moves are not played, but stay on the record, since they were acknowledged.
    const sealed = movers.filter((seat) => orders.sealed.has(seat));
    const unplayed = sealed.map((seat) => moveOf(scenario, before, seat, orders));
    return playedTurn(game, afterRemoval, unplayed, removed);
  }
  if (orders.draw) return agreedDraw(scenario, afterRemoval, removed, dice);

  const moves = movers.map((seat) => moveOf(scenario, before, seat, orders));
  const bySeat = new Map<Seat, unknown>();
  for (const { seat, move } of moves) bySeat.set(seat, move);
  const after = game.resolve(afterRemoval.state, bySeat, dice);
  const resolved = { state: after.state, events: [...afterRemoval.events, ...after.events] };
  return amended(scenario, playedTurn(game, resolved, moves, removed), orders.turn, orders.amendments ?? []);
}

/** Each amendment has dice of its own. Once the match has ended, no more are applied. */
export function amended(
  { game, seed }: Scenario,
  played: PlayedTurn,
  turn: number,
  amendments: readonly unknown[],
): PlayedTurn {
  return amendments.reduce((before: PlayedTurn, amendment, index) => {
    if (before.result) return before;
    if (!game.amend) throw new RulesFault(`Version ${game.rulesVersion} of ${game.id} takes no amendments.`);
    const { state, events } = game.amend(before.state, amendment, seededDice(seed, turn, `amendment-${index}`));
    const after = playedTurn(game, { state, events: [...before.events, ...events] }, before.moves, before.removed);
    return { ...after, wasSecret: played.wasSecret, amendments: amendments.slice(0, index + 1) };
  }, played);
}

function moveOf(scenario: Scenario, state: unknown, seat: Seat, orders: Orders): PlayedMove {
  if (orders.sealed.has(seat)) return { seat, move: orders.sealed.get(seat), source: 'player' };
  if (orders.bots?.includes(seat)) return { seat, move: botMove(scenario, state, seat, orders.turn), source: 'bot' };
  return { seat, move: scenario.game.defaultMove(state, seat), source: 'default' };
}

function agreedDraw(
  scenario: Scenario,
  { state, events }: Resolved<unknown, unknown>,
  removed: Removal[],
  dice: Dice,
): PlayedTurn {
  const ranks = ranksOf(placesInDraw(scenario, state, dice).map((place) => -place));
  const result = { ranks, winners: [], draw: true, reason: 'agreed-draw' };
  return { moves: [], removed, events, state, playing: scenario.game.playing(state), toMove: [], result };
}

/**
 * Each seat's place in an agreed draw, where lower is better. Those still playing share first place, and the rest keep
 * the order in which they went out. Places may have gaps or ties that ranks may not. Replays of format 1 record them.
 */
export function placesInDraw({ game, seats }: Scenario, state: unknown, dice: Dice): number[] {
  const playing = game.playing(state);
  const ranksIfAllLeft = game.result(game.remove(state, playing, dice).state)?.ranks;
  // The lower bound stops a seat that was removed in this same turn from tying with those who drew.
  return Array.from({ length: seats }, (_, seat) =>
    playing.includes(seat) ? 1 : Math.max(ranksIfAllLeft?.[seat] ?? 0, playing.length + 1),
  );
}

function seatsToMove(game: Game, state: unknown, playing?: Seat[]): Seat[] {
  const seats = game.toMove?.(state) ?? playing ?? game.playing(state);
  // The seats are nearly always sorted already, and checking is much faster than sorting.
  const isSorted = seats.every((seat, index) => index === 0 || seat > (seats[index - 1] as Seat));
  return isSorted ? [...seats] : seats.toSorted((a, b) => a - b);
}

/** A turn's record, with all that follows from the state that it left. */
export function playedTurn(
  game: Game,
  after: Resolved<unknown, unknown>,
  moves: PlayedMove[],
  removed: Removal[],
): PlayedTurn {
  const { state, events } = after;
  const result = game.result(state);
  const playing = game.playing(state);
  const toMove = result ? [] : seatsToMove(game, state, playing);
  const turn: PlayedTurn = { moves, removed, events, state, playing, toMove, result };
  if (!result && game.secretTurn?.(state)) turn.secret = true;
  if (!result && game.talk) turn.talk = game.talk(state);
  return turn;
}
