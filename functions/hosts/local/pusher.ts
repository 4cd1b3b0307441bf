import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ChangeEvent } from '../../platform/sockets.ts';

/** Each follower above this number adds 1 ms of pause between pushes, so that a busy match's events are batched. */
const UNPACED_FOLLOWERS = 20;

export interface Pusher {
  publish(event: ChangeEvent): void;
  /** Resolves when every published event has been pushed. */
  idle(): Promise<unknown>;
}

/** Pushes change events after the reply, one batch at a time for each topic. `push` returns the follower count. */
export function createPusher(push: (topic: string, events: ChangeEvent[]) => Promise<number>): Pusher {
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
    publish(event) {
      const waiting = busy.get(event.topic)?.waiting ?? [];
      if (!busy.has(event.topic)) busy.set(event.topic, { waiting, done: drain(event.topic, waiting) });
      waiting.push(event);
    },
    idle: () => Promise.all([...busy.values()].map(({ done }) => done)),
  };
}
