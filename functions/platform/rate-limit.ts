import type { Item, Key } from '../store/store.ts';
import { SECOND } from './clock.ts';
import { hashOf } from './ids.ts';
import { type LimitName, limitOf, type RateName, rateLimitError, windowEnd } from './limits.ts';
import { retryOnConflict } from './retry.ts';
import type { Needs, Services } from './services.ts';

export interface Counter extends Item {
  used: number;
}

/**
 * Counts one use of a rate limit by `subject` (a player's id, a network, a mail address), or throws `rateLimited` and
 * counts nothing. The count is shared by all instances and costs one write. If the SDK retries that write, the use
 * counts twice, which errs on the strict side. Returns a function that gives the use back.
 */
export async function consumeRateLimit(
  services: Services,
  name: RateName,
  subject: string,
): Promise<() => Promise<void>> {
  const { table, clock, cache, config } = services;
  const most = limitOf(config, name);
  if (most === Number.POSITIVE_INFINITY) return async () => {};
  const now = clock.now();
  const endsAt = windowEnd(name, now);
  const key = counterKey(name, subject, endsAt);

  await retryOnConflict(async () => {
    // A counter falls only by a refund of a moment ago, so a full one can be cached. A flood of requests then costs no table calls.
    if ((cache.get<Counter>(key.pk)?.used ?? 0) >= most) throw rateLimitError(config, name, now);
    if (await table.update<Counter>(key, [['increment', 'used']], [['used', '<', most]])) return true;
    const counter = await table.get<Counter>(key);
    if (!counter) return (await table.create<Counter>({ ...key, used: 1, ttl: endsAt / SECOND })) || undefined;
    cache.set(key.pk, counter, 100);
    return undefined;
  });
  return async () => {
    await table.update<Counter>(key, [['increment', 'used', -1]]);
    cache.delete(key.pk);
  };
}

/** Adds to a limit's counter, however full it is, and returns the new count. */
export function addToCounter(
  { table, clock }: Needs<'table' | 'clock'>,
  name: RateName,
  subject: string,
  amount: number,
): Promise<number> {
  const endsAt = windowEnd(name, clock.now());
  const key = counterKey(name, subject, endsAt);
  return retryOnConflict(async () => {
    const before = await table.update<Counter>(key, [['increment', 'used', amount]]);
    if (before) return before.used + amount;
    return (await table.create<Counter>({ ...key, used: amount, ttl: endsAt / SECOND })) ? amount : undefined;
  });
}

/** `window` is any number that tells one of the limit's windows from another. */
export function counterKey(name: LimitName, subject: string, window: number): Key {
  return { pk: `limit#${hashOf([name, subject, window].join('\n'))}`, sk: 'limit' };
}
