import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { describeDeliveryFailure } from '../app/error-messages.ts';
import { formatDateTime } from '../app/format.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Form, Input } from '../ui/form.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { NoticeChoice } from './notice-choice.tsx';
import { EnablePushButton, useChannels } from './push.tsx';

type Channel = Schemas['Channel'];

export function Notifications(): VNode {
  const { server } = deployment();
  const channels = useChannels(30);
  const [secrets, setSecrets] = useState<Record<string, string | undefined>>({});
  const all = channels.data?.items ?? [];

  function onChange(changed?: Channel): void {
    if (changed) setSecrets((old) => ({ ...old, [changed.id]: changed.secret }));
    channels.reload();
  }
  async function add(body: Schemas['NewChannel']): Promise<void> {
    const channel = await client.post('/v1/me/channels', { body });
    const isRepeat = channel.status === 'active' && all.some(({ id }) => id === channel.id);
    if (isRepeat) toast('You already have that address, and it is on.');
    onChange(channel);
  }
  /** The server would add a second channel for a URL, with a second secret, which a player at this form does not want. */
  async function addWebhook(url: string): Promise<void> {
    const known = all.find((channel) => channel.url && withoutFragment(channel.url) === withoutFragment(url));
    if (!known) return add({ type: 'webhook', url });
    await client.post('/v1/me/channels/{id}/resume', { params: { path: { id: known.id } } });
    toast('You already have that webhook, and it is on.');
    onChange();
  }

  return (
    <Panel title="Notifications">
      <p class="muted">
        {server.features.mail
          ? 'Get a mail when it is your turn in a slow match. A confirmed address also signs you in.'
          : 'This server sends no mail.'}
      </p>
      {server.features.replies && <p class="muted">You can move by replying to a turn's mail.</p>}
      {!channels.data && <Pending {...channels} />}
      <ul ref={useTapGuard<HTMLUListElement>(all.length)} class="rows">
        {all.map((channel) => (
          <ChannelRow
            key={channel.id}
            channel={{ ...channel, secret: secrets[channel.id] }}
            isOnlySignInAddress={all.every((other) => (other === channel) === canSignInWith(other))}
            onChange={onChange}
          />
        ))}
      </ul>
      <EnablePushButton channels={channels} />
      {server.features.mail && (
        <Form action="Add address" clears onSubmit={(field) => add({ type: 'email', address: field('address') })}>
          <Input label="Email address" name="address" type="email" required autocomplete="email" />
        </Form>
      )}
      <details>
        <summary>Call a webhook</summary>
        <Form action="Add webhook" clears onSubmit={(field) => addWebhook(field('url'))}>
          <Input label="Webhook URL" name="url" type="url" required placeholder="https://" />
        </Form>
      </details>
    </Panel>
  );
}

function withoutFragment(url: string): string {
  return new URL(url).href.replace(/#.*/, '');
}

function canSignInWith({ type, status }: Channel): boolean {
  return type === 'email' && status !== 'pending';
}

interface RowProps {
  channel: Channel;
  /** Whether this is the player's only confirmed email address. */
  isOnlySignInAddress: boolean;
  onChange(changed?: Channel): void;
}

function ChannelRow({ channel, isOnlySignInAddress, onChange }: RowProps): VNode {
  const { id, status, address, url, secret, lastFailure } = channel;
  const params = { path: { id } };
  async function remove(): Promise<void> {
    const warning =
      'It is your only confirmed address. Without it, you cannot sign in by mail if you lose this device.';
    if (isOnlySignInAddress && !(await confirm(`Remove ${address}?`, warning, 'Remove the address'))) return;
    await client.delete('/v1/me/channels/{id}', { params });
    onChange();
  }
  async function rotate(): Promise<void> {
    if (await confirm('Make a new secret?', 'The present one goes on signing calls for a day.', 'Make a new secret'))
      onChange(await client.post('/v1/me/channels/{id}/secret', { params }));
  }
  async function resendConfirmation(to: string): Promise<void> {
    onChange(await client.post('/v1/me/channels', { body: { type: 'email', address: to } }));
    toast(`Open the link that is on its way to ${to}.`);
  }
  async function turnBackOn(): Promise<void> {
    await client.post('/v1/me/channels/{id}/resume', { params });
    onChange();
    toast('The webhook is on again, with the same secret.');
  }
  return (
    <li class="row">
      <div class="wide">
        <p>{channelLabel(channel)}</p>
        <small>
          {statusOf(channel)}
          {lastFailure && ` On ${formatDateTime(lastFailure.at)}, ${describeDeliveryFailure(lastFailure.reason)}.`}
        </small>
      </div>
      {address && status !== 'active' && (
        <Button onPress={() => resendConfirmation(address)}>
          {status === 'pending' ? 'Send again' : 'Turn mail on'}
        </Button>
      )}
      {url && status === 'gone' && <Button onPress={turnBackOn}>Turn back on</Button>}
      {url && status === 'active' && <Button onPress={rotate}>New secret</Button>}
      <Button label={`Remove ${channelLabel(channel)}`} onPress={remove}>
        Remove
      </Button>
      <NoticeChoice channel={channel} label={channelLabel(channel)} onChange={onChange} />
      {secret && (
        <p class="notice" role="status">
          Copy the secret that signs its calls: <code>{secret}</code>
        </p>
      )}
    </li>
  );
}

function statusOf({ type, status, current }: Channel): string {
  if (status === 'pending') return 'Open the link in our mail to confirm it.';
  if (status === 'unsubscribed') return 'Off, since you unsubscribed.';
  if (status === 'active') return 'On.';
  if (type === 'email') return 'Off, since it takes no mail.';
  if (type === 'webhook') return 'Off, since it answered 410 Gone.';
  return `Off, since its notifications were stopped.${current ? '' : ' Turn them back on from that device.'}`;
}

export function channelLabel({ type, address, url, current }: Channel): string {
  const device = type === 'webpush' ? 'Another browser' : 'An app on a phone';
  return address ?? url ?? (current ? 'This device' : device);
}
