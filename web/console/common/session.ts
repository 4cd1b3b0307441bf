import { effect, signal, untracked } from '@preact/signals';
import { createClient } from 'turnseal/client';
import { redirect, route } from '../../app/router.ts';
import { storedSignal } from '../../app/stored-signal.ts';

/** What the console gives in exchange for the code in its link. */
interface Session {
  key: string;
  operator: string;
  /** The data folder or the table. */
  store: string;
  games: { id: string; name: string }[];
}

/** Why no page can be shown. */
export type Obstacle = 'opening' | 'no-link' | 'used-link' | 'restarted' | 'stopped';

export const session = storedSignal<Session | undefined>('console', undefined);
export const obstacle = signal<Obstacle>();

/** The code of a link that has not reached the console yet. */
let unsentCode: string | undefined;
let wasLinkRefused = false;

/** It repeats no request, since a repeated extension would add its time again. Work on many matches can be slow. */
export const client = createClient({ baseUrl: location.origin, retries: 0, timeoutSeconds: 300, fetch: watchedFetch });

async function watchedFetch(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const sentWith = client.token;
  const response = await fetch(url, init).catch((error: unknown) => {
    if (!init?.signal?.aborted) obstacle.value = 'stopped';
    throw error;
  });
  if (response.status === 401 && sentWith === client.token && !unsentCode)
    obstacle.value = wasLinkRefused ? 'used-link' : 'restarted';
  return response;
}

// A new link that is opened in one tab brings the others back too.
effect(() => {
  client.token = session.value?.key;
  obstacle.value = session.value ? undefined : 'no-link';
});

/** A link that is pasted into an open tab changes only the fragment, and loads no page. */
export function watchForLinks(): void {
  effect(() => {
    const { path, query } = route.value;
    if (path !== '/open') return;
    unsentCode = query.get('code') ?? undefined;
    untracked(() => {
      redirect('#/');
      void connect();
    });
  });
}

/** Exchanges the link's code for a key, if there is a code, and lets the pages load. */
export async function connect(): Promise<void> {
  if (unsentCode) {
    obstacle.value = 'opening';
    const response = await fetch('/session', { method: 'POST', body: unsentCode }).catch(() => undefined);
    if (!response) {
      obstacle.value = 'stopped';
      return;
    }
    wasLinkRefused = !response.ok;
    if (response.ok) session.value = await response.json();
    unsentCode = undefined;
  }
  // The browser that used a link may open it again, since it still has the key.
  obstacle.value = session.value ? undefined : wasLinkRefused ? 'used-link' : 'no-link';
}

/** A game whose rules the console has not loaded goes by its id. */
export function gameName(id: string): string {
  return session.value?.games.find((game) => game.id === id)?.name ?? id;
}
