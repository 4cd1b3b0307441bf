import { MINUTE, SECOND } from './clock.ts';
import { errorFields } from './log.ts';
import type { Needs } from './services.ts';
import { SWEEP_HORIZON } from './wake-ups.ts';

/** Leaves the rest to the next sweep, which starts again from the oldest. */
const TIME_BUDGET = 45 * SECOND;

/** Work this late has been offered by an earlier sweep too, and nobody has done it. */
const OVERDUE_AFTER = 2 * MINUTE;

/** Sends a wake-up to everything that is overdue or soon due. Returns whether it reached it all. */
export async function sweep(
  { table, clock, wakeUps, log }: Needs<'table' | 'clock' | 'log' | 'wakeUps'>,
  shards = table.dueShards,
): Promise<boolean> {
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
