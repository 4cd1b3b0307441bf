import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ChangeEvent } from '../../platform/sockets.ts';

/** Beyond this many followers, each adds a millisecond to a rest between rounds, so that a busy match's news is merged. */
const UNPACED_FOLLOWERS = 20;

export interface Pusher {
  publish(news: ChangeEvent): void;
  /** Resolves when all that was published has been pushed. */
  idle(): Promise<unknown>;
}

/** Pushes after the reply that made the news, one round at a time for each topic. `push` returns how many follow it. */
export function createPusher(push: (topic: string, news: ChangeEvent[]) => Promise<number>): Pusher {
  const busy = new Map<string, { waiting: ChangeEvent[]; done: Promise<void> }>();

  async function drain(topic: string, waiting: ChangeEvent[]): Promise<void> {
    await setImmediate();
    while (waiting.length > 0) {
      const followers = await push(topic, waiting.splice(0));
      if (followers > UNPACED_FOLLOWERS) await setTimeout(Math.min(250, followers - UNPACED_FOLLOWERS));
    }
    busy.delete(topic);
  }

  return {
    publish(news) {
      const waiting = busy.get(news.topic)?.waiting ?? [];
      if (!busy.has(news.topic)) busy.set(news.topic, { waiting, done: drain(news.topic, waiting) });
      waiting.push(news);
    },
    idle: () => Promise.all([...busy.values()].map(({ done }) => done)),
  };
}
