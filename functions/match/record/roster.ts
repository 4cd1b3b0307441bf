import pLimit from 'p-limit';
import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Member, Player } from '../../players/players.ts';
import { findPlayer, playerIdOf, playerKey, playerPartition, updatePlayer } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import type { Match } from './match.ts';
import { matchPartition } from './match.ts';
import { matchIdsOf } from './pointers.ts';

// An open match keeps a copy of its players' profiles in one item, so that a view costs one read and not one a seat.
// Whoever changes a profile empties those copies, and the next reader fills them again.

interface Roster extends Item {
  /** Raised when it is emptied, which fails a filling that began before. */
  version: number;
  /** By seat. Null for a deleted account. */
  members?: (Member | null)[];
}

/** Due until a change of a profile has reached the rosters, so that the resolver finishes one that was cut short. */
interface RosterInvalidation extends Item {
  dueAt: number;
}

/** With fewer humans, a roster would save next to nothing. */
const FEWEST_MEMBERS = 3;
/** The TTL. The next reader of a match that is still in play fills a new roster. */
const ROSTER_LIFE = DAY;
/** Longer than any request. */
const TIME_TO_RENEW = MINUTE;
const AT_ONCE = 16;

type Reader = Needs<'table' | 'ttlCache' | 'clock'>;

function rosterKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'roster' };
}

/** The humans of a match by seat, with null for a deleted account. They may be a few seconds old. */
export async function membersOf(services: Reader, match: Match, isInPlay: boolean): Promise<(Member | null)[]> {
  if (isInPlay && match.playerIds.length >= FEWEST_MEMBERS) {
    return (await services.ttlCache.get(`roster#${match.id}`, () => readRoster(services, match))) ?? [];
  }
  const players = await Promise.all(match.playerIds.map((playerId) => findPlayer(services, playerId)));
  return players.map((player) => player ?? null);
}

async function readRoster({ table, clock }: Reader, match: Match): Promise<(Member | null)[]> {
  const stored = await table.get<Roster>(rosterKey(match.id));
  if (stored?.members) return stored.members;

  // It must exist before the profiles are read, or a change meanwhile would find nothing to empty.
  const ttl = Math.ceil((clock.now() + ROSTER_LIFE) / SECOND);
  const empty: Roster = { ...rosterKey(match.id), version: 1, ...stored, ttl };
  const mayFill = stored !== undefined || (await table.create(empty).catch(ignoring(unavailable)));
  const players = await pLimit(AT_ONCE).map(match.playerIds, (playerId) => table.get<Player>(playerKey(playerId)));
  const members = players.map((player) => (player ? memberOf(player) : null));
  const filled: Roster = { ...empty, version: empty.version + 1, members };
  if (mayFill) await table.replace(filled).catch(ignoring(unavailable));
  return members;
}

function memberOf({ id, name, ban, listening, signedOutAt, followedUntil }: Player): Member {
  return { id, name, ban, listening, signedOutAt, followedUntil };
}

/** As `updatePlayer`, for any field of a `Member`. */
export async function updateMember(
  services: Reader,
  playerId: string,
  changes: Parameters<typeof updatePlayer>[2],
): Promise<Player | undefined> {
  const key = { pk: playerPartition(playerId), sk: `renewal#${newId()}` };
  await services.table.create<RosterInvalidation>({ ...key, dueAt: services.clock.now() + TIME_TO_RENEW });
  const player = await updatePlayer(services, playerId, changes);
  await invalidateRosters(services, playerId, { open: true });
  await services.table.delete(key);
  return player;
}

/** Finishes an `updateMember` that was cut short. */
export async function finishInvalidation(services: Services, renewal: RosterInvalidation): Promise<void> {
  await invalidateRosters(services, playerIdOf(renewal), { open: true });
  await services.table.delete(renewal);
}

/** The roster of a match that has ended is no longer read, but lasts until its time to live is up. */
export async function invalidateRosters(
  services: Needs<'table' | 'ttlCache'>,
  playerId: string,
  range: { open: boolean },
): Promise<void> {
  await pLimit(AT_ONCE).map(await matchIdsOf(services, playerId, range), async (matchId) => {
    await services.table.update<Roster>(rosterKey(matchId), [
      ['increment', 'version'],
      ['remove', 'members'],
    ]);
    services.ttlCache.delete(`roster#${matchId}`);
  });
}
