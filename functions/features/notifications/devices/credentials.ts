import { MINUTE } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';

/** Apple wants a token renewed after 20 to 60 minutes, and Google's tokens last an hour. */
const TOKEN_LIFE = 40 * MINUTE;

/** A push service's bearer token. It is cached, and concurrent deliveries share one request for it. */
export async function bearerFor(
  { cache, singleFlight, clock, pushSecret }: Needs<'cache' | 'singleFlight' | 'clock' | 'pushSecret'>,
  service: 'fcm' | 'apns',
  make: (secret: string) => Promise<Bearer>,
): Promise<Bearer> {
  const key = `bearer#${service}`;
  const known = cache.get<Bearer & { until: number }>(key);
  if (known && clock.now() < known.until) return known;
  return singleFlight.run(key, async () => {
    const bearer = await make((await pushSecret?.(service)) ?? '');
    return cache.set(key, { ...bearer, until: clock.now() + TOKEN_LIFE }, 2000);
  });
}

export interface Bearer {
  token: string;
  /** For Firebase only. */
  projectId?: string;
}

/** Call when the service has refused the token. The next attempt also reads the secret again. */
export function forgetBearer({ cache }: Needs<'cache'>, service: 'fcm' | 'apns'): void {
  cache.delete(`bearer#${service}`);
}
