import { backoff, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { windowEnd } from '../../platform/limits.ts';
import { errorFields, messageOf } from '../../platform/log.ts';
import { PRICES } from '../../platform/prices.ts';
import type { Mailer } from '../../platform/senders.ts';
import type { Needs, ResolverServices } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import {
  type Delivery,
  type DeliveryReport,
  jitterOf,
  laneOf,
  type OutgoingMessage,
  tombstone,
} from './deliveries/deliveries.ts';
import { DeliveryError } from './deliveries/delivery-error.ts';
import { listAsFailing, reported, unlistAsFailing } from './deliveries/log.ts';
import { SlotNotReached, takeSlot } from './mail/send-rate.ts';
import { claim } from './merging.ts';
import { sendMessage } from './send.ts';

/** The backoff after each failure, about four days in all. The first leaves a second for SQS to round its delay up. */
const RETRY_DELAYS = [4 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE]
  .concat([1, 2, 4, 8, 12].map((hours) => hours * HOUR))
  .concat([DAY, DAY, DAY]);

/** A delivery that is always throttled is also given up after about four days. */
const LONGEST_THROTTLE = 4 * DAY;

/** Throttling for this many attempts suggests an exhausted quota, so it then counts as a failure in the metric. */
const TOLERATED_THROTTLES = 5;

/** The retries mend a passing fault. A delivery counts in the metric once it has been failing for about two minutes. */
const TOLERATED_FAILURES = 3;

/** Longer than an attempt can take. If the process dies, the delivery falls due again when the lease ends. */
const LEASE = 90 * SECOND;

/** A player is waiting for these, so their mail does not wait for its slot. */
const AWAITED_MAIL: OutgoingMessage['kind'][] = ['sign-in', 'confirmation', 'repeat-confirmation', 'receipt'];

/** Makes one attempt. A message is sent twice only after a crash between sending it and recording the outcome. */
export async function deliver(services: ResolverServices, stored: Delivery): Promise<void> {
  const { table, clock } = services;
  if (!stored.errand) return;
  if (!billDelivery(services, stored.errand)) return postpone(services, stored, stored.errand);

  // Take the lease with a conditional write, so that only one of two concurrent wake-ups sends.
  const leased = { ...stored, version: stored.version + 1, attempts: stored.attempts + 1, dueAt: clock.now() + LEASE };
  const claimed = await claim(services, leased);
  if (!claimed?.errand) return;

  const { retry, status, reason, needsOperator } = await attempt(services, claimed, claimed.errand);
  const ended = { ...claimed, hasSlot: undefined, ...(retry ?? tombstone(clock.now())), version: claimed.version + 1 };
  const report = status && reported(ended, stored.errand, { status, reason, at: clock.now() });
  const next: Delivery = { ...ended, ...report };
  await table.replace(next);
  await wakeIfSoon(services, next, { lane: laneOf(stored.errand) });
  if (needsOperator) await listAsFailing(services, next);
  else if (stored.report && next.report?.reason === undefined) await unlistAsFailing(services, next);
}

/** A notice uses its player's allowance. False if that is spent. Other messages have limits of their own. */
function billDelivery({ tab, allowances }: Needs<'tab' | 'allowances'>, message: OutgoingMessage): boolean {
  const payers = message.kind === 'notice' ? [message.playerId] : [];
  const isSpent = payers.some((playerId) => allowances.isSpent('pushWorkPerHour', playerId));
  // Postponing is work too, and must not be free.
  tab.billTo(isSpent ? 'workPerHour' : 'pushWorkPerHour', payers);
  return !isSpent;
}

/** Leaves a notice for the next hour. It is dropped the second time, or the backlog could grow without end. */
async function postpone(
  { table, clock, log }: Needs<'table' | 'clock' | 'log'>,
  stored: Delivery,
  message: OutgoingMessage,
): Promise<void> {
  const later = { dueAt: windowEnd('pushWorkPerHour', clock.now()), hasSlot: undefined, wasPostponed: true as const };
  const failure = { status: 'failed', reason: "Past its player's allowance", at: clock.now() } as const;
  const outcome = stored.wasPostponed
    ? { ...tombstone(clock.now()), ...reported({ id: stored.id }, message, failure) }
    : later;
  const isWritten = await table.replace<Delivery>({ ...stored, ...outcome, version: stored.version + 1 });
  if (isWritten && stored.wasPostponed) log.info('A delivery was past its allowance', { deliveryId: stored.id });
}

type Retry = Pick<Delivery, 'dueAt' | 'attempts' | 'throttles' | 'hasSlot'>;

/** It has no `status` if it only waits for its slot. */
interface Attempt extends Partial<Pick<DeliveryReport, 'status' | 'reason'>> {
  /** Absent if the delivery is done or given up. */
  retry?: Retry;
  /** It failed, and not by its player's fault or by a passing rate limit. */
  needsOperator?: boolean;
}

async function attempt(services: ResolverServices, delivery: Delivery, message: OutgoingMessage): Promise<Attempt> {
  const { clock, config } = services;
  let wasMailed = false;
  const mailer: Mailer = async (mail) => {
    const slotAt = config.mailPerSecond && !delivery.hasSlot ? await takeSlot(services, config.mailPerSecond) : 0;
    if (slotAt > clock.now() && !AWAITED_MAIL.includes(message.kind)) throw new SlotNotReached(slotAt);
    services.tab.add(PRICES.mail);
    wasMailed = true;
    return services.mailer(mail);
  };
  try {
    const outcome = await sendMessage({ ...services, mailer }, delivery, message);
    return { status: outcome ?? (wasMailed ? 'sent' : 'skipped') };
  } catch (error) {
    // An outage of the operator's services must not use up anyone's allowance.
    const { isPlayersFault, isThrottled } = error instanceof DeliveryError ? error.refusal : {};
    if (!isPlayersFault) services.tab.billTo('pushWorkPerHour', []);
    if (error instanceof SlotNotReached)
      return { retry: { dueAt: error.slotAt, attempts: delivery.attempts - 1, hasSlot: true } };
    const retry = retryAfter(error, delivery, clock.now());
    logFailure(services, error, delivery, message, retry);
    return {
      retry,
      status: retry ? 'retrying' : 'failed',
      reason: error instanceof DeliveryError ? error.message : String(errorFields(error).errorClass),
      needsOperator: !isPlayersFault && !(isThrottled && (delivery.throttles ?? 0) < TOLERATED_THROTTLES),
    };
  }
}

function retryAfter(
  error: unknown,
  { id, createdAt, attempts, throttles = 0 }: Delivery,
  now: number,
): Retry | undefined {
  const { isFinal, isThrottled, retryAfter = 0 } = error instanceof DeliveryError ? error.refusal : {};
  // Deliveries that failed together must not retry together.
  const jitter = jitterOf(id, attempts + throttles);
  if (isThrottled && now < createdAt + LONGEST_THROTTLE) {
    const wait = Math.max(retryAfter, backoff(throttles + 1, HOUR)) + jitter * backoff(throttles + 1, HOUR);
    return { dueAt: now + Math.round(wait), attempts: attempts - 1, throttles: throttles + 1 };
  }
  const wait = isFinal || isThrottled ? undefined : RETRY_DELAYS[attempts - 1];
  return wait === undefined
    ? undefined
    : { dueAt: now + Math.max(retryAfter, Math.round(wait * (1 - jitter / 4))), attempts };
}

function logFailure(
  { log }: Needs<'log'>,
  error: unknown,
  delivery: Delivery,
  message: OutgoingMessage,
  retry: Retry | undefined,
): void {
  const { id: deliveryId, attempts, throttles = 0 } = delivery;
  const refusal = error instanceof DeliveryError ? error.refusal : undefined;
  const matchId = 'notice' in message ? message.notice.matchId : undefined;
  const cause = refusal ? { reason: messageOf(error) } : errorFields(error);
  const fields = { deliveryId, kind: message.kind, matchId, attempts, ...cause };
  const isFirst = refusal?.isThrottled ? throttles === 0 : attempts === 1;
  if (!retry) log.error('A delivery was given up', fields);
  else log[refusal ? (isFirst ? 'warn' : 'info') : 'error']('A delivery failed, and will be tried again', fields);
  const isTolerated =
    retry && (refusal?.isThrottled ? throttles < TOLERATED_THROTTLES : attempts <= TOLERATED_FAILURES);
  if (!refusal?.isPlayersFault && !isTolerated) log.metric('DeliveryFailures', 1);
}
