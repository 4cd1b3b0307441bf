import { backoff, sleep } from './time.ts';
import type { Schemas } from './types.ts';

/** As much of a WebSocket as the client uses. A browser's fits, and so does that of the `ws` package. */
export type WebSocketClass = new (
  url: string,
) => {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
};

export type Send = (request: Schemas['LiveRequest']) => void;

export interface Line {
  WebSocket: WebSocketClass;
  /** Null if the server has no socket. */
  url(): Promise<string | null>;
  onOpen(send: Send): void;
  onMessage(message: Schemas['LiveMessage']): void;
  onClose(): void;
}

/** Well inside the 10 minutes after which a quiet socket is closed. */
const PING_INTERVAL = 240_000;
/** A socket that takes this long to open, or to answer, is taken for dead. */
const PATIENCE = 10_000;
/** After this many failures in a row the network probably forbids sockets, so tries come about a minute apart. */
const FEW_FAILURES = 6;

/** Keeps a socket open until `signal` aborts. Nothing is called after that. */
export async function stayConnected(line: Line, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const url = await line.url().catch(() => undefined);
    if (url === null || signal.aborted) return;
    const startedAt = Date.now();
    // A browser throws at once for a socket that it will not allow.
    if (url) await converse(line, url, signal).catch(() => undefined);
    if (Date.now() - startedAt > 3 * PATIENCE) failures = 0;
    await sleep(backoff(failures) * (failures < FEW_FAILURES ? 1 : 10), signal);
  }
}

/** Resolves when the socket has ended. */
function converse(line: Line, url: string, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const socket = new line.WebSocket(url);
    const pings = setInterval(() => send({ action: 'ping' }), PING_INTERVAL);
    let watchdog: ReturnType<typeof setTimeout> | undefined = setTimeout(end, PATIENCE);
    let hasEnded = false;

    function send(request: Schemas['LiveRequest']): void {
      if (request.action === 'ping' || (request.action === 'subscribe' && request.matchId))
        watchdog ??= setTimeout(end, PATIENCE);
      socket.send(JSON.stringify(request));
    }

    function end(): void {
      if (hasEnded) return;
      hasEnded = true;
      clearInterval(pings);
      clearTimeout(watchdog);
      signal.removeEventListener('abort', end);
      socket.close();
      if (!signal.aborted) line.onClose();
      resolve();
    }

    signal.addEventListener('abort', end);
    socket.addEventListener('close', end);
    socket.addEventListener('error', end);
    socket.addEventListener('open', () => hasEnded || line.onOpen(send));
    socket.addEventListener('message', ({ data }) => {
      if (hasEnded) return;
      clearTimeout(watchdog);
      watchdog = undefined;
      line.onMessage(JSON.parse(String(data)));
    });
  });
}
