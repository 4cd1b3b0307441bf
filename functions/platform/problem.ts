import type { FieldError } from '../../core/engine/parse.ts';

/** The terms of a ban or a mute, for a client that puts them in its own words. */
export interface SanctionTerms {
  until: string | null;
  reason: string | null;
}

interface Extras {
  sanction?: SanctionTerms;
  errors?: FieldError[];
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** An error that is sent to the API's caller. Its detail says what to do, and contains no secret. */
export class Problem extends Error {
  readonly kind: ProblemKind;
  readonly errors?: FieldError[];
  readonly retryAfterSeconds?: number;
  readonly sanction?: SanctionTerms;

  constructor(kind: ProblemKind, detail: string, { errors, retryAfterSeconds, sanction, cause }: Extras = {}) {
    super(detail, { cause });
    this.kind = kind;
    this.errors = errors;
    this.sanction = sanction;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Call it to make the problem. Endpoints list the kinds they raise, which puts them in the OpenAPI document. */
export interface ProblemKind {
  (detail?: string, extras?: Extras): Problem;
  status: number;
  code: string;
  detail: string;
}

export function problemKind(status: number, code: string, detail: string): ProblemKind {
  const make = (specific = detail, extras?: Extras): Problem => new Problem(kind, specific, extras);
  const kind: ProblemKind = Object.assign(make, { status, code, detail });
  return kind;
}

export function isProblem(error: unknown, kind: ProblemKind): error is Problem {
  return error instanceof Problem && error.kind === kind;
}

/** For `catch`: these problems become undefined, and anything else is thrown again. */
export function ignoring(...kinds: ProblemKind[]): (error: unknown) => undefined {
  return (error) => {
    if (!kinds.some((kind) => isProblem(error, kind))) throw error;
  };
}

export const invalidRequest = problemKind(422, 'invalid-request', 'Correct the fields that `errors` lists.');

export const unavailable = problemKind(
  503,
  'unavailable',
  'Storage is busy or out of reach, and the request may or may not have been carried out. Send it again.',
);

export const unknownVersion = problemKind(
  503,
  'unknown-version',
  'This data needs a storage format or rules version that this server does not have. Try again later.',
);

/** A 422 whose `detail` repeats its first error, for clients that read only `detail`. */
export function invalidFields(errors: FieldError[], kind = invalidRequest): Problem {
  const [first] = errors;
  return kind(first && `${first.path || 'body'}: ${first.message}`, { errors });
}

export function invalidField(path: string, message: string, kind = invalidRequest): Problem {
  return invalidFields([{ path, message }], kind);
}
