import type { VNode } from 'preact';
import { createClient, type Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { afterSignInHref, redirect } from '../app/router.ts';
import { client, isPlayOnly, readAccount, session, setSession } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { confirm } from '../ui/dialog.tsx';
import { Form, Input } from '../ui/form.tsx';
import { Panel, useTitle } from '../ui/parts.tsx';
import { MailForm } from './mail-form.tsx';
import { ProviderButtons } from './providers.tsx';

/** Asks before replacing another account, unless `isSwitchConfirmed`. Returns false if the player declines. */
export async function signIn(body: Schemas['CreateSessionRequest'], isSwitchConfirmed = false): Promise<boolean> {
  const next = await client.post('/v1/sessions', { body });
  const current = await currentAccount();
  const isSame = current?.id === next.player.id;
  const keepsSession =
    current &&
    (isSame ? !current.playOnly : !isSwitchConfirmed && !(await confirmSwitch(current.name, next.player.name)));
  // Revoke the token that is not kept. Otherwise its session stays, and may go on pushing to this browser.
  const unusedToken = keepsSession ? next.token : session.value?.token;
  if (!keepsSession) {
    setSession(next);
    toast(`You are signed in as ${next.player.name}.`);
  }
  if (unusedToken) {
    createClient({ baseUrl: location.origin, token: unusedToken })
      .delete('/v1/me/sessions/{id}', { params: { path: { id: 'current' } } })
      .catch(() => undefined);
  }
  return isSame || !keepsSession;
}

export type OpenAccount = Pick<Schemas['Account'], 'id' | 'name' | 'playOnly'>;

/** Undefined if this device is signed out, or the server rejects its token. A ban may be lifted, so that account counts. */
export async function currentAccount(): Promise<OpenAccount | undefined> {
  try {
    return session.value && (await readAccount());
  } catch (error) {
    if (hasCode(error, 'unauthenticated')) return undefined;
    if (hasCode(error, 'banned')) return session.value && { ...session.value.player, playOnly: isPlayOnly.value };
    throw error;
  }
}

/** A guest's token may be their only credential, so ask before replacing it. */
export function confirmSwitch(from: string, to: string): Promise<boolean> {
  const warning = `You are signed in as ${from}. Without a confirmed address or another device, you cannot get that account back.`;
  return confirm('Switch account?', warning, `Sign in as ${to}`);
}

export function SignInScreen(): VNode {
  const { server } = deployment();
  const next = afterSignInHref();
  const isInvited = next.includes('inviteCode=');
  useTitle('Sign in');
  return (
    <div class="stack narrow">
      <h1>Sign in</h1>
      {server.signIn.includes('guest') && (
        <p class="muted">
          New here? Just {isInvited ? <a href={next}>go back to your invitation</a> : <a href="#/">pick a game</a>}.
        </p>
      )}
      <ProviderButtons verb="Sign in with" />
      <Panel title="From another device">
        <p class="muted">Open your account there, and ask for a code.</p>
        <Form
          action="Sign in"
          onSubmit={async (field) => (await signIn({ linkCode: field('code') })) && redirect(next)}
        >
          <Input label="Code" name="code" required autocomplete="one-time-code" autocapitalize="characters" />
        </Form>
      </Panel>
      {server.signIn.includes('emailCode') && (
        <Panel title="By mail">
          <MailForm next={next} />
        </Panel>
      )}
    </div>
  );
}
