import type { z } from 'zod';

export interface FieldError {
  /** Dotted, from the top of the input: `options.deck.0.count`. */
  path: string;
  message: string;
}

export type Parsed<Value> = { value: Value; errors?: undefined } | { value?: undefined; errors: FieldError[] };

const MAX_ERRORS = 20;

/**
 * Parses untrusted input. Each error names its field and says what was expected. A field that the schema would
 * silently drop is refused too, so a game is strict even if its schemas are not.
 */
export function parseStrictly<Value>(schema: z.ZodType<Value>, input: unknown, at: PropertyKey[] = []): Parsed<Value> {
  const parsed = schema.safeParse(input);
  const errors = parsed.success
    ? droppedFields(input, parsed.data, at)
    : // A custom message map makes zod slower, so only failures pay for it.
      (schema.safeParse(input, { error: explain }).error ?? parsed.error).issues.flatMap((issue) => locate(issue, at));
  return parsed.success && errors.length === 0 ? { value: parsed.data } : { errors: errors.slice(0, MAX_ERRORS) };
}

/** The errors on one line, for a message. */
export function listErrors(errors: readonly FieldError[]): string {
  return errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return `Required: expected ${issue.expected}`;
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = Object.keys(Reflect.get(issue.inst ?? {}, 'shape') ?? {});
  return known.length > 0 ? `Unknown field: expected only ${known.join(', ')}` : 'Unknown field: expected none';
}

function locate(issue: z.core.$ZodIssue, at: PropertyKey[]): FieldError[] {
  const path = [...at, ...issue.path];
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => fieldError([...path, key], issue.message));
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [fieldError(path, issue.message)];
  const branches = issue.errors.flatMap(([first]) => (first ? locate(first, []).slice(0, 1) : []));
  const messages = branches.map((branch) => (branch.path ? `${branch.path}: ${branch.message}` : branch.message));
  return [fieldError(path, [...new Set(messages)].join('; or '))];
}

function droppedFields(input: unknown, output: unknown, at: PropertyKey[]): FieldError[] {
  if (typeof input !== 'object' || typeof output !== 'object' || !input || !output || input === output) return [];
  const errors: FieldError[] = [];
  for (const key of Object.keys(input)) {
    const given: unknown = Reflect.get(input, key);
    if (given === undefined) continue;
    if (!Object.hasOwn(output, key)) errors.push(fieldError([...at, key], 'Unknown field: leave it out'));
    else if (typeof given === 'object') errors.push(...droppedFields(given, Reflect.get(output, key), [...at, key]));
  }
  return errors;
}

function fieldError(path: PropertyKey[], message: string): FieldError {
  return { path: path.map((part) => String(part).slice(0, 80)).join('.'), message };
}
