import { DAY, SECOND } from '../../../platform/clock.ts';
import type { Answer } from '../../../platform/senders.ts';

interface Refusal {
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** It was only too soon, which uses up no attempt. */
  isThrottled?: boolean;
  /** In milliseconds. */
  retryAfter?: number;
  /** The player's own webhook or browser is at fault, and nothing that the operator could mend. */
  isPlayers?: boolean;
}

/** The other end did not take a message. The reason is logged and shown to the player, so it holds no address. */
export class Undelivered extends Error {
  readonly refusal: Refusal;

  constructor(reason: string, refusal: Refusal = {}) {
    super(reason);
    this.refusal = refusal;
  }
}

/** What an HTTP answer says of when to come back. `Retry-After` holds seconds or a date. */
export function retryHintIn({ status, retryAfter }: Answer, now: number): Refusal {
  const wait = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * SECOND : Date.parse(retryAfter ?? '') - now;
  return { isThrottled: status === 429, retryAfter: wait > 0 ? Math.min(wait, DAY) : undefined };
}

/** Such as `ECONNREFUSED` or `MessageRejected`. A transport's own message may quote an address or a URL. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Error';
  if (error.name === 'AbortError' || error.name === 'TimeoutError') return 'ETIMEDOUT';
  // `fetch` wraps what went wrong.
  if (error.name === 'TypeError' && error.cause) return codeOf(error.cause);
  return error.name === 'Error' && 'code' in error ? String(error.code) : error.name;
}

/** For `catch`, around a call that got no answer. */
export function unreachable(error: unknown): never {
  throw new Undelivered(codeOf(error));
}
