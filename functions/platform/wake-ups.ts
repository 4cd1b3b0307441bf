import type { Item, Key } from '../store/store.ts';
import { MINUTE, SECOND } from './clock.ts';
import { kindOf } from './formats.ts';
import { errorFields } from './log.ts';
import type { Needs, Services } from './services.ts';
import type { ChangeEvent } from './sockets.ts';
import type { Due } from './table.ts';

/** Asks the resolver to process an item at `dueAt`. It only cuts latency: the due index is the source of truth. */
export interface WakeUp extends Key {
  dueAt: number;
  /** Who caused the work or, for a delivery, its recipient. They pay for it, and queues are fair between lanes. */
  lane?: string;
  /** People are waiting at their screens, so it goes before all other work. */
  isUrgent?: boolean;
}

/** The kinds of item that can fall due. Some feature must have a job for each. */
type DueKind =
  | 'match'
  | 'ballot'
  | 'move'
  | 'chat'
  | 'delivery'
  | 'deletion'
  | 'renewal'
  | 'vacation'
  | 'ban'
  | 'record'
  | 'listener'
  | 'session'
  | 'announcement'
  | 'invitation'
  | 'refusal'
  | 'regrouping';

/** What a wake-up asks of the resolver: the work of an item that is due, or a push that a request had no time for. */
export type Job = { kind: DueKind; wakeUp: WakeUp } | { kind: 'push'; event: ChangeEvent };

/** The due index has only keys, so the kind is the sort key's first word. It may be a later release's kind. */
export function jobOf(wakeUp: WakeUp): Job {
  const kind = kindOf(wakeUp);
  if (kind === 'push') return { kind, event: JSON.parse(wakeUp.sk.slice('push#'.length)) };
  return { kind: kind as DueKind, wakeUp };
}

/** A push has no item, so its wake-up carries the event in the sort key. */
export function pushWakeUp(event: ChangeEvent): WakeUp {
  return { pk: event.topic, sk: `push#${JSON.stringify(event)}`, dueAt: 0, isUrgent: true };
}

export interface WakeUpQueue {
  /** Tries them all, and throws if any could not be sent. */
  send(wakeUps: readonly WakeUp[]): Promise<void>;
}

export type QueueName = 'urgent' | 'deliveries' | 'bulk';

/** Deliveries wait on external servers, and bulk work comes by the thousand. Neither may delay a short turn. */
export function queueOf({ sk, isUrgent }: WakeUp): QueueName {
  if (sk === 'delivery') return 'deliveries';
  return isUrgent ? 'urgent' : 'bulk';
}

/** How far ahead the sweep looks. It runs each minute, and up to a minute late. */
export const SWEEP_HORIZON = 2 * MINUTE;

/** What is due sooner than this cannot rely on the sweep. The 10 seconds allow for the lag of the due index. */
export const SWEEP_MARGIN = SWEEP_HORIZON + 10 * SECOND;

/** The longest delay of a message in SQS. */
export const LONGEST_DELAY = 15 * MINUTE;

/**
 * Makes a job handler from a function of the due item. A wake-up may be early, late or a duplicate, so the handler
 * reads the item again, and calls `run` only if the item is due now.
 */
export function whenDue<Given extends Services, Stored extends Item>(
  run: (services: Given, item: Stored & Due) => Promise<void>,
): (services: Given, job: { wakeUp: WakeUp }) => Promise<void> {
  return async (services, { wakeUp }) => {
    const item = await services.table.get<Stored>(wakeUp);
    if (item?.dueAt === undefined) return;
    if (item.dueAt <= services.clock.now()) await run(services, { ...item, dueAt: item.dueAt });
    else if (item.dueAt === wakeUp.dueAt) await wakeIfSoon(services, item, wakeUp);
  };
}

/**
 * Enqueues a wake-up for an item that is due too soon to rely on the sweep. The sweep's wake-ups are never urgent, so
 * an urgent one is sent as far ahead as the queue allows. Never throws.
 */
export async function wakeIfSoon(
  { wakeUps, clock, log }: Needs<'clock' | 'log' | 'wakeUps'>,
  { pk, sk, dueAt }: Item,
  { lane, isUrgent = false }: Pick<WakeUp, 'lane' | 'isUrgent'> = {},
): Promise<void> {
  const horizon = isUrgent ? LONGEST_DELAY : SWEEP_MARGIN;
  if (dueAt === undefined || dueAt > clock.now() + horizon) return;
  await wakeUps
    .send([{ pk, sk, dueAt, lane, isUrgent }])
    .catch((error: unknown) =>
      log.error('A wake-up was not sent; the sweep will send it', { pk, ...errorFields(error) }),
    );
}
