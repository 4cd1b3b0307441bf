import { blockRefusal, playerBlocked } from '../../match/lobby/blocks.ts';
import { LOBBY_LIFE } from '../../match/lobby/creation.ts';
import { type Joining, seatBots } from '../../match/lobby/lobby.ts';
import { wakeLobby } from '../../match/lobby/lobby-store.ts';
import {
  type Destination,
  joinOrCreate,
  type NextMatch,
  newDestination,
  nextMatchAt,
} from '../../match/lobby/next-match.ts';
import { findMatch, type Match, type Search } from '../../match/record/match.ts';
import { isSlow } from '../../match/record/pace.ts';
import { matchFull, matchOver } from '../../match/record/problems.ts';
import { searchesIn, suitsFrom } from '../../match/record/searches.ts';
import type { MatchSettings } from '../../match/record/settings.ts';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import { hashOf, sortKeys } from '../../platform/ids.ts';
import { ignoring, problemKind } from '../../platform/problem.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { unreliable } from '../../players/reliability.ts';
import type { Item } from '../../store/store.ts';

/** How long a live lobby without bots waits. After this long, its players have probably gone. */
const LIVE_LOBBY_WAIT = 10 * MINUTE;

/** A new rated lobby looks for another to merge with after this long, when those opened at the same moment exist. */
const FIRST_LOOK = 5 * SECOND;

/** Each is a lobby that everyone who searches in the pool must read. */
const MAX_SEARCHES = 10;

export const tooManySearches = problemKind(
  409,
  'too-many-searches',
  `You wait in ${MAX_SEARCHES} lobbies with these settings, which is the most. Leave one, or wait for it to start.`,
);

/** The players who asked for the same match. */
export interface Pool {
  id: string;
  settings: MatchSettings;
}

/** Stays due while a rated lobby waits, so that it is merged with another once their bands meet. */
export interface Regrouping extends Item {
  version: number;
  pool: Pool;
  /** The lobby is to be dissolved, and this stays due until it has been. */
  isDecided?: true;
}

/**
 * The bots' level counts only for those who accept bots. Players who ask for different reliabilities share a pool,
 * unless it is anonymous: there one could try many values, learn another's percent, and so learn who they are.
 */
export function poolOf(settings: MatchSettings, withBots: boolean): Pool {
  const botLevel = withBots ? settings.botLevel : undefined;
  const minReliability = settings.anonymous ? settings.minReliability : undefined;
  const shared = { ...settings, withBots, botLevel, minReliability };
  return { id: `pool#${hashOf(JSON.stringify(shared, sortKeys))}`, settings };
}

interface Seating extends Joining {
  /** A repeat with the same id gives the same match. */
  id: string;
  playerId: string;
  search: Search;
  /** A lobby in which the player waits already will not do. */
  another?: boolean;
}

/** Seats a player in the lobby that suits them and has waited longest, or else in a new one. */
export async function seatInPool(services: Services, pool: Pool, seating: Seating): Promise<Match> {
  const { id, playerId, search } = seating;
  const now = services.clock.now();
  const expiry = search.botsAt === undefined && !isSlow(pool.settings) ? { expiresAt: now + LIVE_LOBBY_WAIT } : {};
  const input = { settings: pool.settings, extra: { quick: true, ...expiry } };
  const ticket = { pk: `ticket#${id}`, sk: 'ticket', ttl: Math.ceil((now + DAY) / SECOND) };
  const refusedBy = new Set<string>();

  async function takeSeat(): Promise<Match | undefined> {
    // The ticket records this request's match, so that a retry does not take a second seat once that match is full.
    const destination = await nextMatchAt(services, ticket, {
      isGood: (match) => match.playerIds.includes(playerId) || (match.phase === 'waiting' && !refusedBy.has(match.id)),
      next: () => lobbyFor(services, pool, seating),
    });
    const seated = await joinOrCreate(services, destination, seating, input).catch(
      ignoring(matchFull, matchOver, playerBlocked, unreliable),
    );
    if (!seated) refusedBy.add(destination.matchId);
    return seated && seatBots(services, seated);
  }

  const match = await services.keyedMutex.run(pool.id, () => retryOnConflict(takeSeat));
  if (match.phase !== 'waiting') return match;
  await wakeLobby(services, match);
  if (match.rated) await scheduleRegrouping(services, pool, match);
  return match;
}

async function scheduleRegrouping(services: Services, pool: Pool, lobby: Match): Promise<void> {
  const dueAt = services.clock.now() + FIRST_LOOK;
  const regrouping: Regrouping = { pk: lobby.pk, sk: 'regrouping', version: 1, pool, dueAt };
  if (await services.table.create(regrouping)) await wakeIfSoon(services, regrouping, { isUrgent: !isSlow(lobby) });
}

function isOpenLobby(match: Match, now: number): boolean {
  return match.phase === 'waiting' && !match.isDissolving && now < match.expiresAt;
}

/** A pool's lobbies by their lanes, longest wait first. */
export async function lanesOf(services: Needs<'table' | 'cache' | 'clock'>, pool: Pool): Promise<Map<string, Match>> {
  const lanes: [string, Match][] = [];
  for await (const { sk, matchId } of services.table.items<NextMatch>(pool.id, 'pool')) {
    const match = await findMatch(services, matchId);
    if (match && isOpenLobby(match, services.clock.now())) lanes.push([sk, match]);
  }
  const since = (match: Match): number => searchesIn(match)[0]?.since ?? 0;
  return new Map(lanes.sort(([, a], [, b]) => since(a) - since(b)));
}

/** A pool fills one lobby at a time, so that players are not split up. Only one whom none suits opens another lane. */
async function lobbyFor(services: Services, pool: Pool, { playerId, search, another }: Seating): Promise<Destination> {
  const now = services.clock.now();
  const lanes = await lanesOf(services, pool);
  const own = [...lanes.values()].filter(({ playerIds }) => playerIds.includes(playerId));
  if (own[0] && !another) return destinationOf(own[0]);
  if (own.length >= MAX_SEARCHES && !search.wasMoved) throw tooManySearches();
  for (const match of lanes.values()) {
    const suits = !own.includes(match) && now >= suitsFrom(match, search);
    if (suits && !(await blockRefusal(services, match, playerId))) return destinationOf(match);
  }
  let sk = 'pool';
  for (let lane = 1; lanes.has(sk); lane++) sk = `pool#${lane}`;
  const place = { pk: pool.id, sk, ttl: Math.ceil((now + LOBBY_LIFE.slow + DAY) / SECOND) };
  return nextMatchAt(services, place, {
    isGood: (match) => isOpenLobby(match, now),
    next: () => newDestination(services),
  });
}

function destinationOf({ id, createdAt }: Match): Destination {
  return { matchId: id, createdAt };
}
