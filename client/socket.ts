import { backoff, sleep } from './time.ts';
import type { Schemas } from './types.ts';

/** The part of WebSocket that the client uses. A browser's class fits, and so does that of the `ws` package. */
export type WebSocketClass = new (
  url: string,
) => {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
};

export type Send = (request: Schemas['LiveRequest']) => void;

export interface SocketOptions {
  WebSocket: WebSocketClass;
  /** Null if the server has no socket. */
  url(): Promise<string | null>;
  onOpen(send: Send): void;
  onMessage(message: Schemas['LiveMessage']): void;
  onClose(): void;
}

/** The server closes a socket that is idle for 10 minutes. */
const PING_INTERVAL = 240_000;
/** A socket that takes this long to open, or to answer, is treated as dead. */
const SOCKET_TIMEOUT = 10_000;
/** After this many failures in a row the network probably blocks sockets, so retries slow to about one a minute. */
const FAILURES_BEFORE_SLOWDOWN = 6;

/** Keeps a socket open, reconnecting as needed, until `signal` aborts. No callback is called after that. */
export async function stayConnected(options: SocketOptions, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const url = await options.url().catch(() => undefined);
    if (url === null || signal.aborted) return;
    const startedAt = Date.now();
    // A browser throws at once for a socket that it will not allow.
    if (url) await runSocket(options, url, signal).catch(() => undefined);
    if (Date.now() - startedAt > 3 * SOCKET_TIMEOUT) failures = 0;
    await sleep(backoff(failures) * (failures < FAILURES_BEFORE_SLOWDOWN ? 1 : 10), signal);
  }
}

/** Opens one socket, and resolves when it has closed. */
function runSocket(options: SocketOptions, url: string, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const socket = new options.WebSocket(url);
    const pings = setInterval(() => send({ action: 'ping' }), PING_INTERVAL);
    let watchdog: ReturnType<typeof setTimeout> | undefined = setTimeout(end, SOCKET_TIMEOUT);
    let hasEnded = false;

    function send(request: Schemas['LiveRequest']): void {
      if (request.action === 'ping' || (request.action === 'subscribe' && request.matchId))
        watchdog ??= setTimeout(end, SOCKET_TIMEOUT);
      socket.send(JSON.stringify(request));
    }

    function end(): void {
      if (hasEnded) return;
      hasEnded = true;
      clearInterval(pings);
      clearTimeout(watchdog);
      signal.removeEventListener('abort', end);
      socket.close();
      if (!signal.aborted) options.onClose();
      resolve();
    }

    signal.addEventListener('abort', end);
    socket.addEventListener('close', end);
    socket.addEventListener('error', end);
    socket.addEventListener('open', () => hasEnded || options.onOpen(send));
    socket.addEventListener('message', ({ data }) => {
      if (hasEnded) return;
      clearTimeout(watchdog);
      watchdog = undefined;
      options.onMessage(JSON.parse(String(data)));
    });
  });
}
