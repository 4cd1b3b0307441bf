import { randomUUID } from 'node:crypto';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { TrieRouter } from 'hono/router/trie-router';
import { createAdmission } from '../http/admission.ts';
import type { Endpoint, HttpEnv } from '../http/endpoint.ts';
import { answerError, routeNotFound, wrongMethod } from '../http/errors.ts';
import { serveEndpoint } from '../http/serve-endpoint.ts';
import { DAY, iso, SECOND } from '../platform/clock.ts';
import type { Services } from '../platform/services.ts';
import type { Config } from '../platform/settings.ts';
import { ENDPOINTS, FEATURES } from './features.ts';

/** In bytes. Compressing a smaller response takes more time than it saves. */
const WORTH_COMPRESSING = 16_384;

/** `site` serves every path outside the API. On AWS the site is a separate function. */
export function createApp(services: Services, site?: Hono, routes: readonly Endpoint[] = ENDPOINTS): Hono<HttpEnv> {
  // The default router compiles every route on the first request, which would add 5% to a cold start.
  const app = new Hono<HttpEnv>({ router: new TrieRouter() });

  app.use(async (http, next) => {
    http.set('requestId', http.env?.requestId ?? randomUUID());
    http.header('Request-Id', http.get('requestId'));
    http.header('Cache-Control', 'no-store');
    await next();
    // Set last, so that the time is right after a long poll too. Writing to `res.headers` avoids copying the response.
    http.res.headers.set('Server-Time', iso(services.clock.now()));
  });
  app.use(allowOrigins(services.config));
  for (const [path, middleware] of FEATURES.flatMap((feature) => Object.entries(feature.middleware ?? {}))) {
    app.use(path, middleware);
  }
  app.get('*', compress({ threshold: WORTH_COMPRESSING }));

  const admit = createAdmission(services);
  const methods = new Map<string, string[]>();
  for (const route of routes) {
    const path = route.path.replace(/\{(\w+)\}/g, ':$1');
    methods.set(path, [...(methods.get(path) ?? []), route.method.toUpperCase()]);
    app.on(route.method, path, (http) => serveEndpoint(services, admit, route, http));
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

function allowOrigins({ corsOrigins }: Config): MiddlewareHandler {
  const middleware = cors({
    origin: corsOrigins.includes('*') ? '*' : [...corsOrigins],
    allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', 'If-None-Match'],
    exposeHeaders: ['ETag', 'Request-Id', 'Retry-After', 'Server-Time'],
    maxAge: DAY / SECOND,
  });
  // CORS runs after the route. Otherwise Hono copies each response into a stream, which is a seventh of a move's time.
  return async (http, next) => {
    if (http.req.method !== 'OPTIONS') await next();
    return middleware(http, async () => {});
  };
}
