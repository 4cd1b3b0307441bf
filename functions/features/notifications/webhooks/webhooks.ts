import { SECOND } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';
import { DeliveryError, retryHintIn, throwDeliveryError } from '../deliveries/delivery-error.ts';
import { postWebhook } from './webhook-call.ts';

/** Signs and sends one Standard Webhooks message. Returns `taken` for a 2xx, `gone` for a 410, and otherwise throws. */
export async function sendWebhook(
  { clock, config, callWebhook = postWebhook }: Needs<'clock' | 'config' | 'callWebhook'>,
  { url, secrets }: { url: string; secrets: string[] },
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
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, new Date(now), body)).join(' '),
  };
  const answer = await callWebhook({ url, headers, body, allowLocal: config.allowLocalWebhooks }).catch(
    throwDeliveryError,
  );
  const { status } = answer;
  if (status === 410) return 'gone';
  if (status < 200 || status > 299) throw new DeliveryError(`HTTP ${status}`, retryHintIn(answer, now));
  return 'taken';
}
