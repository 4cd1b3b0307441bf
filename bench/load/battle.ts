import { randomBytes } from 'node:crypto';
import { seededDice } from '../../core/engine/dice.ts';
import { type Arena, livingSeats } from '../../core/games/battle-royale/arena.ts';
import { whyIllegal } from '../../core/games/battle-royale/moves.ts';
import { resolveRound, setUpArena } from '../../core/games/battle-royale/round.ts';
import { type Action, actionSchema, optionsSchema } from '../../core/games/battle-royale/schemas.ts';
import { OPTIONS, SEATS } from './workload.ts';

/** One match of our Battle Royale in memory, with the same rules code and dice, for Colyseus and the floor. */
export class Battle {
  turn = 1;
  arena: Arena;
  lastTurn: { moves: { seat: number; move: Action }[]; events: unknown[] } = { moves: [], events: [] };
  readonly #seed = randomBytes(32).toString('hex');
  readonly #sealed = new Map<number, Action>();

  constructor() {
    this.arena = setUpArena(optionsSchema.parse(OPTIONS), SEATS, seededDice(this.#seed, 0)).state;
  }

  /** Throws for a move that may not be sealed. */
  check(seat: number, turn: number, input: unknown): Action {
    const move = actionSchema.parse(input);
    if (turn !== this.turn || whyIllegal(this.arena, seat, move)) throw new Error('A move was refused.');
    return move;
  }

  /** Returns true if the move was the last, and so resolved the turn. */
  seal(seat: number, move: Action): boolean {
    if (this.#sealed.set(seat, move).size < livingSeats(this.arena).length) return false;
    const { state, events } = resolveRound(this.arena, this.#sealed, seededDice(this.#seed, this.turn));
    this.lastTurn = { moves: Array.from(this.#sealed, ([mover, played]) => ({ seat: mover, move: played })), events };
    this.arena = state;
    this.turn += 1;
    this.#sealed.clear();
    return true;
  }
}
