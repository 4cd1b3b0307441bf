import pLimit from 'p-limit';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Member, Player } from '../../players/players.ts';
import { findPlayer, playerIdOf, playerPartition, readPlayer, updatePlayer } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import { type Match, matchPartition, NOBODY } from './match.ts';
import { matchIdsOf } from './pointers.ts';

// A roster caches the profiles of a match's players in one item, so that a view costs one read, not one per seat. A
// change to a profile invalidates the player's rosters, and the next reader fills them again.

interface Roster extends Item {
  /** The optimistic lock. Invalidation increments it, so that a fill which began earlier fails. */
  version: number;
  /** By seat. Null for a deleted account, or an empty seat. */
  members?: (Member | null)[];
  /** How many handovers the match had when `members` was filled. With any other number, they are the wrong people. */
  handovers?: number;
}

/** A job that stays due until a profile change has reached the rosters, so the resolver finishes it after a crash. */
interface RosterInvalidation extends Item {
  dueAt: number;
}

/** With fewer humans, a roster would save almost no reads. */
const MIN_MEMBERS = 3;
/** The TTL. The next reader of a match that is still in play fills a new roster. */
const ROSTER_TTL = DAY;
/** The resolver takes over an invalidation after this delay, which is longer than any request. */
const INVALIDATION_DELAY = MINUTE;
const CONCURRENCY = 16;

type Reader = Needs<'table' | 'ttlCache' | 'clock'>;

function rosterKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'roster' };
}

/** The humans of a match by seat, with null for a deleted account. They may be a few seconds old. */
export async function membersOf(services: Reader, match: Match, isInPlay: boolean): Promise<(Member | null)[]> {
  if (isInPlay && match.playerIds.length >= MIN_MEMBERS) {
    const key = `roster#${match.id}`;
    const cached = await services.ttlCache.get(key, () => readRoster(services, match));
    if (isFilledFor(match, cached)) return cached.members;
    services.ttlCache.delete(key);
    return (await readRoster(services, match)).members;
  }
  return Promise.all(match.playerIds.map(async (id) => (id !== NOBODY && (await findPlayer(services, id))) || null));
}

type FilledRoster = Roster & Required<Pick<Roster, 'members'>>;

function isFilledFor({ handovers = [] }: Match, roster: Roster | undefined): roster is FilledRoster {
  return roster?.members !== undefined && (roster.handovers ?? 0) === handovers.length;
}

async function readRoster(services: Reader, match: Match): Promise<FilledRoster> {
  const { table, clock } = services;
  const stored = await table.get<Roster>(rosterKey(match.id));
  if (isFilledFor(match, stored)) return stored;

  // Create the roster before reading the profiles, or a concurrent profile change would find nothing to invalidate.
  const ttl = Math.ceil((clock.now() + ROSTER_TTL) / SECOND);
  const empty: Roster = { ...rosterKey(match.id), version: 1, ...stored, ttl };
  const mayFill = stored !== undefined || (await table.create(empty).catch(ignoring(unavailable)));
  const players = await pLimit(CONCURRENCY).map(match.playerIds, (id) =>
    id === NOBODY ? undefined : readPlayer(services, id),
  );
  const members = players.map((player) => (player ? memberOf(match, player) : null));
  const filled = { ...empty, version: empty.version + 1, members, handovers: match.handovers?.length };
  if (mayFill) await table.replace(filled).catch(ignoring(unavailable));
  return filled;
}

function memberOf(match: Match, { id, name, fixedNames, ban, listening, hasNoMail, signedOutAt }: Player): Member {
  return { id, name: fixedNames?.[match.id] ?? name, ban, listening, hasNoMail, signedOutAt };
}

/** Calls `updatePlayer`, and invalidates the player's rosters. Use it to change any field of a `Member`. */
export async function updateMember(
  services: Reader,
  playerId: string,
  changes: Parameters<typeof updatePlayer>[2],
  conditions?: Parameters<typeof updatePlayer>[3],
): Promise<Player | undefined> {
  const key = { pk: playerPartition(playerId), sk: `renewal#${newId()}` };
  await services.table.create<RosterInvalidation>({ ...key, dueAt: services.clock.now() + INVALIDATION_DELAY });
  const player = await updatePlayer(services, playerId, changes, conditions);
  await invalidateRosters(services, playerId, { open: true });
  await services.table.delete(key);
  return player;
}

/** Finishes an `updateMember` that was interrupted. */
export async function finishInvalidation(services: Services, invalidation: RosterInvalidation): Promise<void> {
  await invalidateRosters(services, playerIdOf(invalidation), { open: true });
  await services.table.delete(invalidation);
}

/** Pass `open: false` to include ended matches. Their rosters are no longer read, but remain until the TTL expires. */
export async function invalidateRosters(
  services: Needs<'table' | 'ttlCache'>,
  playerId: string,
  range: { open: boolean },
): Promise<void> {
  await pLimit(CONCURRENCY).map(await matchIdsOf(services, playerId, range), async (matchId) => {
    await services.table.update<Roster>(rosterKey(matchId), [
      ['increment', 'version'],
      ['remove', 'members'],
    ]);
    services.ttlCache.delete(`roster#${matchId}`);
  });
}
