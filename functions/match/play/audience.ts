import { idFrom } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import type { Key } from '../../store/store.ts';
import type { Match } from '../record/match.ts';

/** Whether a turn that opens now should owe notifications. A match that nobody listens to is spared their cost. */
export async function hasAudience(services: Needs<'table' | 'cache' | 'config'>, match: Match): Promise<boolean> {
  if ((await relayUrl(services)) !== undefined) return true;
  const players = await Promise.all(match.playerIds.map((playerId) => findPlayer(services, playerId)));
  return players.some((player) => player?.listening);
}

/** The deployment's own webhook, unless it has answered 410. */
export async function relayUrl({
  config: { webhookUrl },
  table,
  cache,
}: Needs<'table' | 'cache' | 'config'>): Promise<string | undefined> {
  if (webhookUrl === undefined) return undefined;
  const key = goneKey(webhookUrl);
  const isGone = await cache.briefly(key.pk, async () => (await table.get(key)) !== undefined);
  return isGone ? undefined : webhookUrl;
}

/** Any other URL turns the deployment's webhook on again. */
export async function markRelayGone({ table, cache }: Needs<'table' | 'cache'>, url: string): Promise<void> {
  await table.create(goneKey(url));
  cache.forget(goneKey(url).pk);
}

function goneKey(url: string): Key {
  return { pk: `relay#${idFrom(url)}`, sk: 'gone' };
}
