import { InvalidArgumentError, Option } from 'commander';
import type { Config } from '../../functions/platform/config.ts';
import { isIssuerUrl } from '../../functions/platform/issuer-url.ts';
import { LIMIT_NAMES } from '../../functions/platform/limits.ts';

export interface AccountFlags {
  guests: boolean;
  oidcIssuer?: string;
  oidcAudience?: string[];
  rateLimit: boolean;
  limit?: Record<string, number>;
  proxies?: number;
}

export const accountOptions = [
  new Option('--oidc-issuer <url>', 'sign players in with the ID tokens of this provider').argParser(issuer),
  new Option('--oidc-audience <id...>', 'the client ids that those tokens may be made out to'),
  new Option('--no-guests', 'allow no account that the provider has not signed in'),
  new Option('--no-rate-limit', 'lift every limit for each address and player, for load tests'),
  new Option('--limit <name=n>', 'change one of those limits; may be repeated').argParser(limit).conflicts('rateLimit'),
  new Option('--proxies <n>', "read the caller's address from X-Forwarded-For, behind n proxies").argParser(proxies),
];

export function accountConfig(flags: AccountFlags): Pick<Config, 'guests' | 'oidc' | 'limits'> {
  const { guests, oidcIssuer: issuer, oidcAudience: audience } = flags;
  if (!issuer !== !audience) throw new Error('Give --oidc-issuer and --oidc-audience together.');
  if (audience?.includes('')) throw new Error('--oidc-audience: Expected a client id, not empty text.');
  if (!guests && !issuer) throw new Error('Give --oidc-issuer with --no-guests, or nobody could make an account.');
  const oidc = issuer && audience ? { issuer, audience } : undefined;
  return { guests, oidc, limits: flags.limit ?? flags.rateLimit };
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
