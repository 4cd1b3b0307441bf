import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import type { ResolverServices } from '../../platform/services.ts';
import { readIfDue, type WakeUp, wakeIfSoon } from '../../platform/wake-ups.ts';
import type { Delivery, OutgoingMessage } from './outbox/deliveries.ts';
import { laneOf } from './outbox/deliveries.ts';
import { Undelivered } from './outbox/undelivered.ts';
import { sendMessage } from './sending.ts';

/** The wait after each failure, about four days in all. The first leaves SQS a second to round up. */
const WAITS = [4 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE]
  .concat([1, 2, 4, 8, 12].map((hours) => hours * HOUR))
  .concat([DAY, DAY, DAY]);

/** Longer than an attempt can take. If its process dies, the delivery is due again after this. */
const LEASE = 90 * SECOND;

/** Far longer than a ballot goes on owing a notice that has been handed out. */
const DONE_KEPT = 7 * DAY;

/** Makes one attempt. Only a crash between the sending and the write after it sends a message twice. */
export async function attendToDelivery(services: ResolverServices, wakeUp: WakeUp): Promise<void> {
  const { table, clock } = services;
  const stored = await readIfDue<Delivery>(services, wakeUp);
  if (!stored?.errand) return;

  // Of two wake-ups for the same delivery, only one gets past this write.
  const claimed = { ...stored, version: stored.version + 1, attempts: stored.attempts + 1, dueAt: clock.now() + LEASE };
  if (!(await table.replace(claimed))) return;

  const wait = await attempt(services, claimed, stored.errand);
  const outcome =
    wait === undefined
      ? { errand: undefined, dueAt: undefined, ttl: Math.ceil((clock.now() + DONE_KEPT) / SECOND) }
      : { dueAt: clock.now() + wait };
  const next: Delivery = { ...claimed, ...outcome, version: claimed.version + 1 };
  await table.replace(next);
  await wakeIfSoon(services, next, laneOf(stored.errand));
}

/** Returns how long to wait before the next attempt, if there is to be one. */
async function attempt(
  services: ResolverServices,
  delivery: Delivery,
  message: OutgoingMessage,
): Promise<number | undefined> {
  try {
    await sendMessage(services, delivery, message);
    return undefined;
  } catch (error) {
    const refusal = error instanceof Undelivered ? error : undefined;
    const wait = refusal?.isFinal ? undefined : WAITS[delivery.attempts - 1];
    const fields = {
      deliveryId: delivery.id,
      kind: message.kind,
      matchId: 'notice' in message ? message.notice.matchId : undefined,
      attempts: delivery.attempts,
      ...(refusal ? { reason: refusal.message } : errorFields(error)),
    };
    if (wait === undefined) services.log.error('A delivery was given up', fields);
    else services.log[refusal ? 'info' : 'error']('A delivery failed, and will be tried again', fields);
    return wait;
  }
}
