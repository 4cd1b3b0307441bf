import { Cache } from '../../platform/cache.ts';
import { take } from '../../platform/collect.ts';
import { mergeDescending } from '../../platform/merge.ts';
import type { Needs } from '../../platform/services.ts';
import { peekAt } from '../ballot/current-match.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { findMatch } from '../record/match.ts';
import { ENDINGS, onShelf, positionOf, SHELVES } from '../record/past-matches.ts';
import { everyoneKnownTo, type Pointer, unfiledPointersOf } from '../record/pointers.ts';

// Reads a player's whole history as it is stored. It needs no rules, and writes nothing.

type Reader = Needs<'table' | 'readCoalescer'>;

/** How many matches are in memory at once. */
const BATCH_SIZE = 16;

/** It bypasses the shared cache, from which a long history would drive the matches in play. */
export async function storedMatch(
  services: Reader,
  matchId: string,
  cache = new Cache(),
): Promise<Snapshot | undefined> {
  const match = await findMatch({ ...services, cache }, matchId);
  return match && peekAt({ ...services, cache }, match);
}

interface Walk {
  /** A position. */
  after?: string;
  /** Only the matches that are not known to be over. */
  open?: boolean;
}

/**
 * The matches that remember the player, newest first. A pointer is written before a join, so one to any other match
 * could show where a block had kept them out.
 */
export async function* knownMatchesOf(
  services: Reader,
  playerId: string,
  { after, open = false }: Walk,
): AsyncGenerator<{ position: string; snapshot: Snapshot }> {
  for (let position = after; ; ) {
    const pointers = await nextPointers(services, playerId, { after: position, open });
    const cache = new Cache();
    const snapshots = await Promise.all(pointers.map(({ matchId }) => storedMatch(services, matchId, cache)));
    for (const [index, pointer] of pointers.entries()) {
      const snapshot = snapshots[index];
      position = positionOf(pointer);
      const isKnown =
        snapshot?.match.createdAt === pointer.createdAt && everyoneKnownTo(snapshot.match).includes(playerId);
      if (isKnown) yield { position, snapshot };
    }
    if (pointers.length < BATCH_SIZE) return;
  }
}

/** Filing deletes a pointer last, so reading the unfiled ones first misses no match that ends meanwhile. */
async function nextPointers(
  services: Reader,
  playerId: string,
  { after, open }: Walk & { open: boolean },
): Promise<Pointer[]> {
  const range = { after, pageSize: BATCH_SIZE };
  const unfiled = await take(unfiledPointersOf(services, playerId, { ...range, open }), BATCH_SIZE);
  if (open) return unfiled;
  const shelves = ENDINGS.map((ending) => onShelf(services, playerId, SHELVES.ending(ending), range));
  const filed = await take(mergeDescending(shelves, positionOf), BATCH_SIZE);
  const byPosition = new Map([...unfiled, ...filed].map((pointer) => [positionOf(pointer), pointer]));
  return [...byPosition]
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .slice(0, BATCH_SIZE)
    .map(([, pointer]) => pointer);
}

/**
 * For a list that has numbered rows in each match. Its positions are a match's position once that match is done, and
 * until then have a row's number after it. `first` is the number to go on from.
 */
export async function* matchesWithRowsAfter(
  services: Reader,
  playerId: string,
  after: string | undefined,
): AsyncGenerator<{ position: string; snapshot: Snapshot; first: number }> {
  const [, unfinished, row] = /^(.+#.+)#(\d{1,10})$/.exec(after ?? '') ?? [];
  // The walk goes downwards, and nothing sorts between a position and this.
  const start = unfinished === undefined ? after : `${unfinished}#`;
  for await (const known of knownMatchesOf(services, playerId, { after: start })) {
    yield { ...known, first: known.position === unfinished ? Number(row) + 1 : 0 };
  }
}
