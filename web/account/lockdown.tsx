import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { formatDateTime, formatList, pluralize } from '../app/format.ts';
import { client } from '../app/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Checkbox, Form } from '../ui/form.tsx';
import { channelLabel } from './notifications.tsx';
import { providerOf } from './providers.tsx';

type Lockdown = Schemas['Lockdown'];

/** Shows what a lockdown would end, and carries it out if the player agrees. Resolves to whether they did. */
export async function offerLockdown(): Promise<boolean> {
  const plan = await client.get('/v1/me/lockdown');
  return openDialog('Lock out a lost device?', (done) => <Plan plan={plan} done={done} />);
}

function Plan({ plan, done }: { plan: Lockdown; done(): void }): VNode {
  const choices = keepableIn(plan);
  async function lockDown(field: (name: string) => string): Promise<void> {
    const keep = choices.map(({ id }) => id).filter(field);
    const removed = keepableIn(await client.post('/v1/me/lockdown', { body: { keep } })).map(({ label }) => label);
    done();
    await openDialog('It is locked out', () => (
      <p>Only this device is signed in now.{removed.length > 0 && ` Removed: ${formatList(removed)}.`}</p>
    ));
  }
  return (
    <Form class="stack" action="Lock it out" onSubmit={lockDown}>
      <p>
        This signs out {pluralize(plan.sessions, 'other device')}, stops their notifications, and voids every code and
        mailed link. This device stays signed in for good.
      </p>
      {choices.length > 0 && (
        <p>These are removed too, since the lost device may have added them. Keep any that only you can use.</p>
      )}
      {choices.map(({ id, label, addedAt }) => (
        <Checkbox
          key={id}
          name={id}
          label={`Keep ${label}`}
          hint={addedAt ? `(added on ${formatDateTime(addedAt)})` : undefined}
        />
      ))}
    </Form>
  );
}

/** Another device's notifications end with its session, so they cannot be kept. */
function keepableIn({ channels, identities }: Lockdown): { id: string; label: string; addedAt: string | null }[] {
  return [
    ...channels
      .filter(({ type }) => type === 'email' || type === 'webhook')
      .map((channel) => ({ id: channel.id, label: channelLabel(channel), addedAt: channel.createdAt })),
    ...identities.map((identity) => ({ ...identity, label: `the sign-in with ${providerOf(identity)}` })),
  ];
}
