import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Config } from '../../platform/settings.ts';

// Who can reach a local server, and which flags are safe for that audience.

/** The fields are named after the flags of `turnseal serve`. */
export interface Exposure extends Pick<Config, 'publicUrl'> {
  host: string;
  proxies?: number;
}

/** `host` is a name or an IP address, with or without brackets. Names other than localhost are not looked up. */
export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  return isIP(bare) ? ipaddr.process(bare).range() === 'loopback' : /(^|\.)localhost\.?$/i.test(bare);
}

/** The host name of the public URL, unless that is on loopback. */
export function publicHostOf({ publicUrl }: Pick<Exposure, 'publicUrl'>): string | undefined {
  const hostname = publicUrl && new URL(publicUrl).hostname;
  return hostname && !isLoopback(hostname) ? hostname : undefined;
}

/** Whether another machine may reach the server. */
export function isPublic(exposure: Exposure): boolean {
  return !isLoopback(exposure.host) || Boolean(exposure.proxies) || publicHostOf(exposure) !== undefined;
}

/** Whether a link to the address that the server listens on would work for its players. */
export function isReachedDirectly({ host, proxies }: Exposure): boolean {
  return !proxies && !['', '0.0.0.0', '::'].includes(host);
}

/** Throws for flags that would start a server which is unsafe, or which does not do what they say. */
export function requireSafeFlags(
  flags: Exposure & { smtp?: string; proxyAddresses?: unknown; replyPort?: number },
  { limits, guests, allowLocalWebhooks, webhookUrl, brand, replyDomain }: Config,
): void {
  const { host, publicUrl, proxies, smtp } = flags;
  // The server speaks plain HTTP, and only its own machine can reach a loopback listener.
  const hasProxy = /^https:/i.test(publicUrl ?? '') || (isLoopback(host) && publicHostOf(flags) !== undefined);
  if (hasProxy && proxies === undefined) {
    throw new Error(
      `Give --proxies with this --public-url, which leads through a proxy: usually --proxies 1. Otherwise all players would share the proxy's limits. Count each proxy that adds to X-Forwarded-For.`,
    );
  }
  if (flags.proxyAddresses && !proxies) throw new Error('Give --proxies 1 or more with --proxy-addresses.');
  if (smtp && publicUrl === undefined && !isReachedDirectly(flags)) {
    throw new Error(`Give --public-url with --smtp: a link cannot lead to ${host}.`);
  }
  if (flags.replyPort !== undefined && !replyDomain) throw new Error('Give --reply-domain with --reply-port.');
  if (!isPublic(flags)) return;
  if (replyDomain && !smtp) {
    throw new Error(
      'Give --smtp with --reply-domain: other machines can reach this server, so it sends no mail without that.',
    );
  }
  if (brand?.logo?.startsWith('http:')) {
    throw new Error('Give --brand a logo that starts with https://: browsers and mail programs block any other.');
  }
  if (allowLocalWebhooks && !webhookUrl) {
    throw new Error(
      'Drop --allow-local-webhooks: other machines can reach this server, and any player could make it call its own network.',
    );
  }
  if (limits === false && guests && smtp) {
    throw new Error(
      'Drop --no-rate-limit or --smtp: other machines can reach this server, and anyone could make it mail strangers without end. --limit raises one limit.',
    );
  }
}
