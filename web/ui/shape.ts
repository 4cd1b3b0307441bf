/** As much of JSON Schema as a form needs. */
export interface Shape {
  type?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  prefixItems?: Shape[];
  minItems?: number;
  maxItems?: number;
  anyOf?: Shape[];
  oneOf?: Shape[];
}

/** A value to start from. In a list, each `place` takes another of an enum's values. */
export function blankOf(shape: Shape, place = 0): unknown {
  if (shape.default !== undefined) return shape.default;
  if ('const' in shape) return shape.const;
  if (shape.enum) return shape.enum[place % shape.enum.length];
  const [variant] = variantsOf(shape) ?? [];
  if (variant) return blankOf(variant);
  const {
    type = '',
    properties = {},
    required = [],
    items = {},
    minItems = 0,
    minimum = 0,
    maximum = Infinity,
  } = shape;
  if (type === 'array')
    return shape.prefixItems?.map(blankOf) ?? Array.from({ length: minItems }, (_, index) => blankOf(items, index));
  if (type === 'object') {
    const needed = Object.entries(properties).filter(
      ([key, part]) => required.includes(key) || part.default !== undefined,
    );
    return Object.fromEntries(needed.map(([key, part]) => [key, blankOf(part)]));
  }
  const least = Math.min(Math.max(minimum, 0), maximum);
  return { string: '', boolean: false, integer: least, number: least }[type] ?? null;
}

export function variantsOf({ anyOf, oneOf }: Shape): Shape[] | undefined {
  return anyOf ?? oneOf;
}

/** What tells one variant of a union from the others: its constant, or else its type. */
export function tagOf(shape: Shape): string {
  const tagged = [shape, ...Object.values(shape.properties ?? {})].find((part) => 'const' in part);
  return tagged ? String(tagged.const) : shape.type === 'null' ? 'none' : (shape.type ?? 'other');
}

export function isOfVariant(shape: Shape, value: unknown): boolean {
  if ('const' in shape) return shape.const === value;
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  if (type !== (shape.type === 'integer' ? 'number' : shape.type) || shape.enum?.includes(value) === false)
    return false;
  const fields: Record<string, unknown> = Object(value);
  const hasTags = Object.entries(shape.properties ?? {}).every(
    ([key, part]) => !('const' in part) || fields[key] === part.const,
  );
  return hasTags && (shape.required ?? []).every((key) => key in fields);
}
