import { once } from 'node:events';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { problemBody } from '../../http/errors.ts';
import { MINUTE } from '../../platform/clock.ts';
import { endOfPass } from '../../platform/event-loop.ts';
import { rateLimited } from '../../platform/limits.ts';
import { networkOf } from '../../platform/network.ts';
import { callerIp } from './caller-ip.ts';
import { fairPool } from './fair-pool.ts';

/** Requests that a client has pipelined on one connection, and whose replies it has not taken yet. */
export const MAX_PIPELINED = 32;

/** This many of a caller's reads, and as many writes, are under way at once. The rest wait their turn. */
export const AT_ONCE = 4;
const MAX_WAITING = 1000;

/** In milliseconds. A new connection may wait behind some 500 others, each with a read just shorter than `LONG_READ`. */
const LONG_READ = 1;
const LONGEST_REST = 200;

/**
 * Starts a request only when its client has taken the replies before it. Node would start every pipelined request at
 * once, and keep the replies in memory. A reply may be a megabyte, so requests also take turns across a caller's
 * connections. API Gateway does all this on AWS.
 */
export function withBackPressure(listener: RequestListener, proxies?: number, patience = MINUTE): RequestListener {
  const pipelined = new WeakMap<Socket, number>();
  const callers = fairPool(Infinity, AT_ONCE);

  return async (request, response) => {
    const { socket } = request;
    const count = (pipelined.get(socket) ?? 0) + 1;
    if (count > MAX_PIPELINED)
      return refuse(response, `The limit is ${MAX_PIPELINED} requests at once on a connection.`);
    pipelined.set(socket, count);
    response.once('finish', () => pipelined.set(socket, (pipelined.get(socket) ?? 1) - 1));
    // Node gives a response its socket when the reply before it has left the process.
    if (!response.socket) await once(response, 'socket').then(() => setImmediate());
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    // Drops a client that has stopped reading, but not one that is waiting for the server.
    if (isRead) response.setTimeout(patience, () => response.headersSent && socket.destroy());
    if (!takesTurns(request)) return listener(request, response);

    const lane = `${isRead} ${callerOf(request, proxies)}`;
    const ahead = callers.jobsIn(lane);
    if (ahead >= MAX_WAITING) return refuse(response, `The limit is ${MAX_WAITING} requests at once.`);
    await callers.run(lane, async () => {
      if (ahead >= AT_ONCE) await setImmediate();
      if (socket.destroyed) return;
      // A write keeps its place for one pass of the event loop, so that no stalled connection can hold up a move.
      const isOver = isRead ? takenAndRested(response) : endOfPass();
      listener(request, response);
      await isOver;
    });
  };
}

/** Node accepts one connection in each pass of its event loop, so a caller's long reads must leave it some short passes. */
async function takenAndRested(response: ServerResponse): Promise<void> {
  const startedAt = performance.now();
  await new Promise((resolve) => response.once('close', resolve));
  const took = performance.now() - startedAt;
  if (took >= LONG_READ) await setTimeout(Math.min(LONGEST_REST, AT_ONCE * took));
}

/** Held requests have caps of their own. */
function takesTurns({ url = '' }: IncomingMessage): boolean {
  return url !== '/health' && !/^\/v1\/matches\/[\w-]+\?(.*&)?wait=0*[1-9]/.test(url);
}

/** The site's files ignore a token, so one that is made up must not give a new lane there. */
function callerOf(request: IncomingMessage, proxies: number | undefined): string {
  const isApi = request.url?.startsWith('/v1/');
  return (isApi && request.headers.authorization?.slice(-20)) || `${isApi} ${networkOf(callerIp(request, proxies))}`;
}

/** While refusals wait to be sent, Node reads no more from the connection. */
function refuse(response: ServerResponse, detail: string): void {
  const headers = { 'Content-Type': 'application/problem+json', 'Retry-After': '1', Connection: 'close' };
  response.writeHead(429, headers).end(JSON.stringify(problemBody(rateLimited(detail))));
}
