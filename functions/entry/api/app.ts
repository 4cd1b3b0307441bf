import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { iso } from '../../platform/clock.ts';
import type { Services } from '../../platform/services.ts';
import { endpoints } from './endpoints.ts';
import type { HttpEnv } from './http/endpoint.ts';
import { answerError, routeNotFound, wrongMethod } from './http/errors.ts';
import { serveEndpoint } from './http/serve-endpoint.ts';

/** `site` serves what is not the API. On AWS that is a function of its own. */
export function createApp(services: Services, site?: Hono): Hono<HttpEnv> {
  const app = new Hono<HttpEnv>();

  app.use(async (http, next) => {
    http.set('requestId', http.env?.requestId ?? randomUUID());
    http.header('Request-Id', http.get('requestId'));
    http.header('Cache-Control', 'no-store');
    allowOrigin(services, http);
    await next();
    // Set last, so that it is true of a held request too. Setting it on the headers spares a copy of the response.
    http.res.headers.set('Server-Time', iso(services.clock.now()));
  });
  app.options('*', answerPreflight);

  const methods = new Map<string, string[]>();
  for (const route of endpoints) {
    const path = route.path.replace(/\{(\w+)\}/g, ':$1');
    methods.set(path, [...(methods.get(path) ?? []), route.method.toUpperCase()]);
    app.on(route.method, path, (http) => serveEndpoint(services, route, http));
  }
  for (const [path, allowed] of methods) {
    app.all(path, (http) => {
      http.header('Allow', allowed.join(', '));
      throw wrongMethod(`Use ${allowed.join(' or ')} on this route.`);
    });
  }
  if (site) app.route('/', site);

  app.notFound((http) => answerError(services, routeNotFound(), http));
  app.onError((error, http) => answerError(services, error, http));
  return app;
}

function allowOrigin({ config }: Services, http: Context): void {
  const anyone = config.corsOrigins.includes('*');
  const origin = http.req.header('origin');
  if (!anyone) http.header('Vary', 'Origin');
  if (origin === undefined || !(anyone || config.corsOrigins.includes(origin))) return;
  http.header('Access-Control-Allow-Origin', anyone ? '*' : origin);
  http.header('Access-Control-Expose-Headers', 'ETag, Request-Id, Retry-After, Server-Time');
}

function answerPreflight(http: Context): Response {
  return http.body(null, 204, {
    'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type, Idempotency-Key, If-None-Match',
    'Access-Control-Max-Age': '86400',
  });
}
