import { setTimeout } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  /** Milliseconds since 1970, as are all stored times. */
  now(): number;
  /** Ends early, with no error, when `signal` aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }).catch(() => undefined),
};

export function iso(time: number): string {
  return new Date(time).toISOString();
}

export function isoOrNull(time: number | null | undefined): string | null {
  return typeof time === 'number' ? iso(time) : null;
}

/** The delay after `failures` failures in a row: 5 seconds after the first, doubling up to `longest`. */
export function backoff(failures: number, longest: number): number {
  return Math.min(longest, 5 * SECOND * 2 ** (failures - 1));
}
