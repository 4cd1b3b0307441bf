import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** All of IPv6 that has been given out for the internet. The rest includes forms that wrap an IPv4 address. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

export function isPublicIp(ip: string): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const parsed = ipaddr.parse(ip);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST));
}

/** What the text of a URL shows. A name is judged when it is called, by the addresses that it has then. */
export function whyUnsafe({ protocol, hostname }: URL): string | undefined {
  // `URL` has already turned the likes of 0x7f.1 into their usual form.
  const host = hostname.replace(/^\[|\]$/g, '');
  if (protocol !== 'https:') return 'Expected a URL that starts with https://';
  return isIP(host) && !isPublicIp(host) ? 'Expected a public address' : undefined;
}

/** Why a webhook with this URL would never be called. It looks nothing up. */
export function whyUncallable(text: string, allowLocal: boolean): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return 'Expected a URL that starts with https://';
  if (allowLocal) return undefined;
  const url = new URL(text);
  const fault = whyUnsafe(url) ?? (/(^|\.)localhost\.?$/.test(url.hostname) ? 'Expected a public address' : undefined);
  return fault && `${fault}, unless the server allows local webhooks`;
}
