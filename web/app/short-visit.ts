import { computed, signal } from '@preact/signals';
import { route } from './router.ts';

// Most visits to a match with long turns last a minute: the player reads, moves and leaves. A socket, polling and a
// read of the account would cost more than all the rest of such a visit. So a match's page starts without them, and
// starts them when the visit turns out to be another kind: see match/visit-length.ts.

/** The match whose page follows every change. */
export const followedMatchId = signal<string | undefined>(undefined);

/** The match whose page is open. */
export const openMatchId = computed(() => /^\/matches\/([^/]+)\/?$/.exec(route.value.path)?.[1]);

export const isShortVisit = computed(
  () => openMatchId.value !== undefined && openMatchId.value !== followedMatchId.value,
);

export function endShortVisit(): void {
  followedMatchId.value = openMatchId.peek();
}

/** Resolves when the visit is not a short one. */
export function shortVisitEnded(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = isShortVisit.subscribe((isShort) => isShort || resolve());
    signal.addEventListener('abort', unsubscribe);
  });
}
