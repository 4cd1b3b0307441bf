import { leaveAllMatches } from '../../match/lobby/player-removal.ts';
import { publishName } from '../../match/lobby/renaming.ts';
import { isPointer } from '../../match/record/pointers.ts';
import { invalidateRosters } from '../../match/record/roster.ts';
import { backoff, HOUR, MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { eraseFormerCredentials, isRecordKept, RECORD_PREFIX, REPORT_LIFE, recordBan } from '../../players/bans.ts';
import {
  DELETION_LIFE,
  deletionKey,
  playerIdOf,
  playerKey,
  playerPartition,
  readPlayer,
} from '../../players/players.ts';
import type { JobServices } from '../feature.ts';
import type { Deletion } from './tombstone.ts';

/**
 * The first write commits the deletion: after it, the resolver finishes the work even if this process dies. The name
 * and the seats, which other players can see, are removed before this returns.
 */
export async function deleteAccount(services: Services, playerId: string): Promise<void> {
  const deletion = await beginDeletion(services, playerId);
  await leaveAllMatches(services, playerId).catch((error: unknown) =>
    services.log.error('A deletion was left for the resolver', { playerId, ...errorFields(error) }),
  );
  await wakeIfSoon(services, deletion);
}

/** Stores the tombstone and removes the profile. It needs no game's rules, and the resolver does the rest. */
export async function beginDeletion(services: Services, playerId: string): Promise<Deletion> {
  const now = services.clock.now();
  const deletion: Deletion = { ...deletionKey(playerId), version: 1, askedAt: now, dueAt: now, failures: 0 };
  await services.table.create(deletion);
  await deleteProfile(services, playerId);
  return deletion;
}

/** Without a profile, the player has no name and none of their tokens works. */
async function deleteProfile(services: Services, playerId: string): Promise<void> {
  const ban = (await readPlayer(services, playerId))?.ban;
  if (ban) await recordBan(services, playerId, ban);
  await services.table.delete(playerKey(playerId));
  services.ttlCache.delete(playerPartition(playerId));
  await invalidateRosters(services, playerId, { open: true });
  await publishName(services, playerId);
}

/**
 * An account is erased at once, and again after each of these delays: when requests in flight have ended, and when
 * every Idempotency-Key that could repeat the sign-up has expired. The last pass is only for a record that is kept.
 */
const LATER_PASSES = [MINUTE, DELETION_LIFE, REPORT_LIFE] as const;

export async function eraseAccount(services: JobServices, deletion: Deletion & Due): Promise<void> {
  const { table, clock, log } = services;
  const startedAt = clock.now();
  const playerId = playerIdOf(deletion);
  const requestsHaveEnded = startedAt >= deletion.askedAt + LATER_PASSES[0];
  const keepsRecord = await isRecordKept(services, playerId);
  const isErased = await erase(services, playerId, { requestsHaveEnded, keepsRecord }).catch((error: unknown) => {
    log.error('An erasure failed, and will be tried again', { playerId, ...errorFields(error) });
    return false;
  });
  await services.onErased?.(deletion);
  if (isErased && !keepsRecord) return void (await table.delete(deletion));
  const failures = isErased ? 0 : deletion.failures + 1;
  const dueAt = isErased
    ? LATER_PASSES.map((wait) => deletion.askedAt + wait).find((time) => time > startedAt)
    : clock.now() + backoff(failures, HOUR);
  const next: Deletion = { ...deletion, version: deletion.version + 1, dueAt, failures };
  if (await table.replace(next)) await wakeIfSoon(services, next);
}

/** Returns false if the player could not yet leave some match. Everything else is still erased. */
async function erase(
  services: JobServices,
  playerId: string,
  { requestsHaveEnded, keepsRecord }: { requestsHaveEnded: boolean; keepsRecord: boolean },
): Promise<boolean> {
  await deleteProfile(services, playerId);
  const remainingPointers = await leaveAllMatches(services, playerId);
  await services.eraseFromFeatures(playerId);
  if (!keepsRecord) await eraseFormerCredentials(services, playerId);
  const kept = new Set([deletionKey(playerId), ...remainingPointers].map(({ sk }) => sk));
  for await (const item of services.table.items(playerPartition(playerId), '')) {
    // A join in flight may still take a seat, and the pointer is the only way to find that seat.
    const mayBeNeeded = !requestsHaveEnded && isPointer(item);
    const isOnRecord = keepsRecord && item.sk.startsWith(RECORD_PREFIX);
    if (!kept.has(item.sk) && !mayBeNeeded && !isOnRecord) await services.table.delete(item);
  }
  return remainingPointers.length === 0;
}
