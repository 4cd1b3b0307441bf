import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { z } from 'zod';
import { parseStrictly } from '../../core/engine/parse.ts';
import { newId } from '../platform/ids.ts';
import { metered } from '../platform/metering.ts';
import { PRICES } from '../platform/prices.ts';
import { invalidFields } from '../platform/problem.ts';
import type { Needs, Services } from '../platform/services.ts';
import type { Config } from '../platform/settings.ts';
import { type Player, playerIdOf } from '../players/players.ts';
import { authenticate, freshSignInRequired, isPlayOnly, requireSession } from '../players/sessions.ts';
import type { Admission } from './admission.ts';
import { readJson } from './body.ts';
import {
  baseUrlOf,
  bearerOf,
  type Call,
  type Endpoint,
  type HttpEnv,
  LongJson,
  ReadyJson,
  tokenOf,
} from './endpoint.ts';
import { etagOf, matchesEtag } from './etag.ts';
import { idempotently, keyIn } from './idempotency.ts';
import { needsFullSession } from './play-only.ts';
import { requireServiceKey } from './service-auth.ts';

const nothing = z.strictObject({});

function pagePolicy({ brand }: Config): string {
  const policy = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";
  return brand?.logo ? `${policy}; img-src ${new URL(brand.logo).origin}` : policy;
}

export function takesBody({ method, page }: Pick<Endpoint, 'method' | 'page'>): boolean {
  return method !== 'get' && method !== 'delete' && !page;
}

/** Twice the usual number, so that a player's other requests do the saving, and a move stays one write. */
const MOVES_WORTH_SAVING = 100;

/** Applies the API's conventions around one route, and charges the caller for its work. */
export async function serveEndpoint(
  shared: Services,
  admit: Admission,
  route: Endpoint,
  http: Context<HttpEnv>,
): Promise<Response> {
  const services = metered(shared);
  if (route.auth === 'service') await requireServiceKey(services, bearerOf({ http }));
  const player = await callerOf(services, route, http);
  await admit(services, { route, http, playerId: player?.id });
  try {
    const reply = await replyTo(services, route, http, player);
    if (reply instanceof LongJson) return stream(services, http, reply);
    return answer(services, route, http, reply);
  } finally {
    await services.tab.settle(route.operationId === 'submitMove' ? MOVES_WORTH_SAVING : undefined);
  }
}

/** Gives the reply as JSON. Nothing is written until the whole request has parsed. */
async function replyTo(
  services: Services,
  route: Endpoint,
  http: Context<HttpEnv>,
  player: Call['player'],
): Promise<string | LongJson> {
  const params = parse(route.params, http.req.param());
  const query = route.page ? {} : parse(route.query, http.req.query());
  const body = takesBody(route) ? parse(route.body, await readJson(http.req)) : undefined;

  const baseUrl = baseUrlOf(services.config, http.req.url);
  const handle = (id: string): Promise<unknown> =>
    route.handle({ services, http, baseUrl, player, params, query, body, id });
  const key = route.method === 'post' ? keyIn(http.req.header('idempotency-key')) : undefined;
  if (key === undefined) {
    const reply = await handle(route.method === 'post' ? newId() : '');
    return reply instanceof LongJson ? reply : jsonOf(reply);
  }
  const callerId = route.auth === 'service' ? 'service' : player?.id;
  const attempt = { key, callerId, path: http.req.path, body, secret: route.secret ?? false };
  return idempotently(services, attempt, async (id) => jsonOf(await handle(id)));
}

function jsonOf(reply: unknown): string {
  return reply instanceof ReadyJson ? reply.text : JSON.stringify(reply ?? null);
}

function stream({ tab }: Needs<'tab'>, http: Context<HttpEnv>, { pieces }: LongJson): Response {
  async function* charged(): AsyncGenerator<string> {
    for await (const piece of pieces) {
      tab.add(Buffer.byteLength(piece) * PRICES.byteSent);
      yield piece;
    }
    await tab.settle();
  }
  const body = Readable.toWeb(Readable.from(charged(), { objectMode: false })) as ReadableStream;
  return http.body(body, 200, { 'Content-Type': 'application/json' });
}

function answer(
  { tab, config }: Needs<'tab' | 'config'>,
  route: Endpoint,
  http: Context<HttpEnv>,
  json: string,
): Response {
  if (route.status === 204) return http.body(null, 204);
  if (route.page) return http.html(String(JSON.parse(json)), 200, { 'Content-Security-Policy': pagePolicy(config) });
  if (route.hasEtag) {
    const etag = etagOf(json);
    http.header('ETag', etag);
    http.header('Cache-Control', 'private, no-cache');
    if (matchesEtag(http.req, etag)) return http.body(null, 304);
  }
  const bytes = Buffer.byteLength(json);
  tab.add(bytes * PRICES.byteSent);
  return http.body(json, route.status ?? 200, { 'Content-Type': 'application/json', 'Content-Length': String(bytes) });
}

async function callerOf(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  route: Endpoint,
  http: Context<HttpEnv>,
): Promise<Pick<Player, 'id'> | undefined> {
  const { auth, checksPlayer } = route;
  if (auth === 'none' || auth === 'service') return undefined;
  if (auth === 'optional' && http.req.header('authorization') === undefined) return undefined;
  const token = tokenOf({ http });
  const { session, player } = checksPlayer
    ? { session: await requireSession(services, token), player: undefined }
    : await authenticate(services, token);
  if (isPlayOnly(session) && needsFullSession(route)) throw freshSignInRequired();
  return player ?? { id: playerIdOf(session) };
}

function parse(schema: z.ZodType | undefined, input: unknown): unknown {
  const { value, errors } = parseStrictly(schema ?? nothing, input);
  if (errors) throw invalidFields(errors);
  return value;
}
