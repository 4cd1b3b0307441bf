import type { Needs } from '../../platform/services.ts';
import type { Key } from '../../store/store.ts';

// The id of each deleted account is kept for good, so that a restore does not bring the account back.

/** Shared with the scrubs of a data folder, which stored these ids first. */
const PARTITION = 'scrub';
const PREFIX = 'erased#';

function keyOf(playerId: string): Key {
  return { pk: PARTITION, sk: PREFIX + playerId };
}

/** Idempotent. */
export async function recordErased({ table }: Needs<'table'>, playerId: string): Promise<void> {
  await table.create(keyOf(playerId));
}

export async function isErased({ table }: Needs<'table'>, playerId: string): Promise<boolean> {
  return (await table.get(keyOf(playerId))) !== undefined;
}

export async function* erasedPlayerIds({ table }: Needs<'table'>): AsyncGenerator<string> {
  for await (const { sk } of table.items(PARTITION, PREFIX)) yield sk.slice(PREFIX.length);
}
