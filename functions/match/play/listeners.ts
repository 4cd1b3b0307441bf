import { idFrom } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { isFollowed } from '../../platform/sockets.ts';
import type { Key } from '../../store/store.ts';
import { membersIn, type Snapshot } from '../ballot/snapshot.ts';

/** Whether a turn that opens now should enqueue notifications. A match with no listeners avoids their cost. */
export async function hasListeners(services: Services, snapshot: Snapshot): Promise<boolean> {
  if ((await deploymentWebhookUrl(services)) !== undefined) return true;
  return (await membersIn(services, snapshot)).some(
    (member) => member && (member.listening || isFollowed(services, member)),
  );
}

/** The URL of the deployment's webhook, unless that URL has answered 410 Gone. */
export async function deploymentWebhookUrl({
  config: { webhookUrl },
  table,
  ttlCache,
}: Needs<'table' | 'ttlCache' | 'config'>): Promise<string | undefined> {
  if (webhookUrl === undefined) return undefined;
  const key = goneKey(webhookUrl);
  const isGone = await ttlCache.get(key.pk, async () => (await table.get(key)) !== undefined);
  return isGone ? undefined : webhookUrl;
}

/** Disables only this URL. Configuring another URL turns the deployment's webhook on again. */
export async function markWebhookGone({ table, ttlCache }: Needs<'table' | 'ttlCache'>, url: string): Promise<void> {
  await table.create(goneKey(url));
  ttlCache.delete(goneKey(url).pk);
}

function goneKey(url: string): Key {
  return { pk: `relay#${idFrom(url)}`, sk: 'gone' };
}
