import { DAY } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import type { Key } from '../../store/store.ts';
import { matchKey, matchPartition } from './match.ts';

/** When a match that ended at `endedAt` is deleted, if it ever is. */
export function deletionTime({ config }: Needs<'config'>, endedAt: number): number | undefined {
  return config.retentionDays === undefined ? undefined : endedAt + Math.round(config.retentionDays * DAY);
}

/** Deletes all that a match holds. The item that is `due` goes last, so that a deletion cut short is taken up again. */
export async function deleteMatch(
  { table, cache }: Needs<'table' | 'cache'>,
  matchId: string,
  due: Key,
): Promise<void> {
  // Without its match item, nobody new is shown what is left.
  if (due.sk !== matchKey(matchId).sk) await table.delete(matchKey(matchId));
  cache.delete(matchPartition(matchId));
  for await (const item of table.items(matchPartition(matchId), '')) {
    if (item.sk !== due.sk) await table.delete(item);
  }
  await table.delete(due);
}
