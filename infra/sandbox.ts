import { Socket as UdpSocket } from 'node:dgram';
import { Session } from 'node:inspector';
import { Socket } from 'node:net';
import type { Game } from '../core/engine/game.ts';
import { isFileRead } from '../functions/packaging/file-reads.ts';
import { rehearse } from './rehearsal.ts';

// bundle-check.ts runs this script in a process that may read only the bundles. It loads one, and rehearses its games.

export interface Failure {
  message: string;
  isFileRead: boolean;
}

export interface Rehearsal {
  id: string;
  rulesVersion: number;
  /** Absent if the rules threw. */
  record?: string;
  failure?: Failure;
}

export type SandboxReport = { failure: Failure } | { rehearsals: Rehearsal[] };

function refuseNetwork(): never {
  throw new Error('It uses the network, which rules must not. Import the data in its place.');
}

function failureOf(error: unknown): Failure {
  const { code, resource, message = String(error), cause } = Object(error);
  // `fetch` gives its reason as the cause.
  const full = cause instanceof Error ? `${message}. ${cause.message}` : message;
  return {
    message: code === 'ERR_ACCESS_DENIED' ? `It uses ${resource || 'a file or a program'} of this machine` : full,
    isFileRead: isFileRead(error),
  };
}

function rehearsalOf(game: Game): Rehearsal {
  const { id, rulesVersion } = game;
  try {
    return { id, rulesVersion, record: rehearse(game) };
  } catch (error) {
    return { id, rulesVersion, failure: failureOf(error) };
  }
}

async function examine(bundle: string): Promise<SandboxReport> {
  try {
    const { ownGames }: { ownGames: Game[] } = await import(bundle);
    return { rehearsals: ownGames.map(rehearsalOf) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

// Node's permissions cover the network only from version 25.
Socket.prototype.connect = refuseNetwork;
UdpSocket.prototype.bind = refuseNetwork;
// They also forbid the inspector, to which platform/bounded.ts connects as it loads. A rehearsal does not use it.
Session.prototype.connect = (): void => {};

// A game may have left a timer running.
process.send?.(await examine(process.argv[2] ?? ''), () => process.exit());
