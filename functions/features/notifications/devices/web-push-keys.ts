import { createECDH } from 'node:crypto';
import { retryOnConflict } from '../../../platform/retry.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Item, Key } from '../../../store/store.ts';

/** The VAPID keys, in base64url. Every subscription is tied to them, so they are made once and never change. */
interface WebPushKeys extends Item {
  publicKey: string;
  privateKey: string;
}

const KEY: Key = { pk: 'deployment', sk: 'web-push-key' };

export async function webPushKeys({ table, cache }: Needs<'table' | 'cache'>): Promise<WebPushKeys> {
  const known = cache.get<WebPushKeys>(KEY.sk);
  if (known) return known;
  const stored = await retryOnConflict(
    async () => (await table.get<WebPushKeys>(KEY)) ?? void (await table.create(newKeys())),
  );
  return cache.set(KEY.sk, stored, 200);
}

function newKeys(): WebPushKeys {
  const pair = createECDH('prime256v1');
  const publicKey = pair.generateKeys('base64url');
  // Node leaves out leading zeros, but VAPID needs all 32 bytes.
  const privateKey = Buffer.from(pair.getPrivateKey('hex').padStart(64, '0'), 'hex').toString('base64url');
  return { ...KEY, publicKey, privateKey };
}
