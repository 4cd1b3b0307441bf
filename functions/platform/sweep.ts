import { MINUTE, SECOND } from './clock.ts';
import { errorFields } from './log.ts';
import type { Services } from './services.ts';
import { SWEEP_HORIZON } from './wake-ups.ts';

/** After this time a sweep stops. The next sweep starts again from the oldest due item. */
const TIME_BUDGET = 45 * SECOND;

/** Work this late was already found by an earlier sweep, and is still not done. */
const OVERDUE_AFTER = 2 * MINUTE;

/** Sends a wake-up for every item that is overdue or due soon. Returns whether the sweep was complete. */
export async function sweep({ table, clock, wakeUps, log }: Services, shards = table.dueShards): Promise<boolean> {
  const startedAt = clock.now();
  let sent = 0;
  let overdue = 0;
  let complete = true;

  function fail(error: unknown): void {
    complete = false;
    log.error('Part of a sweep failed', errorFields(error));
  }

  async function sweepShard(shard: number): Promise<void> {
    for await (const page of table.due(shard, startedAt + SWEEP_HORIZON)) {
      if (clock.now() - startedAt > TIME_BUDGET) {
        complete = false;
        return;
      }
      await wakeUps.send(page.map(({ pk, sk, dueAt }) => ({ pk, sk, dueAt }))).catch(fail);
      sent += page.length;
      overdue += page.filter(({ dueAt }) => dueAt < startedAt - OVERDUE_AFTER).length;
    }
  }

  await Promise.all(Array.from({ length: shards }, (_, shard) => sweepShard(shard).catch(fail)));
  log.info('Swept', { due: sent, overdue, complete });
  // Published only above zero, since a metric is paid for by the hours in which it has data.
  if (overdue > 0) log.metric('OverdueWork', overdue);
  if (complete) log.metric('Sweeps', 1);
  return complete;
}
