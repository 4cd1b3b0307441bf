import type { Socket } from 'node:net';
import { type Clock, MINUTE } from '../../platform/clock.ts';
import { networkOf } from '../../platform/network.ts';

/** Each connection may hold one whole reply in memory. */
export const MAX_CONNECTIONS = 200;

/** As many as Postfix opens to one destination, so that a relay in front is not turned away. */
export const MAX_CONNECTIONS_PER_ADDRESS = 20;

/** A peer that sends a byte now and then is never idle, so a connection's whole life is limited too. */
export const LONGEST_CONNECTION = 5 * MINUTE;

/** Limits how many connections the SMTP listener has, and for how long. A mail server tries again after a 421. */
export class SmtpConnections {
  readonly #networks = new Map<Socket, string>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Returns false if it has hung up instead. */
  admit(socket: Socket): boolean {
    // A failed connection is its peer's to retry.
    socket.on('error', () => {});
    const network = networkOf(socket.remoteAddress);
    const fromThere = [...this.#networks.values()].filter((other) => other === network).length;
    if (this.#networks.size >= MAX_CONNECTIONS || fromThere >= MAX_CONNECTIONS_PER_ADDRESS) {
      hangUp(socket, 'Too many connections');
      return false;
    }
    this.#networks.set(socket, network);
    void this.#watch(socket);
    return true;
  }

  closeAll(): void {
    for (const socket of this.#networks.keys()) hangUp(socket, 'The server is stopping');
  }

  async #watch(socket: Socket): Promise<void> {
    const closing = new AbortController();
    socket.once('close', () => closing.abort());
    await this.#clock.sleep(LONGEST_CONNECTION, closing.signal);
    hangUp(socket, 'This connection has lasted too long');
    this.#networks.delete(socket);
  }
}

/** It does not wait for the peer, which might never read or close. */
function hangUp(socket: Socket, reason: string): void {
  if (socket.writable) socket.write(`421 ${reason}. Try again later\r\n`);
  socket.destroy();
}
