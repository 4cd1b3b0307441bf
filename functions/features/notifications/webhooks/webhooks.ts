import { SECOND } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';
import { Undelivered, unreachable } from '../outbox/undelivered.ts';
import { postWebhook } from './webhook-call.ts';

/** Signs and sends one Standard Webhooks message. Throws unless it was taken, or the receiver wants no more. */
export async function sendWebhook(
  { clock, config, callWebhook = postWebhook }: Needs<'clock' | 'config' | 'callWebhook'>,
  { url, secret }: { url: string; secret: string },
  deliveryId: string,
  payload: object,
): Promise<'taken' | 'gone'> {
  const { Webhook } = await import('standardwebhooks');
  const id = `msg_${deliveryId}`;
  const body = JSON.stringify(payload);
  const now = clock.now();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Turnseal',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now / SECOND)),
    'webhook-signature': new Webhook(secret).sign(id, new Date(now), body),
  };
  const status = await callWebhook({ url, headers, body, allowLocal: config.allowLocalWebhooks }).catch(unreachable);
  if (status === 410) return 'gone';
  if (status < 200 || status > 299) throw new Undelivered(`HTTP ${status}`);
  return 'taken';
}
