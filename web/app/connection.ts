import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Whether the server is out of reach, as far as every request and the socket show. */
export const isCutOff = signal(false);

/** A request that has met silence for this long shows a stalled link, well before it times out. */
const PATIENCE = 3000;

/** A link can stall with no request under way. So a silence is tested, but only while someone is at the screen. */
const LONGEST_SILENCE = 8000;
const ATTENTION = 120_000;

let heardAt = Date.now();
let touchedAt = Date.now();
let isProbing = false;

function heard(): void {
  heardAt = Date.now();
  isCutOff.value = false;
}

export async function observedFetch(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const sentAt = Date.now();
  const isHeld = /[?&]wait=/.test(String(url));
  const timer = setTimeout(() => {
    if (!isHeld && heardAt <= sentAt) isCutOff.value = true;
  }, PATIENCE);
  try {
    const response = await fetch(url, init);
    heard();
    return response;
  } catch (error) {
    if (!init?.signal?.aborted) isCutOff.value = true;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export class ObservedSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.addEventListener('message', heard);
  }
}

async function probe(): Promise<void> {
  if (isProbing || document.hidden) return;
  isProbing = true;
  await observedFetch('/health', { signal: AbortSignal.timeout(2 * PATIENCE) }).catch(() => undefined);
  isProbing = false;
}

/** For a screen on which a clock is running. */
export function useLinkCheck(isWanted: boolean): void {
  useEffect(() => {
    const check = (now: number): unknown => now - heardAt > LONGEST_SILENCE && now - touchedAt < ATTENTION && probe();
    const timer = setInterval(() => isWanted && check(Date.now()), 500);
    return () => clearInterval(timer);
  }, [isWanted]);
}

export function watchConnection(): void {
  effect(() => {
    if (!isCutOff.value) return;
    const timer = setInterval(probe, PATIENCE);
    return () => clearInterval(timer);
  });
  addEventListener('online', probe);
  addEventListener('offline', probe);
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => {
      touchedAt = Date.now();
    });
  }
}
