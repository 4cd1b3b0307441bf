import pLimit from 'p-limit';
import { SECOND, systemClock } from '../../platform/clock.ts';
import { isDelivery, type WakeUp, type WakeUpQueue } from '../../platform/wake-ups.ts';
import { fairPool } from './fair-pool.ts';

const REDELIVERY = 5 * SECOND;

/** How long `stop` waits for a delivery. A slower one is retried after the next start, when its lease expires. */
const DELIVERY_GRACE = SECOND;

export interface TimerQueue extends WakeUpQueue {
  /** Drops the waiting wake-ups, which the next start's sweep finds again, and lets the running ones finish. */
  stop(): Promise<void>;
}

/** The local equivalent of SQS. `deliver` returns false to be retried. `laneOf` gives a delivery's recipient. */
export function timerQueue(
  deliver: (wakeUp: WakeUp) => Promise<boolean>,
  laneOf: (wakeUp: WakeUp) => Promise<string>,
): TimerQueue {
  const waiting = new Map<string, NodeJS.Timeout>();
  const running = new Map<Promise<void>, WakeUp>();
  const [deliveries, others] = [fairPool(256, 4), pLimit(64)];
  let stopped = false;

  function schedule(wakeUp: WakeUp, delay: number): void {
    const id = `${wakeUp.pk} ${wakeUp.sk} ${wakeUp.dueAt}`;
    if (stopped || waiting.has(id)) return;
    const run = async (): Promise<void> => {
      waiting.delete(id);
      if (!stopped && !(await deliver(wakeUp))) schedule(wakeUp, REDELIVERY);
    };
    const timer = setTimeout(() => {
      const job = isDelivery(wakeUp) ? laneOf(wakeUp).then((lane) => deliveries(lane, run)) : others(run);
      running.set(job, wakeUp);
      void job.finally(() => running.delete(job));
    }, delay);
    waiting.set(id, timer);
  }

  return {
    async send(wakeUps) {
      // One millisecond more, since a timer may fire just before its time.
      for (const wakeUp of wakeUps) schedule(wakeUp, Math.max(0, wakeUp.dueAt - Date.now() + 1));
    },
    async stop() {
      stopped = true;
      for (const timer of waiting.values()) clearTimeout(timer);
      const grace = systemClock.sleep(DELIVERY_GRACE);
      await Promise.all([...running].map(([job, wakeUp]) => (isDelivery(wakeUp) ? Promise.race([job, grace]) : job)));
    },
  };
}
