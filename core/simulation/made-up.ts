import { z } from 'zod';
import type { Dice } from '../engine/dice.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A generated value may fail a zod refinement, which JSON Schema does not show, so it takes several tries. */
const TRIES = 200;
const MAX_DEPTH = 8;

/**
 * A random input for a schema, or undefined if none that `isValid` could be generated. Given `seats`, a seat in it is
 * one of the match's, or now and then the first that the match lacks.
 */
export function madeUpValue(
  schema: z.ZodType,
  isValid: (value: unknown) => boolean,
  dice: Dice,
  seats?: number,
): unknown {
  const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  for (let tries = 0; tries < TRIES; tries++) {
    const value = randomValue(shape, dice, 0, seats);
    if (value !== null && isValid(value)) return value;
  }
  return undefined;
}

function randomValue(shape: JsonSchema | boolean | undefined, dice: Dice, depth: number, seats?: number): unknown {
  if (typeof shape !== 'object' || depth > MAX_DEPTH) return null;
  const inner = (part: JsonSchema | boolean | undefined): unknown => randomValue(part, dice, depth + 1, seats);
  const between = (least: number, most: number): number =>
    least - 1 + dice.roll(Math.max(1, Math.min(most - least + 1, 1000)));
  const listed: unknown[] | undefined = shape.examples ?? shape.enum ?? ('const' in shape ? [shape.const] : undefined);
  if (listed) return dice.pick(listed);
  const variants = shape.anyOf ?? shape.oneOf;
  if (variants) return inner(dice.pick(variants));
  if (seats && shape['x-seat']) return dice.roll(seats + 1) - 1;
  switch (shape.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties ?? {}).map(([key, part]) => [key, inner(marked(key, part))]),
      );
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

/** A number whose key is `seat` is a seat, with or without the mark. */
function marked(key: string, shape: JsonSchema | boolean): JsonSchema | boolean {
  const isSeat = key === 'seat' && typeof shape === 'object' && (shape.type === 'integer' || shape.type === 'number');
  return isSeat ? { ...shape, 'x-seat': true } : shape;
}
