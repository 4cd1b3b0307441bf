import { DAY, SECOND } from '../../../platform/clock.ts';
import type { WebhookResponse } from '../../../platform/senders.ts';

interface Refusal {
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** The receiver applied a rate limit. This does not count as a failed attempt. */
  isThrottled?: boolean;
  /** In milliseconds. */
  retryAfter?: number;
  /** The fault is in the player's own webhook, browser or mailbox, so the operator cannot fix it. */
  isPlayersFault?: boolean;
}

/** The receiver did not accept a message. The reason is logged and shown to the player, so it must hold no address. */
export class DeliveryError extends Error {
  readonly refusal: Refusal;

  constructor(reason: string, refusal: Refusal = {}) {
    super(reason);
    this.refusal = refusal;
  }
}

/** Reads from an HTTP response when to retry. `Retry-After` holds seconds or a date. */
export function retryHintIn({ status, retryAfter }: WebhookResponse, now: number): Refusal {
  const wait = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * SECOND : Date.parse(retryAfter ?? '') - now;
  return { isThrottled: status === 429, retryAfter: wait > 0 ? Math.min(wait, DAY) : undefined };
}

/**
 * A code such as `ECONNREFUSED` or `MessageRejected`. The error's message is unsafe: it may quote an address or URL.
 */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Error';
  if (error.name === 'AbortError' || error.name === 'TimeoutError') return 'ETIMEDOUT';
  // `fetch` wraps the real error in a TypeError.
  if (error.name === 'TypeError' && error.cause) return codeOf(error.cause);
  return error.name === 'Error' && 'code' in error ? String(error.code) : error.name;
}

/** A `catch` handler for a call that got no response. */
export function throwDeliveryError(error: unknown): never {
  throw new DeliveryError(codeOf(error));
}
