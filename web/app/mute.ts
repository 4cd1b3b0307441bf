import { effect, signal } from '@preact/signals';
import type { Sanction } from './sanctions.ts';

/** The signed-in player's mute, as the server last told of it. */
export const mute = signal<Sanction | undefined>(undefined);

/** A timer cannot wait for a month, so the end is looked for this often. */
const CHECK_MS = 5000;

/** Clears `mute` at its end, by the server's clock. */
export function endMutesOnTime(now: () => number): void {
  effect(() => {
    const until = mute.value?.until;
    if (!until) return;
    const timer = setInterval(() => {
      if (now() >= Date.parse(until)) mute.value = undefined;
    }, CHECK_MS);
    return () => clearInterval(timer);
  });
}
