import type { VNode } from 'preact';
import { deployment } from '../app/deployment.ts';
import { localLocale, localTimeZone } from '../app/format.ts';
import { signInHref } from '../app/router.ts';
import { client, session, setSession } from '../app/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Input } from '../ui/form.tsx';
import { postponedInvitation } from './invitation.tsx';
import { askForMissingName } from './name.tsx';
import { ProviderButtons } from './providers.tsx';
import { setRegionalDefaults } from './regional.ts';
import { signIn } from './sign-in.tsx';

/**
 * Runs an action that needs an account, first asking a newcomer, or a player who has none, for a name. `beforeSignUp`
 * may throw, so that no account is made for an action that can no longer succeed.
 */
export async function withAccount(action: () => Promise<unknown>, beforeSignUp?: () => Promise<void>): Promise<void> {
  const isReady = session.value
    ? askForMissingName()
    : openDialog('Welcome', (done) => <Welcome done={done} beforeSignUp={beforeSignUp} />);
  if (await isReady) await action();
}

function Welcome({ done, beforeSignUp }: { done(): void; beforeSignUp?(): Promise<void> }): VNode {
  const { server } = deployment();
  const invitation = postponedInvitation();
  async function signUp(name: string): Promise<void> {
    await beforeSignUp?.();
    if (invitation)
      await signIn({ emailCode: invitation.emailCode, name, timeZone: localTimeZone(), locale: localLocale() });
    else {
      setSession(await client.signUp(name));
      setRegionalDefaults();
    }
    done();
  }
  if (!server.signIn.includes('guest')) {
    return (
      <>
        <p>
          This server has no guest accounts, so <a href={signInHref()}>sign in</a> to play.
        </p>
        <ProviderButtons verb="Sign in with" />
      </>
    );
  }
  return (
    <>
      <Form action="Continue" onSubmit={(field) => signUp(field('name'))}>
        <Input label="Your name" name="name" required autocomplete="nickname" defaultValue={invitation?.preview.name} />
      </Form>
      <ProviderButtons verb="Sign in with" />
      <small>
        {invitation ? `Your turns will be mailed to ${invitation.preview.address}.` : 'A name is all you need.'} Played
        before? <a href={signInHref()}>Sign in</a>.
      </small>
    </>
  );
}
