import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { formatDateTime } from '../app/format.ts';
import { useList } from '../app/loaders.ts';
import { afterSignInHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { goToProvider, type SignInState } from '../oidc/sign-in-state.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Panel, Pending } from '../ui/parts.tsx';

/** A button for each OIDC provider that has a web client id. `except` lists issuers to leave out. */
export function ProviderButtons({ verb, except = [] }: { verb: string; except?: (string | null)[] }): VNode[] {
  const { providers } = deployment().server;
  return providers.flatMap(({ issuer, name, webClientId: clientId }) => {
    if (!clientId || except.includes(issuer)) return [];
    function startSignIn(provider: SignInState['provider']): void {
      goToProvider({ provider, returnTo: afterSignInHref() });
    }
    return (
      <Button key={issuer + clientId} onPress={() => startSignIn({ issuer, name, clientId })}>
        {verb} {name}
      </Button>
    );
  });
}

type Identity = Schemas['Identity'];

/** The issuer of the identity that the operator's backend gave the account. It cannot be removed. */
const BACKEND = 'service';

export function providerOf({ issuer }: Identity): string {
  const provider = deployment().server.providers.find((provider) => provider.issuer === issuer);
  return provider?.name ?? (issuer === BACKEND ? "the operator's app" : (issuer ?? 'a provider'));
}

/** The account page's panel of identities: those that sign in to this account, and buttons to add more. */
export function Identities(): VNode | undefined {
  const { providers, signIn } = deployment().server;
  const identities = useList('identities', (cursor) =>
    client.get('/v1/me/identities', { params: { query: { cursor } } }),
  );
  const all = identities.data?.items;
  if (!all?.length && !providers.some(({ webClientId }) => webClientId)) return undefined;
  const isLast = all?.length === 1;
  const mayRemove = ({ issuer }: Identity): boolean => issuer !== BACKEND && (!isLast || signIn.includes('guest'));

  async function remove(identity: Identity): Promise<void> {
    const provider = providerOf(identity);
    const left = isLast ? ' This device stays signed in, but if you lose it you will need a confirmed address.' : '';
    const warning = `It will no longer open this account, and the other devices that it signed in are signed out.${left}`;
    if (!(await confirm(`Remove the sign-in with ${provider}?`, warning, 'Remove it'))) return;
    await client.delete('/v1/me/identities/{id}', { params: { path: { id: identity.id } } });
    identities.reload();
  }

  return (
    <Panel title="Signing in">
      {!all && <Pending {...identities} />}
      {all?.length === 0 && <p class="muted">Add a way to get back to this account, with its matches and ratings.</p>}
      <ul class="rows">
        {all?.map((identity) => (
          <li key={identity.id}>
            <div class="grow">
              <p>You can sign in with {providerOf(identity)}.</p>
              {identity.addedAt && <small>Added on {formatDateTime(identity.addedAt)}</small>}
            </div>
            {mayRemove(identity) && (
              <Button label={`Remove ${providerOf(identity)}`} onPress={() => remove(identity)}>
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      {identities.more && <Button onPress={identities.more}>Show more</Button>}
      {all && (
        <div class="row">
          <ProviderButtons verb="Add" except={all.map(({ issuer }) => issuer)} />
        </div>
      )}
    </Panel>
  );
}
