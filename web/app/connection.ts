import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Whether the server is out of reach, as far as every request and the socket show. */
export const isConnectionLost = signal(false);

/** A request that has met silence for this long shows a stalled link, well before it times out. */
const STALL_MS = 3000;

/** A link can stall with no request under way. So a silence is tested, but only while someone is at the screen. */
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

/** For a screen on which a clock is running. */
export function useConnectionCheck(isEnabled: boolean): void {
  useEffect(() => {
    const check = (now: number): unknown =>
      now - lastResponseAt > MAX_SILENCE_MS && now - lastInputAt < IDLE_AFTER_MS && probe();
    const timer = setInterval(() => isEnabled && check(Date.now()), 500);
    return () => clearInterval(timer);
  }, [isEnabled]);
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
