import type { Context } from 'hono';
import type { z } from 'zod';
import { networkOf } from '../platform/network.ts';
import type { ProblemKind } from '../platform/problem.ts';
import type { Services } from '../platform/services.ts';
import type { Config } from '../platform/settings.ts';
import type { Player } from '../players/players.ts';
import { sessionIdOf, unauthenticated } from '../players/sessions.ts';

export interface HttpEnv {
  /** What the host knows of a request. */
  Bindings: {
    requestId?: string;
    /** The caller's IP address. */
    ip?: string;
    /** Only from a host that pays for each long poll. If false, it has no capacity, and the answer comes at once. */
    mayHold?: boolean;
    /** Aborts when the server stops, to end long polls. */
    stopping?: AbortSignal;
    /** Only from the console: who is using it. */
    operator?: string;
  };
  Variables: {
    requestId: string;
    /** Makes the HTML that takes the place of a 404's problem details. */
    notFoundPage?: (services: Services) => Promise<string>;
  };
}

/** `required` and `optional` take a player's token. `service` takes the key of the operator's backend. */
type Auth = 'required' | 'optional' | 'service' | 'none';

/** A request that has been validated against the route's schemas. */
export interface Call<Params = unknown, Query = unknown, Body = unknown, Caller = Pick<Player, 'id'> | undefined> {
  services: Services;
  http: Context<HttpEnv>;
  /** Where players reach this deployment, with no slash at the end. */
  baseUrl: string;
  player: Caller;
  params: Params;
  query: Query;
  body: Body;
  /** The id for whatever a POST creates. A repeat with the same Idempotency-Key gets the same id. */
  id: string;
}

/** A reply that is too large to hold in memory, streamed as pieces of JSON. */
export class LongJson {
  readonly pieces: AsyncIterable<string>;

  constructor(pieces: AsyncIterable<string>) {
    this.pieces = pieces;
  }
}

/** A reply that is JSON already. */
export class ReadyJson {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** One route. The app and the OpenAPI document are both made from it. */
export interface Endpoint<
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Reply = unknown,
  Mode extends Auth = Auth,
> {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** With `{name}` for each parameter. */
  path: string;
  operationId: string;
  tag: string;
  summary: string;
  description?: string;
  auth: Mode;
  params?: z.ZodType<Params> & z.ZodObject;
  query?: z.ZodType<Query> & z.ZodObject;
  body?: z.ZodType<Body>;
  /** An example of the body. */
  example?: unknown;
  /** 200 by default. */
  status?: 201 | 202 | 204;
  reply?: z.ZodType<Reply>;
  /** The errors specific to this route. Errors that any route may raise need not be listed. */
  errors?: ProblemKind[];
  /** The reply has an ETag, and `If-None-Match` can turn it into a 304. */
  hasEtag?: boolean;
  /** The reply must not be stored for idempotency. A repeat runs `handle` again, with the same `id`. */
  secret?: boolean;
  /** Only the session is checked. `handle` must refuse deleted and banned players, and a roster spares it a read. */
  checksPlayer?: boolean;
  /** For browsers and mail programs: the reply is HTML, and any body or query that they add is ignored. */
  page?: boolean;
  handle(
    call: Call<Params, Query, Body, Mode extends 'required' ? Player : Pick<Player, 'id'> | undefined>,
  ): Promise<NoInfer<Reply> | ReadyJson | LongJson>;
}

export function endpoint<Params, Query, Body, Reply = void, Mode extends Auth = Auth>(
  route: Endpoint<Params, Query, Body, Reply, Mode>,
): Endpoint {
  return route;
}

/** The key for rate limits that apply per IP address. */
export function callerNetwork({ http }: Pick<Call, 'http'>): string {
  return networkOf(http.env?.ip);
}

export function baseUrlOf({ publicUrl }: Config, requestUrl: string): string {
  return publicUrl?.replace(/\/+$/, '') ?? new URL(requestUrl).origin;
}

export function bearerOf({ http }: Pick<Call, 'http'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1];
}

export function tokenOf(call: Pick<Call, 'http'>): string {
  const token = bearerOf(call);
  if (!token) throw unauthenticated();
  return token;
}

/** The session of a call that is signed in. */
export function sessionIdIn(call: Pick<Call, 'http'>): string {
  return sessionIdOf(tokenOf(call));
}
