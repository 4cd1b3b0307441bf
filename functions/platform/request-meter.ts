import { LRUCache } from 'lru-cache';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import { limitOf, refusal, windowEnd } from './limits.ts';

/** Counts one request of a player's, or throws `rateLimited`. */
export type RequestMeter = (playerId: string) => void;

/** Counts in this process's memory, so that a move costs no extra read or write. Each instance counts for itself. */
export function requestMeter(clock: Clock, config: Config): RequestMeter {
  const most = limitOf(config, 'requestsPerMinute');
  const counts = new LRUCache<string, { endsAt: number; used: number }>({ max: 20_000 });
  return (playerId) => {
    const now = clock.now();
    const endsAt = windowEnd('requestsPerMinute', now);
    const count = counts.get(playerId);
    if (count?.endsAt !== endsAt) counts.set(playerId, { endsAt, used: 1 });
    else if (++count.used > most) throw refusal(config, 'requestsPerMinute', now);
  };
}
