import type { Item, Key } from '../store/store.ts';
import { MINUTE, SECOND } from './clock.ts';
import { errorFields } from './log.ts';
import type { Needs } from './services.ts';

/** Asks for an item to be attended to at `dueAt`. It only makes things prompt: the due index is the truth. */
export interface WakeUp extends Key {
  dueAt: number;
  /** For a delivery: whom it is for, so that the queue can be fair between them. */
  lane?: string;
}

export interface WakeUpQueue {
  /** Tries them all, and throws if any could not be sent. */
  send(wakeUps: readonly WakeUp[]): Promise<void>;
}

/** Deliveries wait on other people's servers, so they are queued apart from deadlines. */
export function isDelivery({ sk }: Key): boolean {
  return sk === 'delivery';
}

/** How far ahead the sweep looks. It runs each minute, and up to a minute late. */
export const SWEEP_HORIZON = 2 * MINUTE;

/**
 * The item that a wake-up names, if it is due now. It is read again, since a wake-up may be late or a copy. One that
 * came early is sent again.
 */
export async function readIfDue<Stored extends Item>(
  services: Needs<'table' | 'clock' | 'log' | 'wakeUps'>,
  wakeUp: WakeUp,
): Promise<(Stored & WakeUp) | undefined> {
  const item = await services.table.get<Stored & Partial<WakeUp>>(wakeUp);
  if (item?.dueAt === undefined) return undefined;
  if (item.dueAt <= services.clock.now()) return { ...item, dueAt: item.dueAt };
  if (item.dueAt === wakeUp.dueAt) await wakeIfSoon(services, item);
  return undefined;
}

/** Sends an item its own wake-up if it is due too soon to rely on the sweep. Never fails. */
export async function wakeIfSoon(
  { wakeUps, clock, log }: Needs<'clock' | 'log' | 'wakeUps'>,
  { pk, sk, dueAt }: Item,
  lane?: string,
): Promise<void> {
  // The margin is for the index, which lags.
  if (dueAt === undefined || dueAt > clock.now() + SWEEP_HORIZON + 10 * SECOND) return;
  await wakeUps
    .send([{ pk, sk, dueAt, lane }])
    .catch((error: unknown) =>
      log.error('A wake-up was not sent; the sweep will send it', { pk, ...errorFields(error) }),
    );
}
