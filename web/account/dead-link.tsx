import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { deployment } from '../app/deployment.ts';
import { collectPages, useLoad } from '../app/loaders.ts';
import { signInHref } from '../app/router.ts';
import { client, isPlayOnly, myPlayerId, session } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { Pending, useTitle } from '../ui/parts.tsx';
import { MailForm } from './mail-form.tsx';

/** The page for a mailed link that has expired, was voided or was cut off. Nothing tells which kind of link it was. */
export function DeadLink({ target }: { target: string }): VNode {
  const player = session.value?.player;
  const unconfirmed = useLoad(`${myPlayerId.value}`, unconfirmedAddresses);
  useTitle('This link no longer works');
  if (!unconfirmed.data && !unconfirmed.error) return <Pending {...unconfirmed} />;
  const addresses = unconfirmed.data ?? [];
  return (
    <div class="panel narrow">
      <h1>This link no longer works</h1>
      <p>It has expired, or part of it was cut off.</p>
      {addresses.map((address) => (
        <NewConfirmation key={address} address={address} />
      ))}
      {addresses.length === 0 && deployment().server.features.mail && <MailForm next={target} isRenewal />}
      <a class="button" href={signInHref(target)}>
        Sign in another way
      </a>
      <a class="button" href="#/">
        {player ? `Play on as ${player.name}` : 'Back to the games'}
      </a>
    </div>
  );
}

async function unconfirmedAddresses(): Promise<string[]> {
  if (!session.value || isPlayOnly.value || !deployment().server.features.mail) return [];
  const { items } = await collectPages((cursor) => client.get('/v1/me/channels', { params: { query: { cursor } } }));
  return items.flatMap(({ address, status }) => (address && status === 'pending' ? address : []));
}

function NewConfirmation({ address }: { address: string }): VNode {
  const [isSent, setSent] = useState(false);
  async function send(): Promise<void> {
    await client.post('/v1/me/channels', { body: { type: 'email', address } });
    setSent(true);
  }
  return (
    <>
      <p class={isSent ? 'notice' : 'muted'} role="status">
        {isSent ? `A new link is on its way to ${address}.` : `Your address ${address} is not confirmed yet.`}
      </p>
      <Button class="primary" onPress={send}>
        Get a new link
      </Button>
    </>
  );
}
