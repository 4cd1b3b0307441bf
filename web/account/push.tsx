import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { type LoadedList, useList } from '../app/loaders.ts';
import { registerServiceWorker } from '../app/service-worker.ts';
import { client, isPlayOnly } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';

/** A button that turns on Web Push for this browser. It is hidden if push is already on, or the server has none. */
export function EnablePushButton({ channels }: { channels: LoadedList<Schemas['Channel']> }): VNode | undefined {
  const { webPushKey } = deployment().server;
  const isOn = channels.data?.items.some(
    ({ type, current, status }) => type === 'webpush' && current && status === 'active',
  );
  if (!webPushKey || isOn !== false) return undefined;
  const gone = channels.data?.items.filter(({ current, status }) => current && status === 'gone') ?? [];
  async function turnOn(key: string): Promise<void> {
    const added = await subscribe(key, gone[0]);
    // A new subscription has a new endpoint, so it is another channel than the one that it replaces.
    for (const { id } of gone)
      if (id !== added.id) await client.delete('/v1/me/channels/{id}', { params: { path: { id } } });
    toast('This device will tell you when it is your turn.');
    channels.reload();
  }
  return (
    <Button onPress={() => turnOn(webPushKey)}>
      {gone.length > 0 ? 'Turn this device back on' : 'Tell me when it is my turn'}
    </Button>
  );
}

export function useChannels(refreshSeconds?: number): LoadedList<Schemas['Channel']> {
  return useList(
    'channels',
    (cursor) => client.get('/v1/me/channels', { params: { query: { cursor } } }),
    refreshSeconds,
  );
}

/** `replaced` is this device's channel that has ended, whose choice of notices is kept. */
async function subscribe(key: string, replaced: Schemas['Channel'] | undefined): Promise<Schemas['Channel']> {
  if (!('PushManager' in globalThis)) {
    throw new Error(
      'This browser cannot notify you. On an iPhone, first add this app to the Home Screen, and open it there.',
    );
  }
  // Safari only shows the permission prompt in direct response to a tap, so this must be the first await.
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error("Notifications are blocked. Allow them for this site in the browser's settings.");
  }
  const { pushManager } = await registerServiceWorker();
  const request = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  async function resubscribe(): Promise<PushSubscription> {
    await (await pushManager.getSubscription())?.unsubscribe();
    return request();
  }
  // Subscribing fails if the browser has a subscription for another VAPID key, so drop that one and retry.
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = (
    await (replaced ? resubscribe() : request().catch(resubscribe))
  ).toJSON();
  return client.post('/v1/me/channels', {
    body: { type: 'webpush', subscription: { endpoint, keys: { p256dh, auth } }, notices: replaced?.notices },
  });
}

/** `EnablePushButton` for screens that have not loaded the notification channels. */
export function PushPrompt(): VNode | undefined {
  return isPlayOnly.value ? undefined : <LoadedPushButton />;
}

function LoadedPushButton(): VNode {
  return <EnablePushButton channels={useChannels()} />;
}
