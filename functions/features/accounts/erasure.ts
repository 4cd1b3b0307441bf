import { leaveAllMatches } from '../../match/lobby/player-removal.ts';
import { POINTER_PREFIX } from '../../match/record/pointers.ts';
import { backoff, DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { deletionKey, playerIdOf, playerPartition } from '../../players/players.ts';
import type { JobServices } from '../feature.ts';
import { type Deletion, deleteProfile } from './deletion.ts';

/**
 * An account is erased at once, and again this long after: when the requests that were under way have ended, and
 * when no Idempotency-Key is left that could repeat its sign-up.
 */
const LATER_PASSES = [MINUTE, DAY + HOUR] as const;

export async function eraseAccount(services: JobServices, deletion: Deletion): Promise<void> {
  const { table, clock, log } = services;
  const startedAt = clock.now();

  const playerId = playerIdOf(deletion);
  const isQuiet = startedAt >= deletion.askedAt + LATER_PASSES[0];
  const isErased = await erase(services, playerId, isQuiet).catch((error: unknown) => {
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

/** False if a match is still to be left. That holds up nothing else. */
async function erase(services: JobServices, playerId: string, isQuiet: boolean): Promise<boolean> {
  await deleteProfile(services, playerId);
  const held = await leaveAllMatches(services, playerId);
  await services.eraseFromFeatures(playerId);
  const kept = new Set([deletionKey(playerId), ...held].map(({ sk }) => sk));
  for await (const item of services.table.items(playerPartition(playerId), '')) {
    // A join that is still under way may yet take a seat, which only its pointer leads to.
    const mayBeNeeded = !isQuiet && item.sk.startsWith(POINTER_PREFIX);
    if (!kept.has(item.sk) && !mayBeNeeded) await services.table.delete(item);
  }
  return held.length === 0;
}
