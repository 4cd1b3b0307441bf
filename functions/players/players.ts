import { DAY, HOUR } from '../platform/clock.ts';
import { ID_PATTERN } from '../platform/ids.ts';
import { problemKind } from '../platform/problem.ts';
import type { Needs } from '../platform/services.ts';
import { type Change, type Condition, type Item, isBelow, type Key, type StoredItem } from '../store/store.ts';

export const playerNotFound = problemKind(
  404,
  'player-not-found',
  'No player has this id, or they deleted their account.',
);

export const MAX_NAME_LENGTH = 64;

/** What others see of a player who has given no name yet. */
export const STAND_IN_NAME = 'Player';

/** A ban or a mute. */
export interface Sanction {
  at: number;
  /** Absent if it lasts until it is lifted. */
  until?: number;
  /** The player is shown it. */
  reason?: string;
}

/** What `updatePlayer` may change. */
interface Changeable {
  name: string;
  /** True until the player has chosen a name. Absent in the accounts of earlier releases. */
  needsName?: boolean;
  /** An IANA name. */
  timeZone?: string;
  /** A canonical BCP 47 tag. */
  locale?: string;
  /** True once the player has a notification channel. A match with no listeners enqueues no notifications. */
  listening?: boolean;
  /** They listen, but not by mail. Absent in the accounts of earlier releases, until their channels change. */
  hasNoMail?: true;
  /** It holds for as long as it is stored. The resolver removes it at its end. */
  ban?: Sanction;
  /** Read it with `muteOf`, since it stays here after its end. */
  mute?: Sanction;
  /** When the player last revoked all their other sessions. Codes issued until then are invalid. */
  revokedAt?: number;
  /** When the player last locked a lost device out. A sign-in at a provider from before then is refused. */
  lockedDownAt?: number;
  /** When any of the player's sessions was last revoked. Only older sockets need to recheck their session. */
  signedOutAt?: number;
  /** Until when a socket may be following their notices. */
  followedUntil?: number;
  /** By match id: the name that a match with chat rooms goes on showing, since the player renamed while it ran. */
  fixedNames?: Record<string, string>;
}

/** The source of a player's name. Matches refer to the player by id, so that the name can be changed or erased. */
export interface Player extends Item, Changeable {
  id: string;
  createdAt: number;
  /** As its player wrote it. Only handles.ts changes it, and `handleVersion` is its optimistic lock. */
  handle?: string;
  handleVersion?: number;
}

/** All that a match needs to know of one of its players. */
export type Member = Pick<Player, 'id' | 'name' | 'ban' | 'listening' | 'hasNoMail' | 'signedOutAt' | 'fixedNames'>;

/** The partition of everything that belongs to a player. It is deleted whole with their account. */
export function playerPartition(playerId: string): string {
  return `player#${playerId}`;
}

export function playerIdOf({ pk }: Pick<Key, 'pk'>): string {
  return pk.slice(playerPartition('').length);
}

export function playerKey(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: 'profile' };
}

/** Until every Idempotency-Key that could repeat the sign-up has expired. */
export const DELETION_LIFE = DAY + HOUR;

/** A tombstone. It exists for `DELETION_LIFE` from the start of a deletion, and while `isRecordKept`. */
export function deletionKey(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: 'deletion' };
}

/** Idempotent: a repeat with the same id returns the player as now stored, or undefined if the account is deleted. */
export async function createPlayer(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  id: string,
  name: string | undefined,
): Promise<Player | undefined> {
  const { table, clock } = services;
  if (await table.get(deletionKey(id))) return undefined;
  const player: Player = {
    ...playerKey(id),
    id,
    name: name ?? STAND_IN_NAME,
    needsName: name === undefined,
    createdAt: clock.now(),
  };
  return (await table.create(player)) ? player : readPlayer(services, id);
}

/** Cached, so it may be a few seconds old. Undefined if the player never existed, or deleted their account. */
export function findPlayer(
  { table, ttlCache }: Needs<'table' | 'ttlCache'>,
  playerId: string,
): Promise<Player | undefined> {
  return ttlCache.get(playerPartition(playerId), () => table.get<Player>(playerKey(playerId)));
}

/** Like `findPlayer`, for an id that a request gave. */
export async function loadPlayer(services: Needs<'table' | 'ttlCache'>, playerId: string): Promise<Player> {
  const player = ID_PATTERN.test(playerId) ? await findPlayer(services, playerId) : undefined;
  if (!player) throw playerNotFound();
  return player;
}

/** Like `findPlayer`, but bypasses the cache. */
export function readPlayer(services: Needs<'table' | 'ttlCache'>, playerId: string): Promise<Player | undefined> {
  services.ttlCache.delete(playerPartition(playerId));
  return findPlayer(services, playerId);
}

/** Times that only grow: of two writers that race, the slower must not lower one. */
const HIGH_WATER_MARKS = ['lockedDownAt', 'revokedAt', 'signedOutAt'] as const;

/**
 * Sets the fields given, and removes those given as null, if the `conditions` hold. Returns the player as then stored,
 * or undefined if there is no such player.
 */
export async function updatePlayer(
  services: Needs<'table' | 'ttlCache'>,
  playerId: string,
  changes: { [Field in keyof Changeable]?: Changeable[Field] | (Field extends 'name' ? never : null) },
  conditions: Condition<Player>[] = [],
): Promise<Player | undefined> {
  const write = (update: Change[], ...more: Condition[]): Promise<unknown> =>
    services.table.update<StoredItem>(playerKey(playerId), update, [...conditions, ...more]);
  const update = Object.entries(changes)
    .filter(([field, value]) => value !== undefined && !HIGH_WATER_MARKS.some((mark) => mark === field))
    .map(([field, value]): Change => (value === null ? ['remove', field] : ['set', field, value]));
  if (update.length > 0) await write(update);
  for (const mark of HIGH_WATER_MARKS) {
    const time = changes[mark];
    if (time) await write([['set', mark, time]], isBelow(mark, time));
  }
  return readPlayer(services, playerId);
}
