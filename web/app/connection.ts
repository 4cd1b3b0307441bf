import { effect, signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';

/** True when a request has failed or stalled, and no response or socket message has arrived since. */
export const isConnectionLost = signal(false);

/** If nothing arrives for this long after a request, the connection counts as lost, well before the timeout. */
const STALL_MS = 3000;

/** After this much silence the app requests `/health`, unless the player has been idle for `IDLE_AFTER_MS`. */
const MAX_SILENCE_MS = 8000;
const IDLE_AFTER_MS = 120_000;

let lastResponseAt = Date.now();
let lastInputAt = Date.now();
let isProbing = false;

function recordResponse(): void {
  lastResponseAt = Date.now();
  isConnectionLost.value = false;
}

export async function observedFetch(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const sentAt = Date.now();
  const isLongPoll = /[?&]wait=/.test(String(url));
  const timer = setTimeout(() => {
    if (!isLongPoll && lastResponseAt <= sentAt) isConnectionLost.value = true;
  }, STALL_MS);
  try {
    const response = await fetch(url, init);
    recordResponse();
    return response;
  } catch (error) {
    if (!init?.signal?.aborted) isConnectionLost.value = true;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export class ObservedSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.addEventListener('message', recordResponse);
  }
}

async function probe(): Promise<void> {
  if (isProbing || document.hidden) return;
  isProbing = true;
  await observedFetch('/health', { signal: AbortSignal.timeout(2 * STALL_MS) }).catch(() => undefined);
  isProbing = false;
}

/** Checks a silent connection with `/health`. For screens where an unnoticed outage could cost a turn. */
export function useConnectionCheck(isNeeded: () => boolean): void {
  const latest = useRef(isNeeded);
  latest.current = isNeeded;
  useEffect(() => {
    const check = (now: number): unknown =>
      now - lastResponseAt > MAX_SILENCE_MS && now - lastInputAt < IDLE_AFTER_MS && probe();
    const timer = setInterval(() => latest.current() && check(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
}

export function watchConnection(): void {
  effect(() => {
    if (!isConnectionLost.value) return;
    const timer = setInterval(probe, STALL_MS);
    return () => clearInterval(timer);
  });
  addEventListener('online', probe);
  addEventListener('offline', probe);
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => {
      lastInputAt = Date.now();
    });
  }
}
