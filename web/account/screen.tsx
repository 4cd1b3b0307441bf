import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { hasCode } from '../app/errors.ts';
import { SLOW_REFRESH_SECONDS } from '../app/live-updates.ts';
import { useList, useLoad } from '../app/loaders.ts';
import { unconfirmedEdits } from '../app/move-edits.ts';
import { navigate, signInHref } from '../app/router.ts';
import { client, isPlayOnly, readAccount, setSession } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Form, Input, Select } from '../ui/form.tsx';
import { Panel, Pending, useTitle } from '../ui/parts.tsx';
import { Devices } from './devices.tsx';
import { DownloadData } from './download.tsx';
import { Handle } from './handle.tsx';
import { Notifications } from './notifications.tsx';
import { OwnLinks } from './own-links.tsx';
import { Identities } from './providers.tsx';
import { localesWith, timeZonesWith } from './regional.ts';
import { Vacation } from './vacation.tsx';

export function AccountScreen(): VNode {
  const account = useLoad('me', readAccount, SLOW_REFRESH_SECONDS);
  // A lockdown removes channels and identities. This counter is the key of their panels, so that they reload.
  const [lockdowns, setLockdowns] = useState(0);
  useTitle('Your account');
  // A banned player cannot read their account, and may still download or delete it.
  if (!account.data)
    return (
      <>
        <Pending {...account} />
        {account.error && <SignOutPanel />}
      </>
    );
  if (isPlayOnly.value) return <PlayOnlyAccount />;
  return (
    <>
      <h1>Your account</h1>
      <OwnLinks />
      <div class="columns">
        <div class="stack">
          <Profile
            key={account.data.name + account.data.timeZone + account.data.locale}
            {...account.data}
            reload={account.reload}
          />
          <Handle {...account.data} reload={account.reload} />
          <Notifications key={lockdowns} />
        </div>
        <div class="stack">
          <Vacation {...account.data.vacation} reload={account.reload} />
          <Identities key={lockdowns} />
          <Devices onLockdown={() => setLockdowns(lockdowns + 1)} />
          <BlockedPlayers />
          <SignOutPanel />
        </div>
      </div>
    </>
  );
}

function PlayOnlyAccount(): VNode {
  return (
    <div class="stack narrow">
      <h1>Your account</h1>
      <OwnLinks />
      <Panel title="This device can only play">
        <p class="muted">
          It was signed in by a link in a mail, and mail gets forwarded. To change your name, notifications or anything
          else, ask for a sign-in link, or use a code from another device.
        </p>
        <a class="button primary" href={signInHref()}>
          Sign in to change your account
        </a>
      </Panel>
      <SignOutPanel />
    </div>
  );
}

function Profile({ name, timeZone, locale, reload }: Schemas['Account'] & { reload(): void }): VNode {
  const zones = timeZonesWith(timeZone).map((id) => [id, id.replaceAll('_', ' ')] as const);
  async function save(field: (name: string) => string): Promise<void> {
    // Send only the fields that were edited here, since another device may have changed the others.
    const changed = (key: string, was: string | null): string | undefined =>
      field(key) === (was ?? '').trim() ? undefined : field(key);
    const body = {
      name: changed('name', name),
      timeZone: changed('timeZone', timeZone),
      locale: changed('locale', locale),
    };
    await client.patch('/v1/me', { body });
    reload();
    toast('Saved.');
  }
  return (
    <Panel title="Profile">
      <Form class="stack" action="Save" onSubmit={save}>
        <Input label="Name" name="name" required defaultValue={name} />
        <Select
          label="Time zone, for mail"
          name="timeZone"
          choices={timeZone ? zones : [['', 'Not set'], ...zones]}
          initial={timeZone ?? ''}
        />
        <Select
          label="Language, for mail and notifications"
          hint="It also sets how they write dates. What this server has not translated comes in English."
          name="locale"
          choices={locale ? localesWith(locale) : [['', 'Not set'], ...localesWith(null)]}
          initial={locale ?? ''}
        />
      </Form>
    </Panel>
  );
}

function BlockedPlayers(): VNode | undefined {
  const blocks = useList('blocks', (cursor) => client.get('/v1/me/blocks', { params: { query: { cursor } } }));
  if (!blocks.data?.items.length) return undefined;
  return (
    <Panel title="Blocked players">
      <ul class="rows">
        {blocks.data.items.map(({ playerId, name }) => (
          <li key={playerId}>
            <bdi class="grow clip">{name ?? 'Former player'}</bdi>
            <Button
              onPress={() =>
                client.delete('/v1/me/blocks/{playerId}', { params: { path: { playerId } } }).then(blocks.reload)
              }
            >
              Unblock
            </Button>
          </li>
        ))}
      </ul>
      {blocks.more && <Button onPress={blocks.more}>Show more</Button>}
    </Panel>
  );
}

/** The server refuses a banned player even this, and the device must still be able to forget their token. */
async function revokeThisSession(): Promise<void> {
  try {
    await client.delete('/v1/me/sessions/{id}', { params: { path: { id: 'current' } } });
  } catch (error) {
    if (!hasCode(error, 'banned')) throw error;
  }
}

function SignOutPanel(): VNode {
  const leave = (action: string, warning: string, request: () => Promise<unknown>) => async () => {
    if (!(await confirm(`${action}?`, warning, action))) return;
    await request();
    unconfirmedEdits.value = [];
    setSession(undefined);
    navigate('#/');
  };
  const signOut = leave(
    'Sign out',
    'To get back in, you will need a confirmed address, a provider that you have added, or another device that is signed in.',
    revokeThisSession,
  );
  const erase = leave(
    'Delete my account',
    'You resign your matches, and your name, chat and ratings are erased for good.',
    () => client.delete('/v1/me'),
  );
  return (
    <Panel title="Leaving">
      <div class="row">
        <Button onPress={signOut}>Sign out</Button>
        {!isPlayOnly.value && <DownloadData />}
        {!isPlayOnly.value && <Button onPress={erase}>Delete my account</Button>}
      </div>
    </Panel>
  );
}
