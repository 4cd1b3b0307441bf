import type { VNode } from 'preact';
import { deployment } from '../app/deployment.ts';
import { formatList } from '../app/format.ts';
import { useList } from '../app/loaders.ts';
import { afterSignInHref, route } from '../app/router.ts';
import { client } from '../app/session.ts';
import { type SignInState, saveSignInState } from '../oidc/sign-in-state.ts';
import { Button } from '../ui/button.tsx';
import { Panel, Pending } from '../ui/parts.tsx';

/** A button for each OIDC provider that has a web client id. `except` lists issuers to leave out. */
export function ProviderButtons({ verb, except = [] }: { verb: string; except?: (string | null)[] }): VNode[] {
  const { providers } = deployment().server;
  return providers.flatMap(({ issuer, name, webClientId: clientId }) => {
    if (!clientId || except.includes(issuer)) return [];
    function startSignIn(provider: SignInState['provider']): void {
      const isOnSignIn = ['/sign-in', '/provider'].includes(route.value.path);
      saveSignInState({ provider, returnTo: isOnSignIn ? afterSignInHref() : location.hash || '#/' });
      location.assign('/oidc/');
    }
    return (
      <Button key={issuer + clientId} onPress={() => startSignIn({ issuer, name, clientId })}>
        {verb} {name}
      </Button>
    );
  });
}

/** The account page's panel of OIDC providers: those linked to this account, and buttons to link the rest. */
export function Identities(): VNode | undefined {
  const { providers } = deployment().server;
  const identities = useList('identities', (cursor) =>
    client.get('/v1/me/identities', { params: { query: { cursor } } }),
  );
  if (!providers.some(({ webClientId }) => webClientId)) return undefined;
  const issuers = identities.data?.items.map(({ issuer }) => issuer);
  const names = providers.filter(({ issuer }) => issuers?.includes(issuer)).map(({ name }) => name);
  return (
    <Panel title="Signing in">
      {!issuers && <Pending {...identities} />}
      {issuers && (
        <>
          <p class="muted">
            {names.length > 0
              ? `You can sign in with ${formatList(names)}.`
              : 'Add a way to get back to this account, with its matches and ratings.'}
          </p>
          <div class="row">
            <ProviderButtons verb="Add" except={issuers} />
          </div>
        </>
      )}
    </Panel>
  );
}
