import type { Game } from './game.ts';
import { listErrors, parseStrictly } from './parse.ts';

/** The options with their defaults filled in. Throws if the options or the seat count do not suit the game. */
export function playableOptions(game: Game, seats: number, given: unknown): unknown {
  const { min, max } = game.seats;
  if (!Number.isInteger(seats) || seats < min || seats > max) {
    throw new Error(`${game.id} takes ${min === max ? min : `${min} to ${max}`} seats, not ${seats}.`);
  }
  const { value, errors } = parseStrictly(game.schemas.options, given, ['options']);
  if (errors) throw new Error(listErrors(errors));
  const why = game.whyUnplayable?.(value, seats);
  if (why !== undefined) throw new Error(why);
  return value;
}

/** The seat counts that suit these options, from the smallest. Throws if the options are wrong or suit none. */
export function playableSeats(game: Game, given: unknown): number[] {
  const { min, max } = game.seats;
  const { value, errors } = parseStrictly(game.schemas.options, given, ['options']);
  if (errors) throw new Error(listErrors(errors));
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const playable = all.filter((seats) => game.whyUnplayable?.(value, seats) === undefined);
  if (playable.length === 0) throw new Error(game.whyUnplayable?.(value, min));
  return playable;
}
