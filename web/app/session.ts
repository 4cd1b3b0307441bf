import { computed, effect } from '@preact/signals';
import { createClient, type Schemas } from 'turnseal/client';
import { ObservedSocket, observedFetch } from './connection.ts';
import { storedSignal } from './stored-signal.ts';

type Session = Pick<Schemas['SignedIn'], 'player' | 'token'>;

export const session = storedSignal<Session | undefined>('session', undefined);

/** The signed-in player's id. */
export const myPlayerId = computed(() => session.value?.player.id);

/** True after the server has rejected this device's token, until the player signs in or closes the notice. */
export const wasSignedOut = storedSignal('signed-out', false);

export const client = createClient({
  baseUrl: location.origin,
  token: session.value?.token,
  fetch: observedFetch,
  WebSocket: ObservedSocket,
});

effect(() => {
  client.token = session.value?.token;
});

export function setSession(next: Session | undefined): void {
  if (next) wasSignedOut.value = false;
  session.value = next && { player: { id: next.player.id, name: next.player.name }, token: next.token };
}

/** Loads the account, and updates the saved session if another device has changed the name. */
export async function readAccount(): Promise<Schemas['Account']> {
  const account = await client.get('/v1/me');
  const { value } = session;
  if (value?.player.id === account.id && value.player.name !== account.name) setSession({ ...value, player: account });
  return account;
}
