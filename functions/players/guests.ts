import { problemKind } from '../platform/problem.ts';
import { consumeRateLimit } from '../platform/rate-limit.ts';
import type { Services } from '../platform/services.ts';
import { createPlayer } from './players.ts';
import { accountDeleted, type SignedIn, signIn, unauthenticated } from './sessions.ts';

export const guestsOff = problemKind(
  403,
  'guests-off',
  'This deployment has no guest accounts. Sign in with POST /v1/sessions, in a way that GET /v1/server lists.',
);

/** Idempotent: a repeat with the same id returns the same player, with a new token. */
export async function signUp(services: Services, id: string, name: string, network: string): Promise<SignedIn> {
  if (!services.config.guests) throw guestsOff();
  await consumeRateLimit(services, 'signUpsPerAddressPerHour', network);
  const player = await createPlayer(services, id, name);
  if (!player) throw accountDeleted();
  if (player.revokedAt !== undefined) throw unauthenticated('This sign-up has been revoked. Sign in with a link code.');
  return signIn(services, { playerId: id }, 'guest');
}
