import pLimit from 'p-limit';
import { collect, take } from '../../platform/collect.ts';
import { sortable } from '../../platform/ids.ts';
import { mergeDescending } from '../../platform/merge.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { runningDeadline } from '../ballot/deadline.ts';
import { isOpen, type Snapshot, type Status, statusOf } from '../ballot/snapshot.ts';
import { findMatch, isParticipant, seatOf } from '../record/match.ts';
import { type Ending, onShelf, type PastMatch, positionOf, SHELVES, shortIdOf } from '../record/past-matches.ts';
import { type Pointer, TIME_TO_JOIN, unfiledPointersOf } from '../record/pointers.ts';
import { matchNotFound } from '../record/problems.ts';
import { filePointer, isListedFor, outcomesFor } from './filing.ts';
import { snapshotOf } from './settle.ts';

/**
 * The match that a player's pointer leads to, if they have a seat in it or are its master. A pointer that is done with
 * is filed on the way.
 */
export async function resolvePointer(
  services: Services,
  playerId: string,
  pointer: Pointer | PastMatch,
): Promise<Snapshot | undefined> {
  const match = await findMatch(services, pointer.matchId);
  const isFiled = 'ending' in pointer;
  // Each retry of a creation writes its own pointer. Only the pointer with the match's `createdAt` is valid.
  const isStray = match?.createdAt !== pointer.createdAt;
  const mayTakePart = match && !isStray && (isFiled || isParticipant(match, playerId) || pointer.joiningUntil);
  const found = mayTakePart ? await snapshotOf(services, match).catch(ignoring(matchNotFound)) : undefined;
  const snapshot = found && isListedFor(found, playerId) ? found : undefined;
  if (isFiled) return snapshot;

  const now = services.clock.now();
  // A pointer to a match in which the player has no seat may belong to a join that is still in progress.
  const isDeadEnd = match
    ? match.phase !== 'waiting' && now > (pointer.joiningUntil ?? 0)
    : now - pointer.createdAt > TIME_TO_JOIN;
  // Filing only saves later work, so a list must not fail for it on a full disk.
  if (snapshot ? !isOpen(snapshot) : isDeadEnd)
    await filePointer(services, pointer, found).catch(ignoring(unavailable));
  return snapshot;
}

export interface MatchFilter {
  /** `open` is any status but `finished` and `cancelled`. */
  status?: Status | 'open';
  game?: string;
  /** A player's id. */
  opponent?: string;
}

interface Listing extends MatchFilter {
  /** A position. */
  after?: string;
  pageSize: number;
}

/** One of a player's matches in a list. The next page continues after `position`. */
export interface MatchRow {
  position: string;
  matchId: string;
  /** What is known without reading the match, once its pointer is filed. */
  filed?: PastMatch;
  /** Returns undefined if the list should skip this match. */
  read(): Promise<Snapshot | undefined>;
}

export const POSITION = /^\d{14}#[\w-]+$/;

const TIMED_PREFIX = 'due#';

/** More than a player usually has open, so that they are all read before the shelves to which they may be moving. */
const UNFILED_PAGE_SIZE = 500;

/** A filter may skip many rows, which must not take a query each. */
const LEAST_PAGE_SIZE = 20;

/** It reads the pointers that are not filed, and only those shelves on which the filter's matches are. */
export async function* newestFirst(services: Services, playerId: string, listing: Listing): AsyncGenerator<MatchRow> {
  const { status, after } = listing;
  const endings = (['finished', 'cancelled'] as const).filter((ending) => (status ?? ending) === ending);
  const unfiled = { open: endings.length === 0, after, pageSize: UNFILED_PAGE_SIZE };
  const sources = [unfiledPointersOf(services, playerId, unfiled), filedFor(services, playerId, listing, endings)];
  for await (const pointer of mergeDescending<Pointer | PastMatch>(sources, positionOf)) {
    const filed = 'ending' in pointer ? pointer : undefined;
    async function read(): Promise<Snapshot | undefined> {
      const snapshot = filed && !mayFit(filed, listing) ? undefined : await resolvePointer(services, playerId, pointer);
      return snapshot && fits(snapshot, playerId, listing) ? snapshot : undefined;
    }
    yield { position: positionOf(pointer), matchId: pointer.matchId, filed, read };
  }
}

/**
 * An opponent's shelves hold all the matches that fit, and so do those of the game or the ending. Either may be far the
 * shorter, so this takes a page from each in turn, and is done when one runs out.
 */
async function* filedFor(
  services: Services,
  playerId: string,
  listing: Listing,
  endings: Ending[],
): AsyncGenerator<PastMatch> {
  const { status, game, opponent } = listing;
  const own = endings.map((ending) => (game ? SHELVES.game(game, ending) : SHELVES.ending(ending)));
  const shared = opponent && endings.length > 0 ? [SHELVES.opponent(opponent), SHELVES.crowd] : own;
  const pageSize = Math.max(listing.pageSize, LEAST_PAGE_SIZE);
  for (let after = listing.after, page = 0; ; page++) {
    const shelves = page % 2 === 1 && (game || status) ? own : shared;
    const sources = shelves.map((shelf) => onShelf(services, playerId, shelf, { after, pageSize }));
    const rows = await take(mergeDescending(sources, positionOf), pageSize);
    yield* rows;
    const last = rows[pageSize - 1];
    if (!last) return;
    after = positionOf(last);
  }
}

function mayFit(
  filed: PastMatch,
  { status = filed.ending as Status, game = filed.game, opponent }: MatchFilter,
): boolean {
  return status === filed.ending && game === filed.game && (!opponent || shortIdOf(opponent) in (filed.outcomes ?? {}));
}

function fits(snapshot: Snapshot, playerId: string, { status, game, opponent }: MatchFilter): boolean {
  if (status && (status === 'open' ? !isOpen(snapshot) : status !== statusOf(snapshot))) return false;
  if (game && game !== snapshot.match.game) return false;
  return !opponent || outcomesFor(snapshot, playerId).some(([id]) => id === opponent);
}

/** Ordered by the player's own deadline. Matches with no deadline come last, newest first. */
export async function* soonestFirst(services: Services, playerId: string, listing: Listing): AsyncGenerator<MatchRow> {
  const { after = TIMED_PREFIX, status = 'active' } = listing;
  const mayBeTimed = status === 'active' || status === 'open';
  const active = mayBeTimed
    ? await collect(newestFirst(services, playerId, { ...listing, status: 'active', after: undefined }))
    : [];
  const timed = await pLimit(16).map(active, async ({ matchId, read }): Promise<MatchRow[]> => {
    await services.tab.requireAllowance();
    // A match that cannot be read is yielded by the last loop below, and the caller then handles the error.
    const snapshot = await read().catch(() => undefined);
    const deadline = snapshot && runningDeadline(snapshot.ballot, seatOf(snapshot.match, playerId) ?? undefined);
    if (deadline === undefined) return [];
    return [{ position: `${TIMED_PREFIX}${sortable(deadline)}#${matchId}`, matchId, read: async () => snapshot }];
  });
  const sorted = timed.flat().sort((a, b) => (a.position < b.position ? -1 : 1));
  const isPastTimed = POSITION.test(after);
  if (!isPastTimed) yield* sorted.filter(({ position }) => position > after);

  const listed = new Set(sorted.map(({ matchId }) => matchId));
  for await (const row of newestFirst(services, playerId, { ...listing, after: isPastTimed ? after : undefined })) {
    if (!listed.has(row.matchId)) yield row;
  }
}
