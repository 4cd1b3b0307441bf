import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { useList, useLoad } from '../app/loading.ts';
import { go } from '../app/router.ts';
import { client, session, setSession } from '../app/session.ts';
import { useStore } from '../app/store.ts';
import { toast } from '../app/toast.ts';
import { count, localTimeZone, moment } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Field, Form, Select } from '../ui/form.tsx';
import { Panel, Pending, useTitle } from '../ui/parts.tsx';
import { Notifications } from './notifications.tsx';
import { Identities } from './providers.tsx';
import { SignInScreen } from './sign-in.tsx';
import { Vacation } from './vacation.tsx';

export function AccountScreen(): VNode {
  const player = useStore(session)?.player;
  return player ? <Account key={player.id} /> : <SignInScreen />;
}

function Account(): VNode {
  const account = useLoad('me', () => client.get('/v1/me'));
  useTitle('Your account');
  // A banned player cannot read their account, and may still delete it.
  if (!account.data)
    return (
      <>
        <Pending {...account} />
        {account.error && <Leaving />}
      </>
    );
  return (
    <>
      <h1>Your account</h1>
      <div class="columns">
        <div class="stack">
          <Profile {...account.data} />
          <Vacation {...account.data.vacation} reload={account.reload} />
          <Notifications />
        </div>
        <div class="stack">
          <Identities />
          <Devices />
          <Blocks />
          <Leaving />
        </div>
      </div>
    </>
  );
}

function Profile({ name, timeZone }: Schemas['Account']): VNode {
  const zone = timeZone ?? localTimeZone();
  const zones = [...new Set([zone, ...Intl.supportedValuesOf('timeZone')])].sort();
  async function save(field: (name: string) => string): Promise<void> {
    const saved = await client.patch('/v1/me', { body: { name: field('name'), timeZone: field('timeZone') } });
    if (session.value) setSession({ ...session.value, player: { id: saved.id, name: saved.name } });
    toast('Saved.');
  }
  return (
    <Panel title="Profile">
      <Form action="Save" onSubmit={save}>
        <Field label="Name">
          <input name="name" required defaultValue={name} />
        </Field>
        <Select
          label="Time zone, for mail"
          name="timeZone"
          choices={zones.map((id) => [id, id.replaceAll('_', ' ')])}
          initial={zone}
        />
      </Form>
    </Panel>
  );
}

function Devices(): VNode {
  const sessions = useList('sessions', (cursor) => client.get('/v1/me/sessions', { params: { query: { cursor } } }));
  const [link, setLink] = useState<Schemas['LinkCode']>();
  const others = sessions.data?.items.filter(({ current }) => !current).length ?? 0;
  return (
    <Panel title="Other devices">
      <p class="muted">A code signs you in on another phone or computer, once.</p>
      {link && (
        <p class="notice" role="status">
          <output class="code">{link.code}</output> <small>Good until {moment(link.expiresAt)}</small>
        </p>
      )}
      <div class="row">
        <Button onPress={async () => setLink(await client.post('/v1/me/link-codes'))}>Get a code</Button>
        {others > 0 && (
          <Button onPress={() => client.delete('/v1/me/sessions').then(sessions.reload)}>
            Sign out {count(others, 'other device')}
          </Button>
        )}
      </div>
    </Panel>
  );
}

function Blocks(): VNode | undefined {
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

function Leaving(): VNode {
  const leave = (action: string, warning: string, request: () => Promise<unknown>) => async () => {
    if (!(await confirm(`${action}?`, warning, action))) return;
    await request();
    setSession(undefined);
    go('#/');
  };
  const signOut = leave(
    'Sign out',
    'To get back in, you will need a confirmed address or another device that is signed in.',
    () => client.delete('/v1/me/sessions/{id}', { params: { path: { id: 'current' } } }),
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
        <Button onPress={erase}>Delete my account</Button>
      </div>
    </Panel>
  );
}
