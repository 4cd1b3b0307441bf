import pLimit from 'p-limit';
import { SECOND, systemClock } from '../../platform/clock.ts';
import type { WakeUp, WakeUpQueue } from '../../platform/wake-ups.ts';
import { isDelivery } from '../../platform/wake-ups.ts';
import { fairPool } from './fair-pool.ts';

const REDELIVERY = 5 * SECOND;

/** A delivery that takes longer is left to its lease, and made again after the next start. */
const DELIVERY_GRACE = SECOND;

export interface TimerQueue extends WakeUpQueue {
  /** Drops what is waiting, which the next start's sweep finds again, and lets what is running finish. */
  stop(): Promise<void>;
}

/** What SQS is on AWS. `deliver` returns false to be called again. `laneOf` says whom a delivery is for. */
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
