import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { SECOND } from '../../functions/platform/clock.ts';
import { messageOf } from '../../functions/platform/log.ts';
import { inOneLine } from '../../functions/platform/terminal.ts';

const TIMEOUT = 15 * SECOND;

const messageSchema = z.object({
  type: z.string(),
  detail: z.string().optional(),
  match: z.object({ turn: z.int() }).optional(),
});

/** Follows the match, runs `play`, and throws unless the turn after `turn` is then pushed. */
export async function expectPush(
  url: string,
  subscription: object,
  turn: number,
  play: () => Promise<void>,
): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT);
  const socket = new WebSocket(url);
  const messages = on(socket, 'message', { signal });
  const failed =
    (what: string) =>
    (error: unknown): never => {
      throw new Error(
        inOneLine(`The socket at ${url} ${what}: ${signal.aborted ? 'no answer came' : messageOf(error)}`),
      );
    };
  async function viewOf(wanted: number): Promise<void> {
    for (;;) {
      const { type, detail, match } = messageSchema.parse(JSON.parse(String((await messages.next()).value[0])));
      if (type === 'error') throw new Error(detail);
      if (match?.turn === wanted) return;
    }
  }
  try {
    await once(socket, 'open', { signal }).catch(failed('did not open'));
    socket.send(JSON.stringify({ action: 'subscribe', ...subscription }));
    await viewOf(turn).catch(failed('did not take a subscription'));
    await play();
    await viewOf(turn + 1).catch(failed('did not push the next turn'));
  } finally {
    socket.on('error', () => {}).terminate();
  }
}
