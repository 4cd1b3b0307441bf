import { randomInt } from 'node:crypto';
import { MAX_WAIT_SECONDS } from '../../http/long-poll.ts';
import { SECOND } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';

const LONGEST_HOLD = MAX_WAIT_SECONDS * SECOND;
const LEASE = LONGEST_HOLD + 10 * SECOND;
const PROBES = 3;
const REST_AFTER_REFUSAL = 5 * SECOND;

/**
 * Returns a check of whether this instance may hold a request now. An instance serves one request at a time, so
 * leasing each a slot caps the held requests. Lambda's own cap would refuse the request, where this lets it be
 * answered at once. A lease is never given back: it serves the instance's next requests, and then runs out.
 */
export function holdSlots({ table, clock }: Needs<'table' | 'clock'>, slots: number): () => Promise<boolean> {
  const holder = newId();
  let lease: { slot: number; until: number } | undefined;
  let restUntil = 0;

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
    if (now < restUntil) return false;
    for (let probe = 0; probe < Math.min(PROBES, slots); probe++) {
      const slot = probe === 0 && lease ? lease.slot : randomInt(slots);
      const taken = await take(slot, now).catch(() => undefined);
      // The table is out of reach, which the request itself will report.
      if (taken === undefined) break;
      if (!taken) continue;
      lease = { slot, until: now + LEASE };
      return true;
    }
    restUntil = now + REST_AFTER_REFUSAL;
    return false;
  };
}
