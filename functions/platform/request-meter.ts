import { LRUCache } from 'lru-cache';
import type { Clock } from './clock.ts';
import { limitOf, type RateName, rateLimitError, windowEnd } from './limits.ts';
import type { Config } from './settings.ts';

/** Counts one request from a player or one message from a socket. Throws `rateLimited` over the limit. */
export type RequestMeter = (subject: string) => void;

/** Counts in this process's memory, so that a move costs no extra read or write. Each instance counts for itself. */
export function requestMeter(clock: Clock, config: Config, name: RateName): RequestMeter {
  const most = limitOf(config, name);
  const counts = new LRUCache<string, { endsAt: number; used: number }>({ max: 20_000 });
  return (subject) => {
    const now = clock.now();
    const endsAt = windowEnd(name, now);
    const count = counts.get(subject);
    if (count?.endsAt !== endsAt) counts.set(subject, { endsAt, used: 1 });
    else if (++count.used > most) throw rateLimitError(config, name, now);
  };
}
