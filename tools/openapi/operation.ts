import { STATUS_CODES } from 'node:http';
import type { OpenAPIRegistry, ResponseConfig, RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { isCounted } from '../../functions/http/admission.ts';
import { notJson, tooLarge } from '../../functions/http/body.ts';
import type { Endpoint } from '../../functions/http/endpoint.ts';
import { internalError, problemBody } from '../../functions/http/errors.ts';
import { keyReused } from '../../functions/http/idempotency.ts';
import { needsFullSession } from '../../functions/http/play-only.ts';
import { takesBody } from '../../functions/http/serve-endpoint.ts';
import { badServiceKey, serviceOff } from '../../functions/http/service-auth.ts';
import { rateLimited } from '../../functions/platform/limits.ts';
import { invalidRequest, type ProblemKind, unavailable, unknownVersion } from '../../functions/platform/problem.ts';
import { banned } from '../../functions/players/bans.ts';
import { freshSignInRequired, unauthenticated } from '../../functions/players/sessions.ts';

export const HEADERS = {
  'Request-Id': 'Names this request in the logs',
  'Server-Time': 'ISO 8601 with milliseconds, for devices whose clock is off',
  'Retry-After': 'Seconds to wait before asking again',
  ETag: 'Depends only on what this caller sees',
};

const SECURITY: Record<Endpoint['auth'], RouteConfig['security']> = {
  required: [{ token: [] }],
  optional: [{}, { token: [] }],
  service: [{ serviceKey: [] }],
  none: [],
};

/** These need one of several fields, which their schemas do not say. An optional body would come last in a generated method. */
const NEEDS_BODY = ['inviteByMail'];

const idempotencyKey = z
  .string()
  .optional()
  .describe('The same key and body give the same result for 24 hours. Without a token, it must be a random UUID');

export function operationOf(route: Endpoint, registry: OpenAPIRegistry): RouteConfig {
  const { method, path, operationId, summary, description, params, query, body, example } = route;
  const headers = z.object({
    ...(method === 'post' && { 'Idempotency-Key': idempotencyKey }),
    ...(route.hasEtag && { 'If-None-Match': z.string().optional() }),
  });
  const content = body && { 'application/json': { schema: body, example } };
  const required = NEEDS_BODY.includes(operationId) || !body?.safeParse({}).success;
  return {
    method,
    path,
    operationId,
    tags: [route.tag],
    summary,
    description,
    security: SECURITY[route.auth],
    request: { params, query, headers, body: content && { required, content } },
    responses: { ...successesOf(route), ...failuresOf(route, registry) },
  };
}

function successesOf({ status, reply, hasEtag, page }: Endpoint): Record<number, ResponseConfig> {
  const headers = hasEtag ? headerRefs('ETag', 'Retry-After') : headerRefs();
  const content = reply && { [page ? 'text/html' : 'application/json']: { schema: reply } };
  const success = { [status ?? 200]: { description: STATUS_CODES[status ?? 200] ?? '', headers, content } };
  return hasEtag ? { ...success, 304: { description: 'Nothing that you see has changed', headers } } : success;
}

/** Routes that fail in the same ways share one named response. */
function failuresOf(route: Endpoint, registry: OpenAPIRegistry): RouteConfig['responses'] {
  const kinds = new Set([
    ...(route.errors ?? []),
    invalidRequest,
    ...(takesBody(route) ? [notJson, tooLarge] : []),
    ...(route.method === 'post' ? [keyReused] : []),
    ...(route.auth === 'service' ? [badServiceKey, serviceOff] : []),
    ...(route.auth === 'required' || route.auth === 'optional' ? [unauthenticated, banned] : []),
    ...(isCounted(route) ? [rateLimited] : []),
    ...(needsFullSession(route) ? [freshSignInRequired] : []),
    internalError,
    unavailable,
    unknownVersion,
  ]);
  const responses = [...new Set([...kinds].map(({ status }) => status))].map((status) => {
    const alike = [...kinds].filter((kind) => kind.status === status);
    const name = alike.map(({ code }) => code).join('.');
    return [status, registry.registerComponent('responses', name, responseOf(alike, status, registry)).ref];
  });
  return Object.fromEntries(responses);
}

function responseOf(kinds: ProblemKind[], status: number, registry: OpenAPIRegistry): { description: string } & object {
  const examples = kinds.map((kind) => [
    kind.code,
    registry.registerComponent('examples', kind.code, { value: problemBody(kind()) }).ref,
  ]);
  const response = {
    description: kinds.map(({ code }) => `\`${code}\``).join(', '),
    headers: status === 429 || status === 503 ? headerRefs('Retry-After') : headerRefs(),
    content: {
      'application/problem+json': {
        schema: { $ref: '#/components/schemas/Problem' },
        examples: Object.fromEntries(examples),
      },
    },
  };
  return response;
}

function headerRefs(...extra: (keyof typeof HEADERS)[]): Record<string, { $ref: string }> {
  const names = ['Request-Id', 'Server-Time', ...extra];
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}
