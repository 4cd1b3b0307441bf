import ipaddr from 'ipaddr.js';

/** The caller's identity for rate limits. An IPv6 subscriber owns a whole /64, so a /64 counts as one caller. */
export function networkOf(ip = 'unknown'): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  // A socket that listens on both families shows IPv4 callers in IPv6 form, which this undoes.
  const parsed = ipaddr.process(ip);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${parsed.toNormalizedString().split(':', 4).join(':')}::/64`;
}
