import * as oauth from 'oauth4webapi';
import { saveTrip, type Trip, takeTrip } from './trip.ts';

// The authorization code flow with PKCE. It is a page of its own, since the app may connect to no other origin.

const HERE = `${location.origin}/oidc/`;

/** Returns where to go next. */
async function proceed({ secrets, ...trip }: Trip): Promise<string> {
  const issuer = new URL(trip.provider.issuer);
  // The server takes a plain HTTP issuer only on loopback.
  const http = { [oauth.allowInsecureRequests]: issuer.protocol === 'http:' };
  const server = await oauth.processDiscoveryResponse(issuer, await oauth.discoveryRequest(issuer, http));
  const client = { client_id: trip.provider.clientId };
  if (!secrets) return leaveFor(server, trip);

  const answer = oauth.validateAuthResponse(server, client, new URL(location.href), secrets.state);
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    answer,
    HERE,
    secrets.verifier,
    http,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, {
    expectedNonce: secrets.nonce,
    requireIdToken: true,
  });
  saveTrip({ ...trip, idToken: tokens.id_token });
  return '/#/provider';
}

async function leaveFor(server: oauth.AuthorizationServer, trip: Trip): Promise<string> {
  const secrets = {
    state: oauth.generateRandomState(),
    nonce: oauth.generateRandomNonce(),
    verifier: oauth.generateRandomCodeVerifier(),
  };
  const url = new URL(server.authorization_endpoint ?? '');
  oauth.checkProtocol(url, !trip.provider.issuer.startsWith('http:'));
  const request = {
    client_id: trip.provider.clientId,
    redirect_uri: HERE,
    response_type: 'code',
    scope: 'openid profile',
    state: secrets.state,
    nonce: secrets.nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(secrets.verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(request)) url.searchParams.set(name, value);
  saveTrip({ ...trip, secrets });
  return url.href;
}

function giveUp({ provider, returnTo }: Trip, error: unknown): string {
  const isDenied = error instanceof oauth.AuthorizationResponseError && error.error === 'access_denied';
  console.warn(error);
  saveTrip({
    provider,
    returnTo,
    failure: isDenied
      ? `The sign-in with ${provider.name} was cancelled.`
      : `The sign-in with ${provider.name} failed. Try again.`,
  });
  return '/#/provider';
}

const trip = takeTrip();
location.replace(trip ? await proceed(trip).catch((error: unknown) => giveUp(trip, error)) : '/#/sign-in');
