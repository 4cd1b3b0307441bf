import { isOfVariant, type JsonSchema, variantsOf } from '../../ui/json-schema.ts';

/** Stands where a game's JSON had a seat's number. */
export class Name {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** Replaces each seat in `value` with its `Name`. A seat is a number that `root` marks as one, or whose key is `seat`. */
export function withNames(value: unknown, root: JsonSchema | undefined, name: (seat: number) => string): unknown {
  /** The plain schemas that `schema` may stand for. */
  function alternativesOf(schema: JsonSchema | undefined, seen: JsonSchema[] = []): JsonSchema[] {
    if (!schema || seen.includes(schema)) return [];
    const { $ref } = schema;
    const inner = $ref ? [$ref === '#' ? root : root?.$defs?.[$ref.replace('#/$defs/', '')]] : variantsOf(schema);
    return inner?.flatMap((part) => alternativesOf(part, [...seen, schema])) ?? [schema];
  }

  function visit(part: unknown, declared: JsonSchema | undefined, key?: string): unknown {
    const schema = alternativesOf(declared).find((alternative) => isOfVariant(alternative, part));
    if (typeof part === 'number') return schema?.['x-seat'] || key === 'seat' ? new Name(name(part)) : part;
    if (Array.isArray(part))
      return part.map((item, index) => visit(item, schema?.prefixItems?.[index] ?? schema?.items));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, field]) => [
        key,
        visit(field, schema?.properties?.[key] ?? (schema?.additionalProperties || undefined), key),
      ]),
    );
  }
  return visit(value, root);
}

/** A game that marks no seat may show some as bare numbers, which then need a key. */
export function marksSeats(schemas: object): boolean {
  return JSON.stringify(schemas).includes('"x-seat":true');
}

/** Makes each seat of a form a choice among the players. `names` is indexed by seat. */
export function withSeatChoices(schema: JsonSchema, names: string[]): JsonSchema {
  const choices = { enum: [...names.keys()], enumLabels: names };
  return JSON.parse(JSON.stringify(schema), (_, part) => (part?.['x-seat'] ? { ...part, ...choices } : part));
}
