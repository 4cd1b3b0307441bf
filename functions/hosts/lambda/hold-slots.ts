import { randomInt } from 'node:crypto';
import { MAX_WAIT_SECONDS } from '../../http/long-poll.ts';
import { SECOND } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';

const LONGEST_HOLD = MAX_WAIT_SECONDS * SECOND;
const LEASE = LONGEST_HOLD + 10 * SECOND;
const PROBES = 3;
const BACKOFF_AFTER_REFUSAL = 5 * SECOND;

/**
 * Returns a function that checks whether this instance may hold a long poll now. An instance serves one request at a
 * time, so leasing slots to instances caps the long polls. Over Lambda's own concurrency limit a request would be
 * rejected; over this cap it is answered at once. A lease is never released: later requests reuse it until it expires.
 */
export function holdSlots({ table, clock }: Needs<'table' | 'clock'>, slots: number): () => Promise<boolean> {
  const holder = newId();
  let lease: { slot: number; until: number } | undefined;
  let backoffUntil = 0;

  function take(slot: number, now: number): Promise<boolean> {
    const item = { pk: `hold#${slot}`, sk: 'slot', holder, until: now + LEASE };
    return table.put(item, [
      {
        anyOf: [
          ['pk', 'absent'],
          ['until', '<', now],
          ['holder', '=', holder],
        ],
      },
    ]);
  }

  return async () => {
    const now = clock.now();
    if (lease && lease.until >= now + LONGEST_HOLD) return true;
    if (now < backoffUntil) return false;
    for (let probe = 0; probe < Math.min(PROBES, slots); probe++) {
      const slot = probe === 0 && lease ? lease.slot : randomInt(slots);
      const taken = await take(slot, now).catch(() => undefined);
      // The table is unreachable. The request itself will report that.
      if (taken === undefined) break;
      if (!taken) continue;
      lease = { slot, until: now + LEASE };
      return true;
    }
    backoffUntil = now + BACKOFF_AFTER_REFUSAL;
    return false;
  };
}
