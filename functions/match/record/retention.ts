import { DAY } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import type { Key } from '../../store/store.ts';
import { type Match, matchIdOf, matchKey, matchPartition } from './match.ts';
import { deletePointers } from './pointers.ts';

/** Long enough for a player by mail to follow the notice, and for an operator to read a report from the lobby's chat. */
const CANCELLED_LOBBY_LIFE = 7 * DAY;

/** When a match that ended at `endedAt` is deleted, if it ever is. */
export function deletionTime({ config }: Needs<'config'>, endedAt: number): number | undefined {
  return config.retentionDays === undefined ? undefined : endedAt + Math.round(config.retentionDays * DAY);
}

/** A match that never started has no result and no replay, so it is not kept for long whatever the retention. */
export function lobbyDeletionTime(services: Needs<'config'>, cancelledAt: number): number {
  return Math.min(cancelledAt + CANCELLED_LOBBY_LIFE, deletionTime(services, cancelledAt) ?? Infinity);
}

/**
 * Deletes all of a match's items. The `due` item goes last, so that the resolver retries an interrupted deletion, in
 * which `match` may have gone already.
 */
export async function deleteMatch(services: Needs<'table' | 'cache'>, due: Key, match?: Match): Promise<void> {
  const { table, cache } = services;
  const matchId = matchIdOf(due);
  // Delete the match item first, so that new readers cannot see a half-deleted match.
  if (due.sk !== matchKey(matchId).sk) await table.delete(matchKey(matchId));
  cache.delete(matchPartition(matchId));
  for await (const item of table.items(matchPartition(matchId), '')) {
    if (item.sk !== due.sk) await table.delete(item);
  }
  if (match) await deletePointers(services, match);
  await table.delete(due);
}
