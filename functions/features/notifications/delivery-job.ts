import { backoff, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { idFrom } from '../../platform/ids.ts';
import { errorFields, messageOf } from '../../platform/log.ts';
import type { Mailer } from '../../platform/senders.ts';
import type { Needs, ResolverServices } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import type { Delivery, OutgoingMessage } from './deliveries/deliveries.ts';
import { laneOf } from './deliveries/deliveries.ts';
import { Undelivered } from './deliveries/undelivered.ts';
import { TooEarly, takeSlot } from './mail/send-rate.ts';
import { sendMessage } from './send.ts';

/** The wait after each failure, about four days in all. The first leaves SQS a second to round up. */
const WAITS = [4 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE]
  .concat([1, 2, 4, 8, 12].map((hours) => hours * HOUR))
  .concat([DAY, DAY, DAY]);

/** A receiver that only ever throttles is given up after about as long. */
const LONGEST_THROTTLE = 4 * DAY;

/** Throttling that lasts this many attempts is a spent quota, of which the operator must hear. */
const PASSING_THROTTLES = 5;

/** Longer than an attempt can take. If its process dies, the delivery is due again after this. */
const LEASE = 90 * SECOND;

/** Far longer than a ballot goes on owing a notice that has been handed out. */
const DONE_KEPT = 7 * DAY;

/** Makes one attempt. Only a crash between the sending and the write after it sends a message twice. */
export async function deliver(services: ResolverServices, stored: Delivery): Promise<void> {
  const { table, clock } = services;
  if (!stored.errand) return;

  // Of two wake-ups for the same delivery, only one gets past this write.
  const claimed = { ...stored, version: stored.version + 1, attempts: stored.attempts + 1, dueAt: clock.now() + LEASE };
  if (!(await table.replace(claimed))) return;

  const retry = await attempt(services, claimed, stored.errand);
  const outcome = retry ?? { errand: undefined, dueAt: undefined, ttl: Math.ceil((clock.now() + DONE_KEPT) / SECOND) };
  const next: Delivery = { ...claimed, hasSlot: undefined, ...outcome, version: claimed.version + 1 };
  await table.replace(next);
  await wakeIfSoon(services, next, laneOf(stored.errand));
}

type Retry = Pick<Delivery, 'dueAt' | 'attempts' | 'throttles' | 'hasSlot'>;

/** Returns the next attempt, if there is to be one. */
async function attempt(
  services: ResolverServices,
  delivery: Delivery,
  message: OutgoingMessage,
): Promise<Retry | undefined> {
  const { clock, config } = services;
  const mailer: Mailer = async (mail) => {
    const slotAt = config.mailPerSecond && !delivery.hasSlot ? await takeSlot(services, config.mailPerSecond) : 0;
    // Someone is watching their inbox for a link that they asked for, so that goes ahead of a burst.
    if (slotAt > clock.now() && !['sign-in', 'confirmation'].includes(message.kind)) throw new TooEarly(slotAt);
    return services.mailer(mail);
  };
  try {
    await sendMessage({ ...services, mailer }, delivery, message);
    return undefined;
  } catch (error) {
    if (error instanceof TooEarly) return { dueAt: error.slotAt, attempts: delivery.attempts - 1, hasSlot: true };
    const retry = retryAfter(error, delivery, clock.now());
    report(services, error, delivery, message, retry);
    return retry;
  }
}

function retryAfter(
  error: unknown,
  { id, createdAt, attempts, throttles = 0 }: Delivery,
  now: number,
): Retry | undefined {
  const { isFinal, isThrottled, retryAfter = 0 } = error instanceof Undelivered ? error.refusal : {};
  // From 0 to 1, and different for each delivery, so that those which failed together do not come back together.
  const spread =
    Buffer.from(idFrom(id, String(attempts + throttles))).reduce((sum, byte) => (sum * 31 + byte) % 997) / 997;
  if (isThrottled && now < createdAt + LONGEST_THROTTLE) {
    const wait = Math.max(retryAfter, backoff(throttles + 1, HOUR)) + spread * backoff(throttles + 1, HOUR);
    return { dueAt: now + Math.round(wait), attempts: attempts - 1, throttles: throttles + 1 };
  }
  const wait = isFinal || isThrottled ? undefined : WAITS[attempts - 1];
  return wait === undefined
    ? undefined
    : { dueAt: now + Math.max(retryAfter, Math.round(wait * (1 - spread / 4))), attempts };
}

function report(
  { log }: Needs<'log'>,
  error: unknown,
  delivery: Delivery,
  message: OutgoingMessage,
  retry: Retry | undefined,
): void {
  const { id: deliveryId, attempts, throttles = 0 } = delivery;
  const refusal = error instanceof Undelivered ? error.refusal : undefined;
  const matchId = 'notice' in message ? message.notice.matchId : undefined;
  const cause = refusal ? { reason: messageOf(error) } : errorFields(error);
  const fields = { deliveryId, kind: message.kind, matchId, attempts, ...cause };
  const isFirst = refusal?.isThrottled ? throttles === 0 : attempts === 1;
  if (!retry) log.error('A delivery was given up', fields);
  else log[refusal ? (isFirst ? 'warn' : 'info') : 'error']('A delivery failed, and will be tried again', fields);
  const isPassing = refusal?.isThrottled && throttles < PASSING_THROTTLES;
  if (!refusal?.isPlayers && !isPassing) log.metric('DeliveryFailures', 1);
}
