import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { messageOf } from '../../platform/log.ts';

/** Returns the server's URL. `flag` is the one that gave the port. */
export async function listen(server: Server, host: string, port: number, flag = '--port'): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const inUse = Reflect.get(Object(error), 'code') === 'EADDRINUSE';
    if (inUse) throw new Error(`Port ${port} is in use. Stop what listens there, or choose another ${flag}.`);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
