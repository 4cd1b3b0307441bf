import { InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { listErrors, parseStrictly } from '../../core/engine/parse.ts';
import type { Config } from '../../functions/platform/config.ts';
import { providerSchema } from '../../functions/platform/config.ts';
import { isIssuerUrl } from '../../functions/platform/issuer-url.ts';
import { LIMIT_NAMES } from '../../functions/platform/limits.ts';
import { isUsableServiceKey, MIN_SERVICE_KEY_LENGTH, serviceKeysIn } from '../../functions/platform/service-keys.ts';
import type { Host } from '../../functions/platform/services.ts';
import { jsonArgument } from '../arguments.ts';

export interface AccountFlags {
  guests: boolean;
  playOnlyLinks?: true;
  oidcIssuer?: string;
  oidcAudience?: string[];
  oidc?: z.infer<typeof providerSchema>[];
  serviceKey?: string;
  rateLimit: boolean;
  limit?: Record<string, number>;
  proxies?: number;
}

export const accountOptions = [
  new Option('--oidc-issuer <url>', 'sign players in with the ID tokens of this provider').argParser(issuer),
  new Option('--oidc-audience <id...>', 'the client ids that those tokens may be made out to'),
  new Option(
    '--oidc <json>',
    'a provider, {issuer, audience, jwksUrl?, webClientId?, name?}, or a list; may be repeated',
  ).argParser(providers),
  new Option('--service-key <key>', 'turn on /v1/service for your backend; may be repeated, to rotate')
    .env('TURNSEAL_SERVICE_KEY')
    .argParser((key, earlier = '') => `${earlier} ${key}`),
  new Option('--no-guests', 'allow no account that a provider or your backend has not signed in'),
  new Option('--play-only-links', 'let a link in a mail about a match play, and not change its account'),
  new Option('--no-rate-limit', 'lift every limit for each address and player, for load tests'),
  new Option('--limit <name=n>', 'change one of those limits; may be repeated').argParser(limit).conflicts('rateLimit'),
  new Option('--proxies <n>', "read the caller's address from X-Forwarded-For, behind n proxies").argParser(proxies),
];

export function accountConfig(flags: AccountFlags): Partial<Config> {
  const { guests, oidcIssuer: issuer, oidcAudience: audience } = flags;
  if (!issuer !== !audience) throw new Error('Give --oidc-issuer and --oidc-audience together.');
  if (audience?.includes('')) throw new Error('--oidc-audience: Expected a client id, not empty text.');
  const all = [...(issuer && audience ? [{ issuer, audience }] : []), ...(flags.oidc ?? [])];
  if (!guests && all.length === 0 && !serviceKeysOf(flags)) {
    throw new Error(
      'Give --oidc-issuer with --no-guests, or --oidc or --service-key. Otherwise nobody could make an account.',
    );
  }
  return {
    guests,
    playOnlyLinks: flags.playOnlyLinks,
    oidc: all.length > 1 ? all : all[0],
    limits: flags.limit ?? flags.rateLimit,
  };
}

/** It is checked here, since the parser of flags would print a key that it refuses. */
export function serviceKeysOf({ serviceKey = '' }: AccountFlags): Host['serviceKeys'] {
  const keys = serviceKeysIn(serviceKey);
  if (!keys.every(isUsableServiceKey)) {
    throw new Error(
      `--service-key: Expected ${MIN_SERVICE_KEY_LENGTH} ASCII characters or more, with no space or comma. \`openssl rand -hex 32\` makes one.`,
    );
  }
  return keys.length > 0 ? async () => serviceKey : undefined;
}

function providers(text: string, earlier: AccountFlags['oidc'] = []): AccountFlags['oidc'] {
  const { value, errors } = parseStrictly(z.array(providerSchema), [jsonArgument(text)].flat());
  if (errors) throw new InvalidArgumentError(listErrors(errors));
  return [...earlier, ...value];
}

function issuer(text: string): string {
  if (isIssuerUrl(text)) return text;
  throw new InvalidArgumentError('Expected a URL that starts with https://, or with http:// on this machine.');
}

function limit(text: string, earlier?: Record<string, number>): Record<string, number> {
  const [, given, most] = /^(\w+)=([1-9]\d{0,14})$/.exec(text) ?? [];
  const name = LIMIT_NAMES.find((known) => known === given);
  if (name) return { ...earlier, [name]: Number(most) };
  throw new InvalidArgumentError(`Expected NAME=N, with N from 1 and NAME one of ${LIMIT_NAMES.join(', ')}.`);
}

function proxies(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 9.');
}
