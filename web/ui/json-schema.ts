/** The subset of JSON Schema that the forms use. */
export interface JsonSchema {
  type?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  prefixItems?: JsonSchema[];
  minItems?: number;
  maxItems?: number;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  additionalProperties?: JsonSchema | false;
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  /** The number is a seat. */
  'x-seat'?: boolean;
  /** What a form calls each value of `enum`. */
  enumLabels?: string[];
}

/** An initial value that fits the schema. `position` is the index in a list, so that enum items start out different. */
export function defaultValueOf(schema: JsonSchema, position = 0): unknown {
  if (schema.default !== undefined) return schema.default;
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[position % schema.enum.length];
  const [variant] = variantsOf(schema) ?? [];
  if (variant) return defaultValueOf(variant);
  const { type = '', properties = {}, required = [], items = {}, minItems = 0 } = schema;
  if (type === 'array')
    return (
      schema.prefixItems?.map(defaultValueOf) ??
      Array.from({ length: minItems }, (_, index) => defaultValueOf(items, index))
    );
  if (type === 'object') {
    const needed = Object.entries(properties).filter(
      ([key, part]) => required.includes(key) || part.default !== undefined,
    );
    return Object.fromEntries(needed.map(([key, part]) => [key, defaultValueOf(part)]));
  }
  const least = Math.min(Math.max(schema.minimum ?? 0, 0), schema.maximum ?? Infinity);
  return { string: '', boolean: false, integer: least, number: least }[type] ?? null;
}

/** The attributes that keep a number input within the schema. */
export function rangeOf({ type, minimum, maximum }: JsonSchema): { min?: number; max?: number; step: 1 | 'any' } {
  return { min: minimum, max: maximum, step: type === 'integer' ? 1 : 'any' };
}

export function variantsOf({ anyOf, oneOf }: JsonSchema): JsonSchema[] | undefined {
  return anyOf ?? oneOf;
}

/** The label of a union's variant: its discriminating constant, or else its type. */
export function tagOf(schema: JsonSchema): string {
  const tagged = [schema, ...Object.values(schema.properties ?? {})].find((part) => 'const' in part);
  return tagged ? String(tagged.const) : schema.type === 'null' ? 'none' : (schema.type ?? 'other');
}

export function isOfVariant(schema: JsonSchema, value: unknown): boolean {
  if ('const' in schema) return schema.const === value;
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  if (type !== (schema.type === 'integer' ? 'number' : schema.type) || schema.enum?.includes(value) === false)
    return false;
  const fields: Record<string, unknown> = Object(value);
  const hasTags = Object.entries(schema.properties ?? {}).every(
    ([key, part]) => !('const' in part) || fields[key] === part.const,
  );
  return hasTags && (schema.required ?? []).every((key) => key in fields);
}
