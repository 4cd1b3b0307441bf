import { computed, effect, signal } from '@preact/signals';
import { createClient, type Schemas } from 'turnseal/client';
import { ObservedSocket, observedFetch } from './connection.ts';
import { endMutesOnTime, mute } from './mute.ts';
import { storedSignal } from './stored-signal.ts';

type Session = Pick<Schemas['SignedIn'], 'player' | 'token'> &
  Partial<Pick<Schemas['SignedIn'], 'playOnly' | 'needsName'>>;

export const session = storedSignal<Session | undefined>('session', undefined);

/** The signed-in player's id. */
export const myPlayerId = computed(() => session.value?.player.id);

/** How many accounts have left this page. Key a screen by it, so that nothing of one account shows to the next. */
export const departures = signal(0);

effect(() => {
  if (!myPlayerId.value) return;
  return () => {
    departures.value = departures.peek() + 1;
    mute.value = undefined;
  };
});

/** True if a mailed link opened this session. Show no control that changes the account, or mails anyone. */
export const isPlayOnly = computed(() => session.value?.playOnly ?? false);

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

endMutesOnTime(client.now);

export function setSession(next: Session | undefined): void {
  if (next) wasSignedOut.value = false;
  session.value = next && {
    player: { id: next.player.id, name: next.player.name },
    token: next.token,
    playOnly: next.playOnly,
    needsName: next.needsName,
  };
}

/** Loads the account, and brings the saved session up to date, since another device may have changed the name. */
export async function readAccount(): Promise<Schemas['Account']> {
  const { token } = client;
  const account = await client.get('/v1/me');
  const { name, playOnly, needsName } = account;
  const { value } = session;
  const isStale =
    value?.player.name !== name || isPlayOnly.value !== playOnly || Boolean(value.needsName) !== needsName;
  if (token && value?.token === token && isStale) setSession({ token, player: account, playOnly, needsName });
  if (myPlayerId.value === account.id) mute.value = account.mute;
  return account;
}
