import type { Seat } from '../../../core/engine/game.ts';
import { SECOND } from '../../platform/clock.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { isFollowed } from '../../platform/sockets.ts';
import { type Change, type Condition, isBelow, type Key } from '../../store/store.ts';
import { type Match, matchIdOf, matchPartition } from '../record/match.ts';
import type { Turn } from '../record/turns.ts';
import { type Ballot, type Edit, isOver, vacantSeats, waitsForPlayers } from './ballot.ts';
import { closesWhenReady, nextAlarm, turnDeadline } from './deadline.ts';
import { entryOf, loggedFormOf, logOf, surplusOf } from './edit-log.ts';

// Every change to a ballot is written by this file.

/** `awaited` is a set so that an update can change one seat of it. DynamoDB has no empty set. */
interface BallotItem extends Omit<Ballot, 'awaited'> {
  awaited?: Set<Seat>;
  /** Set by the table. */
  format?: number;
}

/** The name of the list of ballots whose rules threw an error. */
export const STALLED = 'stalled';

/** The names of the two lists of public matches in play. An item is on one list at most, so none is on both. */
export const IN_PLAY = { full: 'in-play', vacant: 'vacant' };

export function ballotKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'ballot' };
}

export async function readBallot(
  { table, readCoalescer }: Needs<'table' | 'readCoalescer'>,
  matchId: string,
): Promise<Ballot | undefined> {
  const item = await readCoalescer.run(matchId, () => table.get<BallotItem>(ballotKey(matchId)));
  return item && ballotIn(item);
}

function ballotIn(item: BallotItem): Ballot {
  return { ...item, awaited: [...(item.awaited ?? [])] };
}

/**
 * Stores `changed` under an optimistic lock: the stored ballot must still be `before`, or absent for version 0. Returns
 * the stored ballot, or undefined if another write came first.
 */
export async function writeBallot(services: Services, before: Ballot, changed: Ballot): Promise<Ballot | undefined> {
  const { table, changes } = services;
  const matchId = matchIdOf(changed);
  const ballot: Ballot = {
    ...changed,
    version: before.version + 1,
    dueAt: isSoonDueAnyway(before, changed) ? before.dueAt : dueAtOf(changed),
    ...listingOf(changed, matchId),
  };
  const awaited = ballot.awaited.length > 0 ? new Set(ballot.awaited) : undefined;
  if (!(await table.replace<BallotItem>({ ...ballot, awaited }))) return undefined;
  changes.emit(matchId, 'match');
  if (isFollowed(services, ballot) && isVisibleChange(before, ballot))
    services.sockets?.publish({ kind: 'match', topic: ballot.pk });
  return ballot;
}

function listingOf(ballot: Ballot, matchId: string): Pick<Ballot, 'list' | 'listKey'> {
  if (ballot.stall) return { list: STALLED, listKey: matchId };
  if (ballot.publicSince === undefined || isOver(ballot)) return { list: undefined, listKey: undefined };
  return {
    list: IN_PLAY[vacantSeats(ballot).length > 0 ? 'vacant' : 'full'],
    listKey: `${sortable(ballot.publicSince)}#${matchId}`,
  };
}

/** Whether all viewers would see the change. Closing does not count if the resolved turn is published next. */
function isVisibleChange(before: Ballot, after: Ballot): boolean {
  const visiblePart = (ballot: Ballot): string => {
    const { turn, phase, pause, votes = [], resigned, stall, leaves, banned = [], ratingChanges } = ballot;
    const clock = [turnDeadline(ballot), ballot.deadline, pause, leaves];
    const steps = [
      vacantSeats(ballot),
      ballot.taken,
      ballot.rulings?.length,
      waitsForPlayers(ballot) && ballot.invitations,
    ];
    return JSON.stringify([turn, phase, clock, steps, votes, resigned, banned, !stall, ratingChanges]);
  };
  const lasts = after.phase !== 'closed' || after.stall !== undefined || after.closing?.heldUntil !== undefined;
  return lasts && visiblePart(before) !== visiblePart(after);
}

/** Changing `dueAt` costs two index writes, so a closing ballot keeps its `dueAt` if that is only seconds away. */
function isSoonDueAnyway({ phase, turn, dueAt = Infinity }: Ballot, changed: Ballot): boolean {
  const closing = phase === 'open' && changed.turn === turn ? changed.closing : undefined;
  return closing !== undefined && !closing.heldUntil && dueAt <= closing.at + 10 * SECOND;
}

/** The next time at which the resolver must process the ballot, even if no request arrives. */
function dueAtOf(ballot: Ballot): number | undefined {
  const outboxAt = ballot.owed?.[0] && (ballot.owedRetry?.at ?? ballot.owed[0].at);
  const moments = [outboxAt];
  if (ballot.phase === 'open') moments.push(nextAlarm(ballot).at);
  if (ballot.phase === 'closed') moments.push(ballot.stall?.at ?? ballot.closing?.heldUntil ?? ballot.closing?.at);
  if (outboxAt === undefined) moments.push(ballot.deleteAt);
  const known = moments.filter((moment) => moment !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

/**
 * The fast path for a move: one conditional write, no read, and no race with other seats. Returns the ballot as it was
 * before, or undefined if the caller must take the slow path. For example, the move that completes a ballot must also
 * close it, which this update cannot do. Call it only for the player who held the seat when `last` resolved.
 */
export async function sealOrdinaryMove(
  { table, changes }: Needs<'table' | 'changes'>,
  match: Match,
  last: Turn,
  edit: Edit,
): Promise<Ballot | undefined> {
  const { turn, seat, sealed, ready } = edit;
  const isNotLast: Condition<BallotItem>[] = ready && closesWhenReady(match, last) ? [['awaited', 'size >', 1]] : [];
  // In overtime, a seat that becomes ready also changes the ballot's `dueAt`, which needs the slow path.
  const isNotOvertime: Condition<BallotItem>[] = match.timeBank || match.vacations ? [['overtime', 'absent']] : [];
  // A move takes back the offer of its seat, unless the turn is secret.
  const isNotOffered: Condition<BallotItem>[] = last.secret ? [] : [[`vacancies.${seat}`, 'absent']];
  // An update leaves the format as it is, and a release that knows only format 1 would misread a large move's id.
  const isNotFormat1: Condition<BallotItem>[] = typeof sealed.move === 'object' ? [['format', '>', 1]] : [];
  const before = await table.update<BallotItem>(
    ballotKey(match.id),
    [
      ['set', `moves.${seat}`, sealed],
      ['include', logOf(seat), new Set([entryOf(loggedFormOf(edit))])],
      ['increment', 'version'],
      [ready ? 'exclude' : 'include', 'awaited', new Set([seat])],
    ],
    [
      ['turn', '=', turn],
      ['phase', '=', 'open'],
      ['deadline', '>', sealed.at],
      [`moves.${seat}.rev`, '<', sealed.rev],
      [`taken.${seat}`, 'absent'],
      ...isNotOffered,
      ...isNotLast,
      ...isNotOvertime,
      ...isNotFormat1,
    ],
  );
  if (!before) return undefined;
  changes.emit(match.id, 'move');
  // This needs no new version: if a concurrent writer puts the entries back, the seat's next edit drops them.
  const surplus = surplusOf(before, seat);
  if (surplus.length > 0) await table.update<BallotItem>(before, [['exclude', logOf(seat), new Set(surplus)]]);
  return ballotIn(before);
}

/** Returns true to only one caller, which may then push to followers that `tenths` tenths of the movers are ready. */
export async function claimReadinessPush({ table }: Needs<'table'>, ballot: Ballot, tenths: number): Promise<boolean> {
  if (tenths <= (ballot.tenthsTold ?? 0)) return false;
  const changes: Change<BallotItem>[] = [
    ['set', 'tenthsTold', tenths],
    ['increment', 'version'],
  ];
  return (
    (await table.update(ballot, changes, [['turn', '=', ballot.turn], isBelow('tenthsTold', tenths)])) !== undefined
  );
}

/**
 * Raises `followedUntil` on a match or its ballot, and never lowers it. Bumping `version` makes a concurrent writer
 * retry, and so keep the mark. Returns the item as it was, or undefined if nothing was written.
 */
export function raiseFollowedUntil<Stored extends Match | Ballot>(
  { table }: Needs<'table'>,
  key: Key,
  until: number,
): Promise<Stored | undefined> {
  const changes: Change<Stored>[] = [
    ['set', 'followedUntil', until],
    ['increment', 'version'],
  ];
  return table.update(key, changes, [isBelow('followedUntil', until)]);
}
