const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Whoever can change a provider's keys on their way here can sign in as anyone, so they come over TLS or loopback. */
export function isIssuerUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname));
}
