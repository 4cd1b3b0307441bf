import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { z } from 'zod';
import { MINUTE, SECOND } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { isIssuerUrl } from '../platform/issuer-url.ts';
import { Problem } from '../platform/problem.ts';
import { badIdToken, providerUnavailable } from './oidc-problems.ts';

type Provider = NonNullable<Config['oidc']>;

const FETCH_TIMEOUT = 2 * SECOND;
const CLOCK_SKEW_SECONDS = 5;

/** How long a key that the provider has withdrawn may still be trusted. */
const KEY_LIFE = 10 * MINUTE;

const keySets = new WeakMap<Provider, JWTVerifyGetKey>();

/** The claims of a token that the provider signed, for this audience, and that is still in date. */
export async function verifyIdToken(
  provider: Provider,
  idToken: string,
  now: number,
): Promise<{ sub: string; [claim: string]: unknown }> {
  const { payload } = await jwtVerify(idToken.trim(), keyOf(provider), {
    ...provider,
    requiredClaims: ['exp'],
    currentDate: new Date(now),
    clockTolerance: CLOCK_SKEW_SECONDS,
  }).catch((error: unknown) => {
    throw error instanceof Problem ? error : badIdToken(`${faultOf(error)} ${badIdToken.detail}`);
  });
  const { sub } = payload;
  if (typeof sub !== 'string' || sub === '') throw badIdToken(`The token names nobody in "sub". ${badIdToken.detail}`);
  return { ...payload, sub };
}

function keyOf(provider: Provider): JWTVerifyGetKey {
  return async (header, token) => {
    try {
      const keys = keySets.get(provider) ?? (await discoverKeys(provider.issuer));
      keySets.set(provider, keys);
      return await keys(header, token);
    } catch (error) {
      const tokenFaults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
      throw tokenFaults.some((fault) => error instanceof fault)
        ? error
        : providerUnavailable(undefined, { cause: error });
    }
  };
}

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_TIMEOUT), redirect: 'error' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const { jwks_uri } = z
    .object({ issuer: z.literal(issuer), jwks_uri: z.string().refine(isIssuerUrl, 'Expected an https:// URL') })
    .parse(await response.json());
  // With no cooldown, a new key works at once. The limit on sign-in attempts bounds the fetches that this allows.
  return createRemoteJWKSet(new URL(jwks_uri), {
    timeoutDuration: FETCH_TIMEOUT,
    cacheMaxAge: KEY_LIFE,
    cooldownDuration: 0,
  });
}

function faultOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'The token has expired.';
  if (error instanceof errors.JWTClaimValidationFailed)
    return `The token's "${error.claim}" claim is wrong or missing.`;
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return 'This is not a signed JWT.';
  return "The token is not signed with one of the provider's keys.";
}
