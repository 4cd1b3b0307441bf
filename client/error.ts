import type { ProblemCode } from './schema.gen.ts';
import type { Schemas } from './types.ts';

/** The client adds two codes: `network-error` if no reply came, and `unexpected-reply` if it was not from Turnseal. */
type Code = ProblemCode | 'network-error' | 'unexpected-reply';

interface Failure extends Omit<Schemas['Problem'], 'title'> {
  requestId?: string;
  retryAfterSeconds?: number;
}

/** A request that failed and will not be retried. `message` says what to do, and is fit to show to a player. */
export class TurnsealError extends Error {
  override readonly name = 'TurnsealError';
  /** 0 if no reply came. */
  readonly status: number;
  /** A newer server may send a code that is not listed here. */
  readonly code: Code;
  readonly errors: { path: string; message: string }[];
  /** With `banned` and `muted`: when it ends, and the reason given. */
  readonly sanction: Schemas['Problem']['sanction'];
  readonly requestId: string | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(failure.detail, options);
    this.status = failure.status;
    this.code = failure.code as Code;
    this.errors = failure.errors ?? [];
    this.sanction = failure.sanction;
    this.requestId = failure.requestId;
    this.retryAfterSeconds = failure.retryAfterSeconds;
  }
}

export function errorOf({ status, headers }: Response, body: string): TurnsealError {
  const isProblem = headers.get('content-type')?.includes('problem+json');
  const problem = isProblem ? JSON.parse(body) : { code: 'unexpected-reply', detail: `The reply was HTTP ${status}.` };
  const requestId = headers.get('request-id') ?? undefined;
  return new TurnsealError({ ...problem, status, requestId, retryAfterSeconds: retryAfterOf(headers) });
}

export function retryAfterOf(headers: Headers): number | undefined {
  const seconds = Number(headers.get('retry-after') ?? undefined);
  return seconds >= 0 ? seconds : undefined;
}

/** Whether the same request may yet succeed. */
export function isRetryable(error: unknown): error is TurnsealError {
  return error instanceof TurnsealError && ([0, 408, 429].includes(error.status) || error.status >= 500);
}
