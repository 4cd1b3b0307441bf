import type { Cap } from '../../platform/caps.ts';
import { withRoom } from '../../platform/caps.ts';
import { ignoring, invalidField, type Problem, problemKind, unknownVersion } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { findPlayer, playerNotFound, playerPartition } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import { aliasNameOf, aliasOf } from '../record/aliases.ts';
import type { Match } from '../record/match.ts';
import { findMatch } from '../record/match.ts';
import { pointersOf } from '../record/pointers.ts';
import { matchFull } from '../record/problems.ts';

export const MAX_BLOCKS = 500;

export const tooManyBlocks = problemKind(
  409,
  'too-many-blocks',
  `You have blocked ${MAX_BLOCKS} players, which is the most. Unblock one first.`,
);

export const playerBlocked = problemKind(
  409,
  'player-blocked',
  'You have blocked a player in this match. Unblock them, or join another.',
);

export interface Block extends Item {
  /** Or an alias, which counts in its own match alone. */
  playerId: string;
  aliasName?: string;
  blockedAt: number;
}

const PREFIX = 'block#';

function blockKey(playerId: string, otherId: string): Key {
  return { pk: playerPartition(playerId), sk: PREFIX + otherId };
}

/** Blocking again changes nothing. */
export async function block(
  services: Needs<'table' | 'cache' | 'ttlCache' | 'clock'>,
  playerId: string,
  otherId: string,
): Promise<void> {
  if (otherId === playerId) throw invalidField('playerId', 'Expected the id of another player');
  const aliasName = (await findPlayer(services, otherId)) ? undefined : await nameOfAlias(services, playerId, otherId);
  const cap: Cap = {
    key: { pk: playerPartition(playerId), sk: 'seating#blocks' },
    most: MAX_BLOCKS,
    held: async () => [...(await readBlocked(services, playerId))],
    refusal: tooManyBlocks,
  };
  const added: Block = {
    ...blockKey(playerId, otherId),
    playerId: otherId,
    aliasName,
    blockedAt: services.clock.now(),
  };
  await withRoom(services, cap, otherId, () => services.table.create(added));
  services.ttlCache.delete(PREFIX + playerId);
}

/** Throws unless it is the alias of a rival in one of the player's open matches. */
async function nameOfAlias(services: Needs<'table' | 'cache'>, playerId: string, alias: string): Promise<string> {
  for await (const { matchId } of pointersOf(services, playerId, { open: true })) {
    const match = await findMatch(services, matchId).catch(ignoring(unknownVersion));
    const otherId = match?.anonymous && match.playerIds.find((id) => id !== playerId && aliasOf(match, id) === alias);
    if (match && otherId) return aliasNameOf(match, otherId);
  }
  throw playerNotFound();
}

export async function unblock(
  { table, ttlCache }: Needs<'table' | 'ttlCache'>,
  playerId: string,
  otherId: string,
): Promise<void> {
  await table.delete(blockKey(playerId, otherId));
  ttlCache.delete(PREFIX + playerId);
}

/** In the order of the blocked players' ids, and `after` is one of those. */
export function blocksOf(
  { table }: Needs<'table'>,
  playerId: string,
  { after, pageSize }: Range = {},
): AsyncGenerator<Block> {
  return table.items<Block>(playerPartition(playerId), PREFIX, { after: after && PREFIX + after, pageSize });
}

/** May be a few seconds old. */
export async function blockedBy(services: Needs<'table' | 'ttlCache'>, playerId: string): Promise<ReadonlySet<string>> {
  return (await services.ttlCache.get(PREFIX + playerId, () => readBlocked(services, playerId))) ?? new Set();
}

/**
 * Why a block keeps a player out of a lobby, if one does. Someone who is blocked is told what a full match would tell
 * them. An anonymous match keeps nobody out, since that would show who is in it.
 */
export async function blockRefusal(
  services: Needs<'table' | 'ttlCache'>,
  { anonymous, playerIds }: Match,
  playerId: string,
): Promise<Problem | undefined> {
  if (anonymous || playerIds.includes(playerId)) return undefined;
  const [own, ...theirs] = await Promise.all([playerId, ...playerIds].map((id) => blockedBy(services, id)));
  if (playerIds.some((id) => own?.has(id))) return playerBlocked();
  return theirs.some((blocked) => blocked.has(playerId)) ? matchFull() : undefined;
}

async function readBlocked(services: Needs<'table'>, playerId: string): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { playerId: otherId } of blocksOf(services, playerId)) ids.add(otherId);
  return ids;
}
