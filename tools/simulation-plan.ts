import type { Catalogue } from '../core/engine/catalogue.ts';
import { playableEntrants } from '../core/engine/entrants.ts';
import { playableOptions, playableSeats } from '../core/engine/playable.ts';
import type { Plan } from '../core/simulation/simulate.ts';

export interface PlanOptions extends Omit<Plan, 'game' | 'seats'> {
  seats?: number;
}

/** Checks what was asked for against the game, and fills in what was left out. */
export function planOf(catalogue: Catalogue, id: string, asked: PlanOptions): Plan {
  const game = catalogue.find(id);
  if (!game) {
    const known = catalogue.current.map((other) => other.id).join(', ');
    throw new Error(`There is no game "${id}". Choose from ${known}, or load your own with --games FILE.`);
  }
  if (asked.bots === 'mixed' && !game.bot) throw new Error(`${id} has no bot of its own to set against random ones.`);
  if ((asked.level || asked.against) && !game.bot) throw new Error(`${id} has no bot of its own, and so no levels.`);
  const seats = asked.seats ?? playableSeats(game, asked.options).find((playable) => playable >= 2) ?? 1;
  const options = playableOptions(game, seats, asked.options);
  const entrants = playableEntrants(game, seats, asked.entrants);
  const { matches, seed, level, against, maxTurns } = asked;
  return {
    game,
    seats,
    matches,
    seed,
    bots: game.bot ? asked.bots : 'random',
    level,
    against,
    maxTurns,
    options,
    entrants,
  };
}
