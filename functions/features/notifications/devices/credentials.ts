import { MINUTE } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';

/** Apple wants a token renewed after 20 to 60 minutes, and Google's last an hour. */
const TOKEN_LIFE = 40 * MINUTE;

/** A push service's bearer token, which deliveries side by side share. */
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
  /** Firebase's. */
  projectId?: string;
}

/** For when the service has refused it. The next attempt reads the secret again too. */
export function forgetBearer({ cache }: Needs<'cache'>, service: 'fcm' | 'apns'): void {
  cache.delete(`bearer#${service}`);
}
