import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** The IPv6 range allocated to the public internet. Other ranges include forms that embed an IPv4 address. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

export function isPublicIp(ip: string): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const parsed = ipaddr.parse(ip);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST));
}

/** Checks only the text of a URL. A host name's addresses are checked later, at the time of each call. */
export function whyUnsafe({ protocol, hostname }: URL): string | undefined {
  // `URL` has already turned the likes of 0x7f.1 into their usual form.
  const host = hostname.replace(/^\[|\]$/g, '');
  if (protocol !== 'https:') return 'Expected a URL that starts with https://';
  return isIP(host) && !isPublicIp(host) ? 'Expected a public address' : undefined;
}

/** Why a webhook with this URL would never be called, or undefined if it is acceptable. Makes no DNS lookup. */
export function whyUncallable(text: string, allowLocal: boolean): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return 'Expected a URL that starts with https://';
  if (allowLocal) return undefined;
  const url = new URL(text);
  const fault = whyUnsafe(url) ?? (/(^|\.)localhost\.?$/.test(url.hostname) ? 'Expected a public address' : undefined);
  return fault && `${fault}, unless the server allows local webhooks`;
}
