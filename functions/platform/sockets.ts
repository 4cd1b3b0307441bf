import type { Clock } from './clock.ts';
import { HOUR, MINUTE, SECOND } from './clock.ts';

// The port to live clients. API Gateway is behind it on AWS, and `ws` in a local server.

/** The first two are API Gateway's own, and a local server keeps them too. docs/live.md explains each. */
export const SOCKET_LIMITS = {
  socketSeconds: (2 * HOUR) / SECOND,
  socketIdleSeconds: (10 * MINUTE) / SECOND,
  socketMessageBytes: 4096,
  pushBytes: 128_000,
  subscriptionsPerSocket: 20,
  subscriptionsPerPlayer: 10,
  spectatorsPerMatch: 1000,
};

export const SOCKET_LIFE = SOCKET_LIMITS.socketSeconds * SECOND;

/** One socket's interest in a match, or in its player's notices. */
export interface Subscription {
  socketId: string;
  /** The partition of that match or player. */
  topic: string;
  since: number;
  /** When the socket has ended at the latest, since its end may never be reported. */
  until: number;
  /** Absent for a spectator with no token. */
  session?: { playerId: string; id: string; expiresAt?: number };
  inviteCode?: string;
  ready?: boolean;
  /** Such a player watches as a stranger may. A later kick ends the subscription. */
  wasKicked?: boolean;
  /** For the links in a view. */
  baseUrl: string;
}

/** Lists may hold subscriptions whose time is up. */
export interface Subscriptions {
  /** In place of any that the socket has to that topic. */
  add(subscription: Subscription): Promise<void>;
  remove(socketId: string, topic: string): Promise<void>;
  to(topic: string): Promise<Subscription[]>;
  topicsOf(socketId: string): Promise<string[]>;
}

/** A write that followers should hear of. It holds no secret: what each may see is read when it is pushed. */
export type ChangeEvent = { topic: string } & (
  | { kind: 'match' }
  | { kind: 'edit'; playerId: string; sessionId: string; changesReadiness: boolean }
  | { kind: 'chat'; number: number }
  | { kind: 'notice'; notice: object }
);

export interface Sockets {
  /** Where clients connect. By default, `LOCAL_SOCKET_PATH` on the host that they asked. */
  url?: string;
  subscriptions: Subscriptions;
  /** False if the socket has gone. */
  send(socketId: string, text: string): Promise<boolean>;
  /** Returns at once. The host pushes the news when that delays no reply. */
  publish(news: ChangeEvent): void;
}

export const LOCAL_SOCKET_PATH = '/v1/live';

/** An item that a writer reads anyway says whether anyone follows it, so that an unfollowed one costs no call. */
export interface Followable {
  followedUntil?: number;
}

interface Publisher {
  clock: Clock;
  sockets?: Sockets;
}

export function isFollowed({ clock, sockets }: Publisher, { followedUntil = 0 }: Followable): boolean {
  return sockets !== undefined && followedUntil > clock.now();
}

export function publish(services: Publisher, about: Followable, news: ChangeEvent): void {
  if (isFollowed(services, about)) services.sockets?.publish(news);
}

export function socketUrlAt(baseUrl: string): string {
  return baseUrl.replace(/^http/, 'ws').replace(/\/*$/, LOCAL_SOCKET_PATH);
}
