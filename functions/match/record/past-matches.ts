import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';

// When a player's part in a match is over, their pointer to it is filed: it moves to a shelf, which is a prefix of sort
// keys in their partition, and copies go on other shelves. So each filter of their history reads only its own shelf.

export const PAST_PREFIX = 'past#';

/** `left` is for a match in which the player had no part at its end. It is in no list, but an erasure needs it. */
export const ENDINGS = ['finished', 'cancelled', 'left'] as const;
export type Ending = (typeof ENDINGS)[number];

/** How a player did against another. `neither` is for teammates, and for a match that was cancelled. */
export type Outcome = 'won' | 'lost' | 'drew' | 'neither';

export interface PastMatch extends Item {
  matchId: string;
  /** When the match was created. */
  createdAt: number;
  over: true;
  ending: Ending;
  game?: string;
  /** By `shortIdOf` each opponent or, on an opponent's shelf, of that one. */
  outcomes?: Record<string, Outcome>;

  // Only on the shelf of its ending:
  isMaster?: true;
  isPublic?: true;
  /** The first few of the other people who had a seat at the end. */
  opponentIds?: string[];
  /** The other shelves that it is on. */
  copies?: string[];
}

export const SHELVES = {
  ending: (ending: Ending): string => ending,
  game: (game: string, ending: Ending): string => `game#${game}#${ending}`,
  opponent: (playerId: string): string => `with#${playerId}`,
  /** For matches with so many people that a copy for each pair of them would cost too much. */
  crowd: 'crowd',
};

export function shortIdOf(playerId: string): string {
  return playerId.slice(0, 8);
}

/** Where a match stands in a player's history. It is the same on every shelf, and before the pointer is filed. */
export function positionOf({ sk }: Item): string {
  return sk.split('#').slice(-2).join('#');
}

export function keyOnShelf(shelf: string, pointer: Item): Item {
  return { pk: pointer.pk, sk: `${PAST_PREFIX}${shelf}#${positionOf(pointer)}` };
}

/** Newest first. `after` is a position. */
export function onShelf(
  { table }: Needs<'table'>,
  playerId: string,
  shelf: string,
  { after, pageSize }: Pick<Range, 'after' | 'pageSize'> = {},
): AsyncGenerator<PastMatch> {
  const prefix = `${PAST_PREFIX}${shelf}#`;
  return table.items(playerPartition(playerId), prefix, { after: after && prefix + after, pageSize, descending: true });
}

/** Deletes whatever was filed for this pointer. */
export async function deleteFiled({ table }: Needs<'table'>, pointer: Item): Promise<void> {
  for (const ending of ENDINGS) {
    const filed = await table.get<PastMatch>(keyOnShelf(SHELVES.ending(ending), pointer));
    for (const shelf of filed?.copies ?? []) await table.delete(keyOnShelf(shelf, pointer));
    if (filed) await table.delete(filed);
  }
}
