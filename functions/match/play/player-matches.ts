import pLimit from 'p-limit';
import { collect } from '../../platform/collect.ts';
import { sortable } from '../../platform/ids.ts';
import { ignoring } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { runningDeadline } from '../ballot/deadline.ts';
import { isOpen, type Snapshot } from '../ballot/snapshot.ts';
import { findMatch, isParticipant, seatOf } from '../record/match.ts';
import { markOver, POINTER_PREFIX, type Pointer, pointersOf, TIME_TO_JOIN } from '../record/pointers.ts';
import { matchNotFound } from '../record/problems.ts';
import { snapshotOf } from './settle.ts';

/** The match that a player's pointer leads to, if they have a seat in it or are its master. */
export async function resolvePointer(
  services: Services,
  playerId: string,
  pointer: Pointer,
): Promise<Snapshot | undefined> {
  const match = await findMatch(services, pointer.matchId);
  // Each retry of a creation writes its own pointer. Only the pointer with the match's `createdAt` is valid.
  const isStray = match?.createdAt !== pointer.createdAt;
  const mayTakePart = match && !isStray && (isParticipant(match, playerId) || pointer.joiningUntil !== undefined);
  const found = mayTakePart ? await snapshotOf(services, match).catch(ignoring(matchNotFound)) : undefined;
  const snapshot = found && isParticipant(found.match, playerId) ? found : undefined;
  // A pointer to a lobby in which the player has no seat may belong to a join that is still in progress.
  const isDeadEnd = match ? match.phase !== 'waiting' : services.clock.now() - pointer.createdAt > TIME_TO_JOIN;
  const isDone = snapshot ? !isOpen(snapshot) : isDeadEnd;
  if (isDone && !pointer.over) await markOver(services, pointer);
  return snapshot;
}

/** One of a player's matches in a list. The next page continues after `position`. */
export interface MatchRow {
  position: string;
  matchId: string;
  /** Returns undefined if the list should skip this match. */
  read(): Promise<Snapshot | undefined>;
}

interface Listing {
  /** Leaves out the matches that are known to be over. */
  open: boolean;
  after?: string;
  pageSize: number;
}

const TIMED_PREFIX = 'due#';

export async function* newestFirst(services: Services, playerId: string, listing: Listing): AsyncGenerator<MatchRow> {
  for await (const pointer of pointersOf(services, playerId, listing)) {
    yield { position: pointer.sk, matchId: pointer.matchId, read: () => resolvePointer(services, playerId, pointer) };
  }
}

/** Ordered by the player's own deadline. Matches with no deadline come last, newest first. */
export async function* soonestFirst(services: Services, playerId: string, listing: Listing): AsyncGenerator<MatchRow> {
  const { after = TIMED_PREFIX } = listing;
  const open = await collect(newestFirst(services, playerId, { open: true, pageSize: 500 }));
  const timed = await pLimit(16).map(open, async ({ matchId, read }): Promise<MatchRow[]> => {
    await services.tab.requireAllowance();
    // A match that cannot be read is yielded by the last loop below, and the caller then handles the error.
    const snapshot = await read().catch(() => undefined);
    const deadline = snapshot && runningDeadline(snapshot.ballot, seatOf(snapshot.match, playerId) ?? undefined);
    if (deadline === undefined) return [];
    return [{ position: `${TIMED_PREFIX}${sortable(deadline)}#${matchId}`, matchId, read: async () => snapshot }];
  });
  const sorted = timed.flat().sort((a, b) => (a.position < b.position ? -1 : 1));
  const isPastTimed = after.startsWith(POINTER_PREFIX);
  if (!isPastTimed) yield* sorted.filter(({ position }) => position > after);

  const listed = new Set(sorted.map(({ matchId }) => matchId));
  for await (const row of newestFirst(services, playerId, { ...listing, after: isPastTimed ? after : undefined })) {
    if (!listed.has(row.matchId)) yield row;
  }
}
