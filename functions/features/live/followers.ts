import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { markFollowed, visitMatch } from '../../match/play/visitors.ts';
import { matchIdOf, participantsOf } from '../../match/record/match.ts';
import { newestMatchIdsOf } from '../../match/record/pointers.ts';
import { presentMatchAsJson } from '../../match/views/present.ts';
import { iso } from '../../platform/clock.ts';
import { strangerAt } from '../../platform/network.ts';
import { invalidField, type Problem, problemKind } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import {
  type Connection,
  isFollowed,
  SOCKET_LIFE,
  SOCKET_LIMITS,
  type Sockets,
  type Subscription,
} from '../../platform/sockets.ts';
import { type Player, playerIdOf, playerPartition, readPlayer, updatePlayer } from '../../players/players.ts';
import { requireActivePlayer, requireSession } from '../../players/sessions.ts';
import type { Condition } from '../../store/store.ts';
import { notifyOpenTurns } from '../notifications/channels/new-listeners.ts';
import { type ClientMessage, errorText, matchText, type ReadTimes } from './messages.ts';
import { countForPlayer } from './socket-caps.ts';

// Starting and ending subscriptions.

export type LiveServices = Services & { sockets: Sockets };

/**
 * Opening a tab must not cost more for a player with many matches. So only this many learn of the socket at once, and
 * the others at their next turn or vote.
 */
const MATCHES_CAUGHT_UP = 3;

const tooManySubscriptions = problemKind(429, 'too-many-subscriptions', 'Unsubscribe from something first.');

type SubscribeOptions = Omit<Extract<ClientMessage, { action: 'subscribe' }>, 'action' | 'matchId'>;

/** Stores the subscription before reading the first view, so that no change is missed between the two. */
export async function followMatch(
  services: LiveServices,
  socket: Connection,
  matchId: string,
  options: SubscribeOptions,
): Promise<void> {
  const { token, inviteCode, ready } = options;
  const session = token === undefined ? undefined : await sessionOf(services, token);
  await admit(services, socket, session?.playerId);
  const visitor = { playerId: session?.playerId, inviteCode };
  const snapshot = await visitMatch(services, matchId, visitor);
  const { pk: topic, kicked } = snapshot.match;
  const wasKicked = kicked.some((playerId) => playerId === session?.playerId);
  const follower = session ? { session } : { stranger: strangerAt(socket.ip) };
  const subscription = { ...newSubscription(services, socket, topic), ...follower, inviteCode, ready, wasKicked };
  await store(services, subscription, participantsOf(snapshot.match));
  await markFollowed(services, snapshot, subscription.until);

  const at = iso(services.clock.now());
  const current = await visitMatch(services, matchId, visitor);
  const times = { at, readBy: iso(services.clock.now()) };
  await send(services, socket.id, await viewTextFor(services, subscription, current, times));
}

export async function followNotices(
  services: LiveServices,
  socket: Connection,
  { token }: SubscribeOptions,
): Promise<void> {
  if (token === undefined)
    throw invalidField('matchId', "Required: expected a matchId, or a token for a player's notices");
  const session = await sessionOf(services, token);
  const { playerId } = session;
  await admit(services, socket, playerId);
  const player = requireActivePlayer(await readPlayer(services, playerId));
  await unfollowNotices(services, socket.id, player.pk);
  await store(services, { ...newSubscription(services, socket, player.pk), session }, [playerId]);
  await syncFollowedUntil(services, playerId);
  if (player.listening || isFollowed(services, player)) return;
  await notifyOpenTurns(services, playerId, await newestMatchIdsOf(services, playerId, MATCHES_CAUGHT_UP));
}

export async function unfollow(services: LiveServices, socketId: string, topic: string): Promise<void> {
  await services.sockets.subscriptions.remove(socketId, topic);
  if (isPlayerTopic(topic)) await syncFollowedUntil(services, playerIdOf({ pk: topic }));
}

/** A socket follows one player at a time. */
export async function unfollowNotices(services: LiveServices, socketId: string, kept?: string): Promise<void> {
  for (const topic of await services.sockets.subscriptions.topicsOf(socketId)) {
    if (isPlayerTopic(topic) && topic !== kept) await unfollow(services, socketId, topic);
  }
}

export async function unfollowAll(services: LiveServices, socketId: string): Promise<void> {
  for (const topic of await services.sockets.subscriptions.topicsOf(socketId))
    await unfollow(services, socketId, topic);
}

export async function followersOf({ sockets, clock }: LiveServices, topic: string): Promise<Subscription[]> {
  return (await sockets.subscriptions.to(topic)).filter(({ until }) => until > clock.now());
}

/** Ends a subscription, and sends the reason to its socket. */
export async function endSubscription(
  services: LiveServices,
  { socketId, topic }: Subscription,
  why: Problem,
): Promise<void> {
  await unfollow(services, socketId, topic);
  await send(services, socketId, errorText(why, isPlayerTopic(topic) ? undefined : matchIdOf({ pk: topic })));
}

/** If the socket has closed, its subscriptions are removed. */
export async function send(services: LiveServices, socketId: string, text: string): Promise<void> {
  if (!(await services.sockets.send(socketId, text))) await unfollowAll(services, socketId);
}

/** A follower's `match` message. */
export async function viewTextFor(
  services: Services,
  { baseUrl, session, inviteCode }: Subscription,
  snapshot: Snapshot,
  times: ReadTimes,
): Promise<string> {
  const caller = { services, baseUrl, player: session && { id: session.playerId } };
  return matchText(snapshot.match.id, times, await presentMatchAsJson(caller, snapshot, { inviteCode }));
}

export function isPlayerTopic(topic: string): boolean {
  return topic.startsWith(playerPartition(''));
}

async function sessionOf(services: Services, token: string): Promise<NonNullable<Subscription['session']>> {
  const session = await requireSession(services, token);
  return { playerId: playerIdOf(session), id: session.id, expiresAt: session.expiresAt };
}

/** Refuses a subscriber who has too many sockets, or no allowance for pushes. */
async function admit(services: Services, socket: Connection, playerId: string | undefined): Promise<void> {
  services.tab.billTo('pushWorkPerHour', [playerId ?? strangerAt(socket.ip)]);
  await services.tab.requireAllowance();
  if (playerId) await countForPlayer(services, socket, playerId);
}

/** Whose allowance a subscription's pushes use. */
export function payerOf({ session, stranger, socketId }: Subscription): string {
  return session?.playerId ?? stranger ?? socketId;
}

function newSubscription(
  { clock }: Needs<'clock'>,
  { id, connectedAt, baseUrl }: Connection,
  topic: string,
): Subscription {
  return { socketId: id, topic, baseUrl, since: clock.now(), until: connectedAt + SOCKET_LIFE };
}

/**
 * Enforces the limits. A player's oldest subscriptions are evicted, since their sockets may have closed unnoticed. A
 * spectator over the limit is refused.
 */
async function store(services: LiveServices, subscription: Subscription, seated: readonly string[]): Promise<void> {
  const { subscriptionsPerSocket, subscriptionsPerPlayer, spectatorsPerMatch } = SOCKET_LIMITS;
  const { socketId, topic, session } = subscription;
  const topics = await services.sockets.subscriptions.topicsOf(socketId);
  if (!topics.includes(topic) && topics.length >= subscriptionsPerSocket) {
    throw tooManySubscriptions(
      `The limit is ${subscriptionsPerSocket} subscriptions on a socket. Unsubscribe from one.`,
    );
  }
  const others = (await followersOf(services, topic)).filter((other) => other.socketId !== socketId);
  const isSpectator = (follower: Subscription): boolean => !seated.includes(follower.session?.playerId ?? '');
  if (isSpectator(subscription) && others.filter(isSpectator).length >= spectatorsPerMatch) {
    throw tooManySubscriptions(`This match has ${spectatorsPerMatch} spectators, which is the most. Read it with GET.`);
  }
  await services.sockets.subscriptions.add(subscription);
  const own = others.filter((other) => session && other.session?.playerId === session.playerId);
  for (const old of own.sort((a, b) => b.since - a.since).slice(subscriptionsPerPlayer - 1)) {
    await endSubscription(
      services,
      old,
      tooManySubscriptions(`You follow this on ${subscriptionsPerPlayer} newer sockets.`),
    );
  }
}

/**
 * Copies to the profile until when a socket follows the player's notices, so that matches enqueue notices only while
 * someone listens. The write is refused if the mark has changed since it was read, so that a slow subscriber cannot cut
 * short a faster one.
 */
async function syncFollowedUntil(services: LiveServices, playerId: string): Promise<void> {
  let player = await readPlayer(services, playerId);
  while (player) {
    const ends = (await followersOf(services, player.pk)).map(({ until }) => until);
    const followedUntil = ends.length > 0 ? Math.max(...ends) : null;
    const before = player.followedUntil;
    if (followedUntil === (before ?? null)) return;
    const isUnchanged: Condition<Player> = before ? ['followedUntil', '=', before] : ['followedUntil', 'absent'];
    player = await updatePlayer(services, playerId, { followedUntil }, [isUnchanged]);
  }
}
