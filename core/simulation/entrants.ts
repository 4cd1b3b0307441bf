import type { Dice } from '../engine/dice.ts';
import { parseEntrant } from '../engine/entrants.ts';
import type { Entrant, Game } from '../engine/game.ts';
import { madeUpValue } from './made-up.ts';

/** Entries and grants to pick from in a simulated match. Without a list, values are generated from the schema. */
export interface Samples {
  entries?: readonly unknown[];
  grants?: readonly unknown[];
}

/** A quarter of the seats bring nothing, as a bot does. */
export function sampleEntrants(game: Game, seats: number, samples: Samples, dice: Dice): Entrant[] {
  const maybe = (name: keyof Entrant): unknown =>
    game.schemas[name] && dice.roll(4) > 1 ? sampleOf(game, name, samples, dice) : undefined;
  return Array.from({ length: seats }, () => ({ entry: maybe('entry'), grant: maybe('grant') }));
}

/** One entry or grant, unparsed, as a client would send it. Undefined if no valid value could be generated. */
export function sampleOf(game: Game, name: keyof Entrant, samples: Samples, dice: Dice): unknown {
  const given = name === 'entry' ? samples.entries : samples.grants;
  if (given?.length) return dice.pick(given);
  const schema = game.schemas[name];
  return schema && madeUpValue(schema, (value) => !parseEntrant(game, { [name]: value }).errors, dice);
}
