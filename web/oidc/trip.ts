/** A visit to a sign-in provider. It waits in the tab's storage while the browser is away. */
export interface Trip {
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

export function saveTrip(trip: Trip): void {
  sessionStorage.setItem(KEY, JSON.stringify(trip));
}

/** Each step takes it, so that none can be run twice. */
export function takeTrip(): Trip | undefined {
  const trip = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  sessionStorage.removeItem(KEY);
  return trip ?? undefined;
}
