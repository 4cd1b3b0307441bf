import { z } from 'zod';

/** A copy of `value` without the fields that `schema` does not declare, at any depth. It never throws. */
export function knownFields(schema: z.core.$ZodType, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const core = unwrapped(schema);
  if (core instanceof z.ZodUnion) {
    const readings = core.options.map((option) => knownFields(option, value));
    return readings.find((reading) => z.safeParse(core, reading).success) ?? value;
  }
  if (Array.isArray(value))
    return core instanceof z.ZodArray ? value.map((one) => knownFields(core.element, one)) : value;
  const fields = Object.entries(value);
  if (core instanceof z.ZodRecord)
    return Object.fromEntries(fields.filter(([name]) => z.safeParse(core.keyType, name).success));
  if (!(core instanceof z.ZodObject)) return value;
  const known = fields.filter(([name]) => Object.hasOwn(core.shape, name));
  return Object.fromEntries(known.map(([name, field]) => [name, knownFields(core.shape[name], field)]));
}

/** The schema inside any `optional`, `default` and `readonly`. */
export function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodReadonly;
  return isWrapper ? unwrapped(schema.unwrap()) : schema;
}
