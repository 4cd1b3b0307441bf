import { leaveAllMatches } from '../../match/lobby/player-removal.ts';
import { POINTER_PREFIX } from '../../match/record/pointers.ts';
import { backoff, DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { deletionKey, playerIdOf, playerPartition } from '../../players/players.ts';
import type { JobServices } from '../feature.ts';
import { type Deletion, deleteProfile } from './deletion.ts';

/**
 * An account is erased at once, and again after each of these delays: when requests in flight have ended, and when
 * every Idempotency-Key that could repeat the sign-up has expired.
 */
const LATER_PASSES = [MINUTE, DAY + HOUR] as const;

export async function eraseAccount(services: JobServices, deletion: Deletion): Promise<void> {
  const { table, clock, log } = services;
  const startedAt = clock.now();

  const playerId = playerIdOf(deletion);
  const requestsHaveEnded = startedAt >= deletion.askedAt + LATER_PASSES[0];
  const isErased = await erase(services, playerId, requestsHaveEnded).catch((error: unknown) => {
    log.error('An erasure failed, and will be tried again', { playerId, ...errorFields(error) });
    return false;
  });
  const failures = isErased ? 0 : deletion.failures + 1;
  const dueAt = isErased
    ? LATER_PASSES.map((wait) => deletion.askedAt + wait).find((time) => time > startedAt)
    : clock.now() + backoff(failures, HOUR);
  if (dueAt === undefined) return void (await table.delete(deletion));
  const next: Deletion = { ...deletion, version: deletion.version + 1, dueAt, failures };
  if (await table.replace(next)) await wakeIfSoon(services, next);
}

/** Returns false if the player could not yet leave some match. Everything else is still erased. */
async function erase(services: JobServices, playerId: string, requestsHaveEnded: boolean): Promise<boolean> {
  await deleteProfile(services, playerId);
  const remainingPointers = await leaveAllMatches(services, playerId);
  await services.eraseFromFeatures(playerId);
  const kept = new Set([deletionKey(playerId), ...remainingPointers].map(({ sk }) => sk));
  for await (const item of services.table.items(playerPartition(playerId), '')) {
    // A join in flight may still take a seat, and the pointer is the only way to find that seat.
    const mayBeNeeded = !requestsHaveEnded && item.sk.startsWith(POINTER_PREFIX);
    if (!kept.has(item.sk) && !mayBeNeeded) await services.table.delete(item);
  }
  return remainingPointers.length === 0;
}
