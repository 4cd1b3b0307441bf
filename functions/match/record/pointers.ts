import { sortable } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Item, Range } from '../../platform/table.ts';
import { playerPartition } from '../../players/players.ts';
import type { Match } from './match.ts';

/** Written before the join, so a seat never lacks one. Readers skip those that lead nowhere. */
export interface Pointer extends Item {
  matchId: string;
  /** The match's. */
  createdAt: number;
  /** Set by whoever first finds the match over, so that lists of open matches need not read it again. */
  over?: boolean;
}

export const POINTER_PREFIX = 'seat#';

export async function pointTo({ table }: Services, playerId: string, match: Match): Promise<void> {
  const sk = `${POINTER_PREFIX}${sortable(match.createdAt)}#${match.id}`;
  await table.put<Pointer>({ pk: playerPartition(playerId), sk, matchId: match.id, createdAt: match.createdAt });
}

/** Newest first. `open` leaves out those known to be over. */
export function pointersOf(
  { table }: Services,
  playerId: string,
  { open, ...range }: { open: boolean } & Pick<Range, 'after' | 'pageSize'>,
): AsyncGenerator<Pointer> {
  const filter = open ? 'attribute_not_exists(#over)' : undefined;
  return table.items<Pointer>(playerPartition(playerId), POINTER_PREFIX, { ...range, descending: true, if: filter });
}

export async function markOver({ table }: Services, pointer: Pointer): Promise<void> {
  await table.update(pointer, 'SET #over = :over', { values: { ':over': true } });
}
