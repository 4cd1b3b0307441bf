import { IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Connection } from '../../features/live/followers.ts';
import type { SocketApp } from '../../features/live/socket-app.ts';
import { baseUrlOf } from '../../http/endpoint.ts';
import { internalError, problemBody, routeNotFound } from '../../http/errors.ts';
import type { Clock } from '../../platform/clock.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { Problem, unavailable } from '../../platform/problem.ts';
import type { Config } from '../../platform/settings.ts';
import type { Sockets } from '../../platform/sockets.ts';
import { LOCAL_SOCKET_PATH, SOCKET_LIFE, SOCKET_LIMITS } from '../../platform/sockets.ts';
import { callerIp } from './caller-ip.ts';

const MAX_SOCKETS = 20_000;
/** A reader with this much waiting for it has stopped reading, and is dropped. */
const MAX_UNREAD_BYTES = 1_000_000;
/** API Gateway's limit for a frame. Up to it, a message that is too large gets an error; past it, the socket is closed. */
const MAX_FRAME_BYTES = 32 * 1024;
const GOING_AWAY = 1001;

/**
 * Once a server takes any upgrade, Node gives it every request that offers one. Java's client and `curl --http2` offer
 * HTTP/2 with ordinary requests, which must still reach the API.
 */
export class SocketAwareRequest extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {}
}

interface Open extends Connection {
  socket: WebSocket;
  activeAt: number;
}

/** What API Gateway's WebSocket API is on AWS. */
export class SocketServer {
  readonly #open = new Map<string, Open>();
  readonly #busy = new Set<Promise<void>>();
  readonly #upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_FRAME_BYTES });
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  readonly send: Sockets['send'] = async (socketId, text) => {
    const open = this.#open.get(socketId);
    if (!open) return false;
    open.activeAt = this.#clock.now();
    if (open.socket.bufferedAmount > MAX_UNREAD_BYTES) open.socket.terminate();
    else open.socket.send(text);
    return true;
  };

  /** `server` must make its requests as `SocketAwareRequest`. */
  serve(server: Server, app: SocketApp, { config, proxies }: { config: Config; proxies?: number }): void {
    server.on('upgrade', async (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      try {
        if (request.url?.split('?')[0] !== LOCAL_SOCKET_PATH)
          throw routeNotFound(`The socket is at ${LOCAL_SOCKET_PATH}.`);
        if (this.#open.size >= MAX_SOCKETS)
          throw unavailable(`This server has ${MAX_SOCKETS} sockets, which is the most.`);
        const baseUrl = baseUrlOf(config, `http://${request.headers.host}`);
        await app.connect({ ip: callerIp(request, proxies), origin: request.headers.origin });
        this.#upgrader.handleUpgrade(request, stream, head, (socket) => this.#adopt(app, socket, baseUrl));
      } catch (error) {
        refuse(stream, error instanceof Problem ? error : internalError());
      }
    });
  }

  /** Ends the sockets that API Gateway would have ended by now. */
  closeExpired(): void {
    const now = this.#clock.now();
    for (const { socket, connectedAt, activeAt } of this.#open.values()) {
      const isIdle = now - activeAt >= SOCKET_LIMITS.socketIdleSeconds * SECOND;
      // A minute early, since this runs each minute and subscriptions lapse on time.
      if (isIdle || now - connectedAt >= SOCKET_LIFE - MINUTE) socket.close(GOING_AWAY);
    }
  }

  async stop(): Promise<void> {
    this.#upgrader.close();
    const sockets = [...this.#open.values()].map(({ socket }) => socket);
    await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once('close', resolve).terminate())));
    await Promise.all(this.#busy);
  }

  #adopt(app: SocketApp, socket: WebSocket, baseUrl: string): void {
    const now = this.#clock.now();
    const open: Open = { id: newId(), connectedAt: now, activeAt: now, baseUrl, socket };
    this.#open.set(open.id, open);
    // One event at a time, with no more read meanwhile, so that a flood waits in its sender's own buffers.
    let last = Promise.resolve();
    const inOrder = (work: () => Promise<void>): void => {
      socket.pause();
      const mine = last.then(work).then(() => {
        this.#busy.delete(mine);
        if (last === mine) socket.resume();
      });
      last = mine;
      this.#busy.add(mine);
    };
    socket.on('message', (data) => {
      open.activeAt = this.#clock.now();
      inOrder(() => app.receive(open, String(data)));
    });
    socket.on('close', () => {
      this.#open.delete(open.id);
      inOrder(() => app.disconnect(open.id));
    });
    // `ws` closes the socket itself, with the fitting code.
    socket.on('error', () => {});
  }
}

function refuse(stream: Duplex, problem: Problem): void {
  const { status } = problem.kind;
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/problem+json',
  ];
  if (problem.retryAfterSeconds) head.push(`Retry-After: ${problem.retryAfterSeconds}`);
  stream.end(`${head.join('\r\n')}\r\n\r\n${JSON.stringify(problemBody(problem))}`, () => stream.destroy());
}
