const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Requires TLS or loopback, because an attacker who alters a provider's keys in transit can sign in as anyone. */
export function isIssuerUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname));
}
