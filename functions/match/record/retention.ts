import { DAY } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import type { Key } from '../../store/store.ts';
import { matchKey, matchPartition } from './match.ts';

/** When a match that ended at `endedAt` is deleted, if it ever is. */
export function deletionTime({ config }: Needs<'config'>, endedAt: number): number | undefined {
  return config.retentionDays === undefined ? undefined : endedAt + Math.round(config.retentionDays * DAY);
}

/** Deletes all of a match's items. The `due` item goes last, so that the resolver retries an interrupted deletion. */
export async function deleteMatch(
  { table, cache }: Needs<'table' | 'cache'>,
  matchId: string,
  due: Key,
): Promise<void> {
  // Delete the match item first, so that new readers cannot see a half-deleted match.
  if (due.sk !== matchKey(matchId).sk) await table.delete(matchKey(matchId));
  cache.delete(matchPartition(matchId));
  for await (const item of table.items(matchPartition(matchId), '')) {
    if (item.sk !== due.sk) await table.delete(item);
  }
  await table.delete(due);
}
