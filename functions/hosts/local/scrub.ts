import pLimit from 'p-limit';
import { eraseFromFeatures } from '../../app/features.ts';
import { beginDeletion } from '../../features/accounts/deletion.ts';
import { erasedPlayerIds, recordErased } from '../../features/operations/erased-accounts.ts';
import { backoff, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { collect } from '../../platform/collect.ts';
import { messageOf } from '../../platform/log.ts';
import type { ErasurePass, Needs, Services } from '../../platform/services.ts';
import { deletionKey, playerIdOf, playerKey } from '../../players/players.ts';
import { type Item, type Key, pagesOf, type Store } from '../../store/store.ts';
import { emptyOutbox } from './mail.ts';

// Deleting an item leaves its bytes in the database's files, and stored replies and written mail quote players too.
// A scrub removes all of these. It rewrites the whole database, so one scrub covers every deletion since the last.

/** What a scrub cleans. */
export interface DataFiles {
  store: Store;
  /** The folder of written mail, if there may be one. */
  outbox?: string;
  /** Leaves no deleted item in any file, or throws. `hasDeletions` is false if no account is known to be deleted. */
  compact?(hasDeletions: boolean): Promise<void>;
}

/** An erasure that no scrub has followed yet. It is stored, so that a restart does not forget it. */
interface PendingScrub extends Item {
  playerId: string;
  askedAt: number;
  /** When the pass of the erasure fell due. */
  since: number;
}

/** Present once the folder has been scrubbed. Without it, the folder may hold what an earlier release deleted. */
const SCRUBBED: Key = { pk: 'scrub', sk: 'scrub' };
const PENDING = 'scrub#';

/** Leaves half of the promised day for retries. */
const SCRUB_DELAY = 12 * HOUR;

/** Every deletion that is still under way falls due within this time. */
const DELETION_HORIZON = 2 * DAY;

const CONCURRENCY = 256;

/** The `onErased` of a local server. */
export async function scheduleScrub({ table }: Needs<'table'>, pass: ErasurePass): Promise<void> {
  await table.create(pendingScrubOf(pass));
}

/** Returns a function to call at intervals, and with `atOnce` before stopping. It logs a failure, and backs off. */
export function createScrubber(services: Services, files: DataFiles): (options?: { atOnce: boolean }) => Promise<void> {
  const { table, clock, log } = services;
  let failures = 0;
  let retryAt = 0;

  async function scrubIfDue(atOnce: boolean): Promise<void> {
    const now = clock.now();
    const isFirst = !(await table.get(SCRUBBED));
    const pending = await pendingScrubs(services, isFirst ? now + DELETION_HORIZON : now);
    if (!isFirst && !pending.some(({ since }) => atOnce || since + SCRUB_DELAY <= now)) return;
    if (isFirst && files.outbox) await emptyOutbox(files.outbox, now);
    await scrub(services, files, pending);
    if (isFirst) await table.create(SCRUBBED);
  }

  return async ({ atOnce } = { atOnce: false }) => {
    if (!atOnce && clock.now() < retryAt) return;
    try {
      await scrubIfDue(atOnce);
      failures = 0;
    } catch (error) {
      retryAt = clock.now() + backoff(++failures, HOUR);
      log.error("Deleted accounts are still in the data folder's files. It will be tried again", {
        reason: messageOf(error),
      });
    }
  };
}

/** For a backup, which has no free pages, but has the items that its source's next scrub would remove. */
export async function scrubCopy(services: Services, files: DataFiles): Promise<void> {
  const pending = await pendingScrubs(services, services.clock.now() + DELETION_HORIZON);
  if (pending.length > 0) await scrub(services, files, pending);
}

/** Every account that is known to be deleted. An id may come twice. */
export async function* deletedPlayerIds(services: Needs<'table' | 'clock'>): AsyncGenerator<string> {
  yield* erasedPlayerIds(services);
  yield* await latelyDeletedIds(services);
}

/** The accounts whose deletion is still under way, which it is for a day. */
export async function latelyDeletedIds(services: Needs<'table' | 'clock'>): Promise<Set<string>> {
  const pending = await pendingScrubs(services, services.clock.now() + DELETION_HORIZON);
  return new Set(pending.map(({ playerId }) => playerId));
}

/** For a restored copy. Returns how many of the accounts it still had. Its server then takes them out of their matches. */
export async function repeatDeletions(services: Services, files: DataFiles, playerIds: Set<string>): Promise<number> {
  const wereThere = await pLimit(CONCURRENCY).map(playerIds, async (playerId) => {
    await recordErased(services, playerId);
    return (await services.table.get(playerKey(playerId))) && beginDeletion(services, playerId);
  });
  await scrubCopy(services, files);
  return wereThere.filter(Boolean).length;
}

function pendingScrubOf(pass: ErasurePass): PendingScrub {
  const { askedAt, dueAt: since } = pass;
  const playerId = playerIdOf(pass);
  return { pk: SCRUBBED.pk, sk: `${PENDING}${playerId}#${since}`, playerId, askedAt, since };
}

/** The erasures that have run, and those due by `until`, which a stop or a kill may have kept from running. */
async function pendingScrubs({ table }: Needs<'table'>, until: number): Promise<PendingScrub[]> {
  const pending = await collect(table.items<PendingScrub>(SCRUBBED.pk, PENDING));
  for (let shard = 0; shard < table.dueShards; shard++) {
    for await (const page of table.due(shard, until)) {
      for (const key of page.filter(({ sk }) => sk === deletionKey('').sk)) {
        const pass = await table.get<ErasurePass>(key);
        if (pass && !(await table.get(playerKey(playerIdOf(pass))))) pending.push(pendingScrubOf(pass));
      }
    }
  }
  return pending;
}

/** Idempotent. The pending items go last, so that an interrupted scrub is repeated. */
async function scrub(services: Services, files: DataFiles, pending: PendingScrub[]): Promise<void> {
  const { table, clock } = services;
  const playerIds = [...new Set(pending.map(({ playerId }) => playerId))];
  await Promise.all(playerIds.map((playerId) => recordErased(services, playerId)));
  for (const playerId of playerIds) await eraseFromFeatures(services, playerId);
  await removeCopies(files.store, playerIds, clock.now());
  // Any mail may quote a player, under any of their names, until the requests under way at the deletion have ended.
  const lastQuote = pending.reduce((latest, { askedAt }) => Math.max(latest, askedAt + MINUTE), 0);
  if (files.outbox) await emptyOutbox(files.outbox, lastQuote);
  await files.compact?.(playerIds.length > 0);
  await Promise.all(pending.map((item) => table.delete(item)));
}

/**
 * Removes expired items, and the stored replies and queued mail that may quote the players, in one scan. A reply shows a
 * name only beside its player's id, but may echo an address with nothing to say whose it is. Without its stored reply, a
 * repeated POST computes it again.
 */
async function removeCopies(store: Store, playerIds: string[], now: number): Promise<void> {
  const seconds = Math.floor(now / SECOND);
  const mentions = (text: string): boolean => playerIds.some((id) => text.includes(id));
  const mayQuote = (reply: string): boolean =>
    mentions(reply) || (playerIds.length > 0 && reply.includes('"address":'));
  for await (const page of pagesOf(store, { from: 'everything' })) {
    const writes = page.map(({ pk, sk, ttl, reply, errand }) => {
      if (Number(ttl) < seconds) return store.delete({ pk, sk }, [['ttl', '<', seconds]]);
      if (sk === 'claim' && mayQuote(String(reply))) return store.update({ pk, sk }, [['remove', 'reply']], []);
      return sk === 'delivery' && mentions(JSON.stringify(errand ?? null)) && store.delete({ pk, sk }, []);
    });
    await Promise.all(writes);
  }
}
