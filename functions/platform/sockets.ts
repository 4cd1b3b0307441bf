import { type Clock, HOUR, MINUTE, SECOND } from './clock.ts';

// The interface to WebSocket clients. API Gateway implements it on AWS, and `ws` in a local server.

/** The first two are API Gateway's limits, which a local server also enforces. docs/live.md explains each. */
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

/** What a host knows of a socket. */
export interface Connection {
  id: string;
  connectedAt: number;
  ip?: string;
  baseUrl: string;
}

/** One socket's interest in a match, or in its player's notices. */
export interface Subscription {
  socketId: string;
  /** The partition of that match or player. */
  topic: string;
  since: number;
  /** The latest time at which the socket can still be open. A disconnect may never be reported. */
  until: number;
  /** Absent for a spectator with no token. */
  session?: { playerId: string; id: string; expiresAt?: number };
  /** For a spectator with no token: the hash of their address. */
  stranger?: string;
  inviteCode?: string;
  ready?: boolean;
  /** A kicked player watches with a stranger's access. A kick after subscribing ends the subscription. */
  wasKicked?: boolean;
  /** For the links in a view. */
  baseUrl: string;
}

/** The lists may include expired subscriptions. */
export interface Subscriptions {
  /** Replaces any subscription that the socket already has to the same topic. */
  add(subscription: Subscription): Promise<void>;
  remove(socketId: string, topic: string): Promise<void>;
  to(topic: string): Promise<Subscription[]>;
  topicsOf(socketId: string): Promise<string[]>;
}

/** A write that followers must be notified of. It has no secrets: each follower's view is read at push time. */
export type ChangeEvent = { topic: string } & (
  | { kind: 'match' }
  | { kind: 'edit'; playerId: string; sessionId?: string; changesReadiness: boolean }
  | { kind: 'chat'; number: number }
  | { kind: 'notice'; notice: object }
);

export interface Sockets {
  /** Where clients connect. By default, `LOCAL_SOCKET_PATH` on the host of their request. */
  url?: string;
  subscriptions: Subscriptions;
  /** False if the socket has gone. */
  send(socketId: string, text: string): Promise<boolean>;
  /** Returns at once. The host pushes the event later, so that the push does not delay a reply. */
  publish(event: ChangeEvent): void;
}

export const LOCAL_SOCKET_PATH = '/v1/live';

/** A mark on an item that writers read anyway, so that a write with no followers costs no extra call. */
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

export function publish(services: Publisher, item: Followable, event: ChangeEvent): void {
  if (isFollowed(services, item)) services.sockets?.publish(event);
}

export function socketUrlAt(baseUrl: string): string {
  return baseUrl.replace(/^http/, 'ws').replace(/\/*$/, LOCAL_SOCKET_PATH);
}
