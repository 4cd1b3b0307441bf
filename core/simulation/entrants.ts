import { z } from 'zod';
import type { Dice } from '../engine/dice.ts';
import { parseEntrant } from '../engine/entrants.ts';
import type { Entrant, Game } from '../engine/game.ts';

/** Entries and grants to pick from in a simulated match. Without a list, values are generated from the schema. */
export interface Samples {
  entries?: readonly unknown[];
  grants?: readonly unknown[];
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A generated value may fail a zod refinement, which JSON Schema does not show, so it takes several tries. */
const TRIES = 200;
const MAX_DEPTH = 8;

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
  if (!schema) return undefined;
  const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  for (let tries = 0; tries < TRIES; tries++) {
    const value = randomValue(shape, dice, 0);
    if (value !== null && !parseEntrant(game, { [name]: value }).errors) return value;
  }
  return undefined;
}

function randomValue(shape: JsonSchema | boolean | undefined, dice: Dice, depth: number): unknown {
  if (typeof shape !== 'object' || depth > MAX_DEPTH) return null;
  const inner = (part: JsonSchema | boolean | undefined): unknown => randomValue(part, dice, depth + 1);
  const between = (least: number, most: number): number =>
    least - 1 + dice.roll(Math.max(1, Math.min(most - least + 1, 1000)));
  const listed: unknown[] | undefined = shape.examples ?? shape.enum ?? ('const' in shape ? [shape.const] : undefined);
  if (listed) return dice.pick(listed);
  const variants = shape.anyOf ?? shape.oneOf;
  if (variants) return inner(dice.pick(variants));
  switch (shape.type) {
    case 'object':
      return Object.fromEntries(Object.entries(shape.properties ?? {}).map(([key, part]) => [key, inner(part)]));
    case 'array': {
      const { minItems = 0, maxItems = minItems + 4, prefixItems, items } = shape;
      const length = between(minItems, Math.min(maxItems, minItems + 8));
      return prefixItems?.map(inner) ?? Array.from({ length }, () => inner([items].flat()[0]));
    }
    case 'string': {
      const { minLength = 1, maxLength = minLength + 7 } = shape;
      const length = between(minLength, Math.min(maxLength, minLength + 7));
      return Array.from({ length }, () => dice.pick([...'abcdefgh'])).join('');
    }
    case 'integer':
    case 'number': {
      const { minimum = 0, maximum = Infinity } = shape;
      return between(Math.ceil(Math.max(minimum, Math.min(0, maximum - 9))), Math.floor(maximum));
    }
    case 'boolean':
      return dice.roll(2) === 1;
    default:
      return null;
  }
}
