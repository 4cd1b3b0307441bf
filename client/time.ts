/** The server's time, as far as its replies reveal it. */
export class ServerClock {
  #offset = 0;

  now(): number {
    return Date.now() + this.#offset;
  }

  /**
   * The server read its clock between `sentAt` and now, which bounds the offset. The offset is only clamped to those
   * bounds, so a slow reply or a long poll never spoils the estimate from a quick one.
   */
  observe(serverTime: string | null, sentAt: number): void {
    const time = Date.parse(serverTime ?? '');
    if (!Number.isNaN(time)) this.#offset = Math.max(time - Date.now(), Math.min(time - sentAt, this.#offset));
  }
}

/** Exponential backoff from 0.25 to 8 seconds, with jitter so that clients do not all retry at once. */
export function backoff(failures: number, retryAfterSeconds = 0): number {
  return retryAfterSeconds * 1000 + Math.min(8000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** For what has a fallback, and so is in no hurry: at least 30 seconds, with jitter. */
export function pauseAfterRefusal(retryAfterSeconds = 0): number {
  return Math.max(30, retryAfterSeconds) * 1000 + Math.random() * 5000;
}

/** `setTimeout` fires at once for a longer delay, which is about 25 days. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Ends early, and without throwing, when any of the signals aborts. */
export function sleep(milliseconds: number, ...signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, Math.min(milliseconds, LONGEST_TIMEOUT));
    function wake(): void {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener('abort', wake);
      resolve();
    }
    for (const signal of signals) signal?.addEventListener('abort', wake);
    if (signals.some((signal) => signal?.aborted)) wake();
  });
}
