import { type Dice, seededDice } from './dice.ts';
import type { Game, Resolved, Result, Seat } from './game.ts';

/** What is fixed when a match starts. With each turn's orders, it decides everything that happens. */
export interface Scenario {
  game: Game;
  options: unknown;
  seats: number;
  seed: string;
}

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
}

/** Plays turn 0. */
export function setUp({ game, options, seats, seed }: Scenario): PlayedTurn {
  return played(game, game.setup(options, seats, seededDice(seed, 0)), [], []);
}

export function playTurn(scenario: Scenario, before: unknown, orders: Orders): PlayedTurn {
  const { game } = scenario;
  const dice = seededDice(scenario.seed, orders.turn);
  const removed = [...(orders.removed ?? [])].sort((a, b) => a.seat - b.seat);
  const gone = removed.map(({ seat }) => seat);
  const left = gone.length > 0 ? game.remove(before, gone, dice) : { state: before, events: [] };
  const movers = seatsToMove(game, before).filter((seat) => !gone.includes(seat));

  if (gone.length > 0 && game.result(left.state)) {
    // Nothing is left to play, but what players sealed stays on the record: it was acknowledged.
    const sealed = movers.filter((seat) => orders.sealed.has(seat));
    const unplayed = sealed.map((seat) => moveOf(scenario, before, seat, orders));
    return played(game, left, unplayed, removed);
  }
  if (orders.draw) return { ...played(game, left, [], removed), toMove: [], result: agreedDraw(scenario, left, dice) };

  const moves = movers.map((seat) => moveOf(scenario, before, seat, orders));
  const bySeat = new Map<Seat, unknown>();
  for (const { seat, move } of moves) bySeat.set(seat, move);
  const after = game.resolve(left.state, bySeat, dice);
  return played(game, { state: after.state, events: [...left.events, ...after.events] }, moves, removed);
}

/** The move of the game's own bot, or of the random one if it has none. */
export function botMove(scenario: Scenario, state: unknown, seat: Seat, turn: number): unknown {
  const { game, options, seed } = scenario;
  if (!game.bot) return randomMove(scenario, state, seat, turn);
  const dice = seededDice(seed, turn, `bot-${seat}`);
  const move = game.schemas.move.parse(game.bot({ view: game.view(state, seat), seat, options, dice }));
  if (game.whyIllegal(state, seat, move) === undefined) return move;
  throw new IllegalBotMove(`The bot of ${game.id} chose an illegal move.`);
}

/** The random bot: any legal move, parsed as a player's would be. */
export function randomMove({ game, seed }: Scenario, state: unknown, seat: Seat, turn: number): unknown {
  return game.schemas.move.parse(seededDice(seed, turn, `bot-${seat}`).pick([...game.legalMoves(state, seat)]));
}

class IllegalBotMove extends Error {}

function moveOf(scenario: Scenario, state: unknown, seat: Seat, orders: Orders): PlayedMove {
  if (orders.sealed.has(seat)) return { seat, move: orders.sealed.get(seat), source: 'player' };
  if (orders.bots?.includes(seat)) return { seat, move: botMove(scenario, state, seat, orders.turn), source: 'bot' };
  return { seat, move: scenario.game.defaultMove(state, seat), source: 'default' };
}

/** Those still playing share first place, and the rest keep the order in which they went out. */
function agreedDraw({ game, seats }: Scenario, { state }: Resolved<unknown, unknown>, dice: Dice): Result {
  const playing = game.playing(state);
  const ranksIfAllLeft = game.result(game.remove(state, playing, dice).state)?.ranks;
  // A seat removed this very turn would tie with those who drew, were it not held below them.
  const ranks = Array.from({ length: seats }, (_, seat) =>
    playing.includes(seat) ? 1 : Math.max(ranksIfAllLeft?.[seat] ?? 0, playing.length + 1),
  );
  return { ranks, winners: [], draw: true, reason: 'agreed-draw' };
}

function seatsToMove(game: Game, state: unknown, playing?: Seat[]): Seat[] {
  const seats = game.toMove?.(state) ?? playing ?? game.playing(state);
  // They nearly always come in order, and looking takes far less time than sorting.
  const isSorted = seats.every((seat, index) => index === 0 || seat > (seats[index - 1] as Seat));
  return isSorted ? [...seats] : seats.toSorted((a, b) => a - b);
}

function played(game: Game, after: Resolved<unknown, unknown>, moves: PlayedMove[], removed: Removal[]): PlayedTurn {
  const { state, events } = after;
  const result = game.result(state);
  const playing = game.playing(state);
  return { moves, removed, events, state, playing, toMove: result ? [] : seatsToMove(game, state, playing), result };
}
