import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { useDeployment } from '../app/deployment.ts';
import { client } from '../app/session.ts';
import { humanize, moment } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import { DeviceOffer, useChannels } from './device.tsx';

export function Notifications(): VNode {
  const { server } = useDeployment();
  const channels = useChannels(30);
  const [secret, setSecret] = useState<string>();

  const rows = (channels.data?.items ?? []).map((channel) => ({ ...channel, label: labelOf(channel) }));

  async function add(body: Schemas['NewChannel']): Promise<void> {
    setSecret((await client.post('/v1/me/channels', { body })).secret);
    channels.reload();
  }

  return (
    <Panel title="Notifications">
      <p class="muted">
        {server.features.mail
          ? 'Get a mail when it is your turn in a slow match. A confirmed address also signs you in.'
          : 'This server sends no mail.'}
      </p>
      {!channels.data && <Pending {...channels} />}
      <ul class="rows">
        {rows.map(({ id, label, status, lastFailure }) => (
          <li key={id}>
            <div class="grow">
              <p>{label}</p>
              <small>
                {status === 'pending' ? 'Open the link in our mail to confirm it' : humanize(status)}
                {lastFailure && `. Failed on ${moment(lastFailure.at)}: ${lastFailure.reason}`}
              </small>
            </div>
            <Button
              label={`Remove ${label}`}
              onPress={() => client.delete('/v1/me/channels/{id}', { params: { path: { id } } }).then(channels.reload)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <DeviceOffer channels={channels} />
      {server.features.mail && (
        <Form action="Add address" clears onSubmit={(field) => add({ type: 'email', address: field('address') })}>
          <Field label="Email address">
            <input name="address" type="email" required autocomplete="email" />
          </Field>
        </Form>
      )}
      <details>
        <summary>Call a webhook</summary>
        <Form action="Add webhook" clears onSubmit={(field) => add({ type: 'webhook', url: field('url') })}>
          <Field label="Webhook URL">
            <input name="url" type="url" required placeholder="https://" />
          </Field>
        </Form>
      </details>
      {secret && (
        <p class="notice" role="status">
          Calls are signed with this secret, which is shown only now: <code>{secret}</code>
        </p>
      )}
    </Panel>
  );
}

function labelOf({ type, address, url, current }: Schemas['Channel']): string {
  const device = type === 'webpush' ? 'Another browser' : 'An app on a phone';
  return address ?? url ?? (current ? 'This device' : device);
}
