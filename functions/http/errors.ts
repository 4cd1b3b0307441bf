import { STATUS_CODES } from 'node:http';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { errorFields } from '../platform/log.ts';
import { Problem, problemKind } from '../platform/problem.ts';
import type { Services } from '../platform/services.ts';
import type { HttpEnv } from './endpoint.ts';
import { timeSchema } from './schemas.ts';

export const routeNotFound = problemKind(404, 'route-not-found', 'There is no such route. /docs lists them all.');
export const wrongMethod = problemKind(405, 'method-not-allowed', 'Use a method that the Allow header lists.');
export const replyTooLarge = problemKind(
  409,
  'reply-too-large',
  'This host cannot send so much at once. Ask for a replay in pages, with fromTurn=0, or use turnseal verify URL --save FILE. Ask for an export with paged=true.',
);
export const internalError = problemKind(500, 'internal-error', 'The server failed. Give its operator the Request-Id.');

export const problemSchema = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs'),
    detail: z.string().describe('What to do, for people'),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    sanction: z
      .object({ until: timeSchema.nullable(), reason: z.string().nullable() })
      .optional()
      .describe("With `banned` and `muted`, if it is the account's own: when it ends, and the reason given"),
  })
  .meta({ id: 'Problem', description: 'RFC 9457 problem details' });

export function problemBody({ kind, message, errors, sanction }: Problem): z.infer<typeof problemSchema> {
  return {
    title: STATUS_CODES[kind.status] ?? 'Error',
    status: kind.status,
    code: kind.code,
    detail: message,
    errors,
    sanction,
  };
}

/** For a host that refuses a request outside the API. */
export function problemResponse(problem: Problem): Response {
  const headers = new Headers({ 'Content-Type': 'application/problem+json' });
  if (problem.retryAfterSeconds) headers.set('Retry-After', String(problem.retryAfterSeconds));
  return Response.json(problemBody(problem), { status: problem.kind.status, headers });
}

/** Only a `Problem` is shown to the caller. Any other error may hold a secret. */
export function answerError(services: Services, error: unknown, http: Context<HttpEnv>): Response | Promise<Response> {
  const problem = error instanceof Problem ? error : internalError();
  const { status } = problem.kind;
  const page = status === 404 && http.get('notFoundPage');
  if (page) return http.html(page(services), 404);
  if (status >= 500) {
    const matchId = /^\/v1\/matches\/([\w-]{22})/.exec(http.req.path)?.[1];
    const request = { requestId: http.get('requestId'), method: http.req.method, route: http.req.routePath, matchId };
    services.log.error('A request failed', { ...request, ...errorFields(error) });
  }
  if (status === 401) http.header('WWW-Authenticate', 'Bearer');
  if (status === 429 || status === 503) http.header('Retry-After', String(problem.retryAfterSeconds ?? 1));
  const headers = { 'Content-Type': 'application/problem+json' };
  const json = JSON.stringify(problemBody(problem));
  http.header('Content-Length', String(Buffer.byteLength(json)));
  return http.body(json, status as ContentfulStatusCode, headers);
}
