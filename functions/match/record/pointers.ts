import { MINUTE } from '../../platform/clock.ts';
import { collect } from '../../platform/collect.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { playerPartition } from '../../players/players.ts';
import { type Change, type Condition, type Item, isBelow, type Key } from '../../store/store.ts';
import { everyHolderOf } from './current.ts';
import { isMaster, type Match, participantsOf } from './match.ts';

/** Links a player to a match. It is written before the join, so every seat has one. Readers skip dangling pointers. */
export interface Pointer extends Item {
  matchId: string;
  /** When the match was created. */
  createdAt: number;
  /** Set by the first reader that finds the match over, so that lists of open matches can skip it. */
  over?: boolean;
  /** For a seat taken after the start: until when the join may be in progress, so that the pointer must not be marked. */
  joiningUntil?: number;
  /** The player is the match's game master, so its rulings may hold their words. */
  isMaster?: true;
}

/** Longer than any request. */
export const TIME_TO_JOIN = 15 * MINUTE;

export const POINTER_PREFIX = 'seat#';

function pointerKey(playerId: string, { createdAt, id }: Match): Key {
  return { pk: playerPartition(playerId), sk: `${POINTER_PREFIX}${sortable(createdAt)}#${id}` };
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
  if (await table.create(pointer)) return;
  // A reader may have found the pointer dangling, and marked it `over`.
  const joining: Change<Pointer>[] = joiningUntil ? [['set', 'joiningUntil', joiningUntil]] : [];
  await table.update<Pointer>(pointer, [...joining, ['remove', 'over']]);
}

/** Deletes the pointers of everyone whom the match remembers. */
export async function deletePointers({ table }: Needs<'table'>, match: Match): Promise<void> {
  const { kicked, leavers = [] } = match;
  for (const playerId of new Set([...participantsOf(match), ...everyHolderOf(match), ...kicked, ...leavers]))
    await table.delete(pointerKey(playerId, match));
}

/** Newest first. `open` leaves out the matches that are known to be over. */
export function pointersOf(
  { table }: Needs<'table'>,
  playerId: string,
  { open, ...range }: { open: boolean } & Pick<Range, 'after' | 'pageSize'>,
): AsyncGenerator<Pointer> {
  const where: Condition<Pointer>[] = open ? [['over', 'absent']] : [];
  return table.items<Pointer>(playerPartition(playerId), POINTER_PREFIX, { ...range, descending: true, where });
}

export async function markOver({ table, clock }: Needs<'table' | 'clock'>, pointer: Pointer): Promise<void> {
  await table.update<Pointer>(pointer, [['set', 'over', true]], [isBelow('joiningUntil', clock.now())]);
}

export async function matchIdsOf(
  services: Needs<'table'>,
  playerId: string,
  range: { open: boolean },
): Promise<string[]> {
  return (await collect(pointersOf(services, playerId, range))).map(({ matchId }) => matchId);
}

/** Those of the player's `count` newest matches that are not known to be over. It takes one read. */
export async function newestMatchIdsOf(services: Needs<'table'>, playerId: string, count: number): Promise<string[]> {
  const newest: Pointer[] = [];
  for await (const pointer of pointersOf(services, playerId, { open: false, pageSize: count })) {
    if (newest.push(pointer) === count) break;
  }
  return newest.filter(({ over }) => !over).map(({ matchId }) => matchId);
}
