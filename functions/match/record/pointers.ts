import { MINUTE } from '../../platform/clock.ts';
import { collect, take } from '../../platform/collect.ts';
import { sortable } from '../../platform/ids.ts';
import { mergeDescending } from '../../platform/merge.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { playerPartition } from '../../players/players.ts';
import type { Change, Condition, Item, Key } from '../../store/store.ts';
import { everyHolderOf } from './current.ts';
import { isMaster, type Match, participantsOf } from './match.ts';
import { deleteFiled, ENDINGS, onShelf, PAST_PREFIX, positionOf, SHELVES } from './past-matches.ts';

/**
 * Links a player to a match, until it is filed among their past matches. It is written before the join, so every seat
 * has one. Readers skip dangling pointers.
 */
export interface Pointer extends Item {
  matchId: string;
  /** When the match was created. */
  createdAt: number;
  /** The match is known to be over. Versions 0.1 and 0.2 marked a pointer so, and did not file it. */
  over?: boolean;
  /** For a seat taken after the start: until when the join may be in progress, so that the pointer must stay. */
  joiningUntil?: number;
  /** The player is the match's game master, so its rulings may hold their words. */
  isMaster?: true;
}

/** Longer than any request. */
export const TIME_TO_JOIN = 15 * MINUTE;

const PREFIX = 'seat#';

export function pointerKey(playerId: string, { createdAt, id }: Match): Key {
  return { pk: playerPartition(playerId), sk: `${PREFIX}${sortable(createdAt)}#${id}` };
}

/** Whether an item of a player's partition is a pointer, filed or not. */
export function isPointer({ sk }: Key): boolean {
  return sk.startsWith(PREFIX) || sk.startsWith(PAST_PREFIX);
}

/** Give `joiningUntil` for a player who is about to take a vacant seat. */
export async function addPointer(
  { table }: Needs<'table'>,
  playerId: string,
  match: Match,
  joiningUntil?: number,
): Promise<void> {
  const pointer: Pointer = {
    ...pointerKey(playerId, match),
    matchId: match.id,
    createdAt: match.createdAt,
    isMaster: isMaster(match, playerId) || undefined,
    joiningUntil,
  };
  const joining: Change<Pointer>[] = joiningUntil ? [['set', 'joiningUntil', joiningUntil]] : [];
  // A reader may find the pointer dangling, and file it between these two writes.
  await retryOnConflict(
    async () => (await table.create(pointer)) || table.update<Pointer>(pointer, [...joining, ['remove', 'over']]),
  );
}

/** Everyone who has a pointer to the match, as far as it remembers. */
export function everyoneKnownTo(match: Match): string[] {
  const { kicked, leavers = [] } = match;
  return [...new Set([...participantsOf(match), ...everyHolderOf(match), ...kicked, ...leavers])];
}

export async function deletePointers(services: Needs<'table'>, match: Match): Promise<void> {
  for (const playerId of everyoneKnownTo(match)) {
    await services.table.delete(pointerKey(playerId, match));
    await deleteFiled(services, pointerKey(playerId, match));
  }
}

/** The pointers that are not filed, newest first. `open` leaves out those marked `over`, and `after` is a position. */
export function unfiledPointersOf(
  { table }: Needs<'table'>,
  playerId: string,
  { open, after, pageSize }: { open: boolean } & Pick<Range, 'after' | 'pageSize'>,
): AsyncGenerator<Pointer> {
  const where: Condition<Pointer>[] = open ? [['over', 'absent']] : [];
  const range = { after: after && PREFIX + after, pageSize, descending: true, where };
  return table.items<Pointer>(playerPartition(playerId), PREFIX, range);
}

/** With `open`, only the matches that are not known to be over. Otherwise the filed ones follow, and one may come twice. */
export async function* pointersOf(
  services: Needs<'table'>,
  playerId: string,
  { open }: { open: boolean },
): AsyncGenerator<Pointer> {
  yield* unfiledPointersOf(services, playerId, { open });
  if (open) return;
  const shelves = ENDINGS.map((ending) => onShelf(services, playerId, SHELVES.ending(ending)));
  yield* mergeDescending(shelves, positionOf);
}

export async function matchIdsOf(
  services: Needs<'table'>,
  playerId: string,
  range: { open: boolean },
): Promise<string[]> {
  return (await collect(pointersOf(services, playerId, range))).map(({ matchId }) => matchId);
}

/** Up to `count` of the player's newest matches that are not known to be over. It takes one read. */
export async function newestMatchIdsOf(services: Needs<'table'>, playerId: string, count: number): Promise<string[]> {
  const newest = await take(unfiledPointersOf(services, playerId, { open: false, pageSize: count }), count);
  return newest.filter(({ over }) => !over).map(({ matchId }) => matchId);
}
