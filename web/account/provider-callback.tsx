import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { handleError, hasCode } from '../app/errors.ts';
import { afterSignInHref, redirect, signInHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { goToProvider, type SignInState, takeSignInState } from '../oidc/sign-in-state.ts';
import { Button } from '../ui/button.tsx';
import { askForMissingName } from './name.tsx';
import { setRegionalDefaults } from './regional.ts';
import { currentAccount, type OpenAccount, SignInScreen, signIn } from './sign-in.tsx';

type Flow = SignInState & { idToken: string };

/** The last step of an OIDC sign-in. If an account is open, it asks what the identity is for. */
export function ProviderCallback(): VNode {
  const [{ question, failure }, setStep] = useState<{ question?: [Flow, OpenAccount]; failure?: string }>({});
  function run(step: () => Promise<void>): void {
    setStep({});
    step().catch((error: unknown) => setStep({ failure: handleError(error) }));
  }
  async function start({ idToken, ...flow }: SignInState): Promise<void> {
    if (!idToken) throw new Error(flow.failure);
    const account = await currentAccount();
    if (account) setStep({ question: [{ ...flow, idToken }, account] });
    else await signInWith({ ...flow, idToken });
  }
  useEffect(() => {
    const flow = takeSignInState();
    if (!flow) return redirect(afterSignInHref());
    // With the destination in the URL, it outlasts a failure or a reload.
    redirect(signInHref(flow.returnTo, '/provider'));
    run(() => start(flow));
  }, []);

  if (question) return <AttachOrSignIn flow={question[0]} account={question[1]} run={run} />;
  if (!failure) return <p class="muted">Signing you in…</p>;
  return (
    <>
      <p class="notice narrow" role="alert">
        {failure}
      </p>
      <SignInScreen />
    </>
  );
}

interface QuestionProps {
  flow: Flow;
  account: OpenAccount;
  run(step: () => Promise<void>): void;
}

function AttachOrSignIn({ flow, account, run }: QuestionProps): VNode {
  const provider = flow.provider.name;
  const name = <bdi>{account.name}</bdi>;
  return (
    <div class="panel narrow">
      <h1>{account.playOnly ? `Sign in with ${provider}?` : `Add ${provider} to this account?`}</h1>
      <p>This device is signed in as {name}.</p>
      {!account.playOnly && (
        <>
          <p class="muted">If that is you, add it, and {provider} will sign you in to this account on any device.</p>
          <Button class="primary" onPress={() => run(() => attach(flow))}>
            Add it to this account
          </Button>
        </>
      )}
      <p class="muted">
        Signing in opens the account that {provider} has here, or a new one. To get back to {name}, you may then need a
        confirmed address or another device.
      </p>
      <Button onPress={() => run(() => signInWith(flow, true))}>Sign in with {provider}</Button>
      <Button onPress={() => redirect(flow.returnTo)}>Cancel</Button>
    </div>
  );
}

async function attach(flow: Flow): Promise<void> {
  try {
    await client.post('/v1/me/identities', { body: { idToken: flow.idToken } });
  } catch (error) {
    if (!hasCode(error, 'identity-taken')) throw error;
    toast(handleError(error));
    return signInWith(flow);
  }
  toast(`${flow.provider.name} now signs you in to this account.`);
  redirect(flow.returnTo);
}

async function signInWith({ idToken, ...flow }: Flow, isSwitchConfirmed = false): Promise<void> {
  try {
    if (await signIn({ idToken }, isSwitchConfirmed)) setRegionalDefaults();
  } catch (error) {
    if (!hasCode(error, 'stale-sign-in') || flow.isFresh) throw error;
    return goToProvider({ ...flow, isFresh: true });
  }
  await askForMissingName();
  redirect(flow.returnTo);
}
