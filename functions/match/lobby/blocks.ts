import { type Cap, withinCap } from '../../platform/caps.ts';
import { collect } from '../../platform/collect.ts';
import { ignoring, invalidField, type Problem, problemKind, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { findPlayer, playerNotFound, playerPartition } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import { peekAt } from '../ballot/current-match.ts';
import { type Snapshot, usesAliases } from '../ballot/snapshot.ts';
import { aliasesOf, aliasOf } from '../record/aliases.ts';
import { everyHolderOf, hasTakenPart } from '../record/current.ts';
import { findMatch, isMaster, type Match, participantsOf } from '../record/match.ts';
import { pointersOf } from '../record/pointers.ts';
import { matchFull } from '../record/problems.ts';

export const MAX_BLOCKS = 500;

/** An alias is looked for in all of a player's open matches, and in this many of their ended ones. */
const ENDED_MATCHES_SEARCHED = 200;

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
  /** The blocked player's id, or an alias. Blocking an alias applies only in the alias's match. */
  playerId: string;
  aliasName?: string;
  blockedAt: number;
}

const PREFIX = 'block#';

function blockKey(playerId: string, otherId: string): Key {
  return { pk: playerPartition(playerId), sk: PREFIX + otherId };
}

/** Blocking again changes nothing. */
export async function block(services: Services, playerId: string, otherId: string): Promise<void> {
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
  await withinCap(services, cap, otherId, () => services.table.create(added));
  services.ttlCache.delete(PREFIX + playerId);
}

/** Throws unless `aliasId` belongs to someone else who is or was in one of this player's matches. */
async function nameOfAlias(services: Services, playerId: string, aliasId: string): Promise<string> {
  let ended = 0;
  for await (const { matchId, over } of pointersOf(services, playerId, { open: false })) {
    if (over && ++ended > ENDED_MATCHES_SEARCHED) continue;
    const found = await findMatch(services, matchId).catch(ignoring(unknownVersion));
    if (!found?.anonymous) continue;
    const { match } = await peekAt(services, found);
    const everyone = [...(match.lobbyAliases?.map((alias) => alias.playerId) ?? []), ...everyHolderOf(match)];
    const aliases = everyone.flatMap((otherId) => (otherId === playerId ? [] : aliasesOf(match, otherId)));
    const alias = aliases.find(({ id }) => id === aliasId);
    if (alias) return alias.name;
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

/** Ordered by the blocked player's id. `after` is such an id. */
export function blocksOf(
  { table }: Needs<'table'>,
  playerId: string,
  { after, pageSize }: Range = {},
): AsyncGenerator<Block> {
  return table.items<Block>(playerPartition(playerId), PREFIX, { after: after && PREFIX + after, pageSize });
}

/** The ids that this player has blocked. The result is cached, and may be a few seconds old. */
export async function blockedBy(services: Needs<'table' | 'ttlCache'>, playerId: string): Promise<ReadonlySet<string>> {
  return (await services.ttlCache.get(PREFIX + playerId, () => readBlocked(services, playerId))) ?? new Set();
}

/**
 * Whether `blocked` covers a player, as the match shows them. While aliases are in use only the alias counts: to heed
 * the real id, or the player's other alias, would show who is behind it. `inLobby` is for what they did before the start.
 */
export function isBlockedIn(
  snapshot: Snapshot,
  blocked: ReadonlySet<string>,
  playerId: string,
  inLobby = false,
): boolean {
  const { match } = snapshot;
  if (usesAliases(snapshot) && !isMaster(match, playerId)) return blocked.has(aliasOf(match, playerId, inLobby).id);
  return blocked.has(playerId) || aliasesOf(match, playerId).some(({ id }) => blocked.has(id));
}

/**
 * The error to throw if a block keeps a player out of a match. A blocked player gets `match-full`, which hides the
 * block. An anonymous match ignores blocks, since a refusal would reveal who is in it.
 */
export async function blockRefusal(
  services: Needs<'table' | 'ttlCache'>,
  match: Match,
  playerId: string,
): Promise<Problem | undefined> {
  // A former player cannot join anyway, so hiding the match would only tell them of a block.
  if (match.anonymous || hasTakenPart(match, playerId)) return undefined;
  const playerIds = participantsOf(match);
  const [own, ...theirs] = await Promise.all([playerId, ...playerIds].map((id) => blockedBy(services, id)));
  if (playerIds.some((id) => own?.has(id))) return playerBlocked();
  return theirs.some((blocked) => blocked.has(playerId)) ? matchFull() : undefined;
}

async function readBlocked(services: Needs<'table'>, playerId: string): Promise<Set<string>> {
  return new Set((await collect(blocksOf(services, playerId))).map((blocked) => blocked.playerId));
}
