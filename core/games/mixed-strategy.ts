import type { Dice } from '../engine/dice.ts';

// When both sides move at once, a predictable move can be exploited. So a hard bot plays a mixed strategy, or "mix": a
// probability for each move.

/** `payoffs[mine][theirs]` is what a pair of moves is worth to the bot, and costs its rival. */
type Payoffs = readonly (readonly number[])[];

/** The rival is assumed to play `mix` for `share` of the time, and their best reply otherwise. */
export interface OpponentModel {
  mix: readonly number[];
  share: number;
}

/** Approximates the equilibrium mix of a zero-sum game, and its value, by regret matching. More rounds get closer. */
export function solve(given: Payoffs, rounds: number, model?: OpponentModel): { mix: number[]; worth: number } {
  const payoffs = model
    ? given.map((row) => row.map((payoff) => payoff + model.share * (dot(row, model.mix) - payoff)))
    : given;
  const costs = (payoffs[0] ?? []).map((_, theirs) => payoffs.map((row) => -(row[theirs] ?? 0)));
  const [mine, theirs] = [new RegretMatcher(payoffs), new RegretMatcher(costs)];
  for (let round = 1; round <= rounds; round++) {
    mine.learn(theirs.mix, round);
    theirs.learn(mine.mix, round);
  }
  const [mix, answer] = [mine.average(), theirs.average()];
  return {
    mix,
    worth: dot(
      mix,
      payoffs.map((row) => dot(row, answer)),
    ),
  };
}

/** One side of the game. It plays each move in proportion to its accumulated regret for not playing it. */
class RegretMatcher {
  readonly mix: number[];
  readonly #payoffs: Payoffs;
  readonly #regrets: number[];
  readonly #played: number[];

  constructor(payoffs: Payoffs) {
    this.#payoffs = payoffs;
    this.mix = payoffs.map(() => 1 / payoffs.length);
    this.#regrets = payoffs.map(() => 0);
    this.#played = payoffs.map(() => 0);
  }

  learn(against: readonly number[], round: number): void {
    const gains = this.#payoffs.map((row) => dot(row, against));
    const gained = dot(this.mix, gains);
    let total = 0;
    for (let move = 0; move < gains.length; move++) {
      const regret = Math.max(0, (this.#regrets[move] ?? 0) + (gains[move] ?? 0) - gained);
      this.#regrets[move] = regret;
      total += regret;
    }
    for (let move = 0; move < gains.length; move++) {
      if (total > 0) this.mix[move] = (this.#regrets[move] ?? 0) / total;
      this.#played[move] = (this.#played[move] ?? 0) + round * round * (this.mix[move] ?? 0);
    }
  }

  average(): number[] {
    const total = this.#played.reduce((sum, weight) => sum + weight);
    return this.#played.map((weight) => weight / total);
  }
}

function dot(left: readonly number[], right: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < left.length; index++) sum += (left[index] ?? 0) * (right[index] ?? 0);
  return sum;
}

const RESOLUTION = 2 ** 30;

export function pickByWeight<Item>(items: readonly Item[], weights: readonly number[], dice: Dice): Item {
  let left = (weights.reduce((sum, weight) => sum + weight) * (dice.roll(RESOLUTION) - 0.5)) / RESOLUTION;
  const index = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return items.at(index) as Item;
}
