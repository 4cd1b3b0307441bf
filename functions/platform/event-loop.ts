import { setImmediate } from 'node:timers/promises';

let passEnd: Promise<void> | undefined;

/** Resolves when the event loop has taken all the requests that have arrived. The callers of one pass share the wait. */
export function endOfPass(): Promise<void> {
  passEnd ??= setImmediate().then(() => {
    passEnd = undefined;
  });
  return passEnd;
}
