import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

interface Incoming {
  headers: IncomingHttpHeaders;
  socket: { remoteAddress?: string };
}

/**
 * The caller's IP. Each proxy appends the IP that it was called from to X-Forwarded-For, so only the last `proxies`
 * entries can be trusted: a caller can forge the earlier entries.
 */
export function callerIp({ headers, socket }: Incoming, proxies = 0): string | undefined {
  if (proxies === 0) return socket.remoteAddress;
  const entry = `${headers['x-forwarded-for']}`.split(',').at(-proxies)?.trim() ?? '';
  // Some proxies add the port.
  const forwarded = isIP(entry) ? entry : entry.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(forwarded) ? forwarded : socket.remoteAddress;
}
