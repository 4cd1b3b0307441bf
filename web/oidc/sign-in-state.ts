/** A visit to a sign-in provider. It waits in the tab's storage while the browser is away. */
export interface SignInState {
  provider: { issuer: string; name: string; clientId: string };
  /** Where in the app to go on. */
  returnTo: string;
  /** Set as the browser leaves for the provider. */
  secrets?: { state: string; nonce: string; verifier: string };
  /** One of these is set once it is back. */
  idToken?: string;
  failure?: string;
}

const KEY = 'turnseal.trip';

export function saveSignInState(flow: SignInState): void {
  sessionStorage.setItem(KEY, JSON.stringify(flow));
}

/** Each step takes it, so that none can be run twice. */
export function takeSignInState(): SignInState | undefined {
  const flow = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  sessionStorage.removeItem(KEY);
  return flow ?? undefined;
}
