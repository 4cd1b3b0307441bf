import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import type { Party, Started } from './players.ts';

/** Gives each seat a socket. A seat then sees a turn when it is pushed. */
export async function follow(url: string, table: Started, ready: boolean): Promise<Party & { close(): void }> {
  const seats = await Promise.all(table.tokens.map((token) => subscribe(url, { matchId: table.id, token, ready })));
  return {
    move: table.move,
    see: async (seat, turn) => seats[seat]?.reach(turn),
    close: () => seats.forEach(({ socket }) => void socket.terminate()),
  };
}

export async function subscribe(
  url: string,
  options: object,
): Promise<{ socket: WebSocket; reach(turn: number): Promise<void> }> {
  const socket = new WebSocket(`${url}/v1/live`);
  const views = new EventEmitter();
  let seen = -1;
  // Stopping the server breaks the socket, which is expected.
  socket.on('error', () => {});
  socket.on('message', (text) => {
    const { type, match, detail } = JSON.parse(String(text));
    if (type === 'error') throw new Error(detail);
    if (type === 'match') seen = match.turn;
    views.emit('message');
  });
  async function reach(turn: number): Promise<void> {
    while (seen < turn) await once(views, 'message');
  }
  await once(socket, 'open');
  socket.send(JSON.stringify({ action: 'subscribe', ...options }));
  await reach(0);
  return { socket, reach };
}
