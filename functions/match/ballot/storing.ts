import type { Seat } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import type { Condition, Key } from '../../store/store.ts';
import type { Match } from '../record/match.ts';
import { matchIdOf, matchPartition } from '../record/match.ts';
import type { Ballot, Edit } from './ballot.ts';
import { closesWhenReady, nextAlarm } from './deadline.ts';

// Every change to a ballot is written by this file.

/** `awaited` is a set so that an update can change one seat of it. DynamoDB has no empty set. */
interface BallotItem extends Omit<Ballot, 'awaited'> {
  awaited?: Set<Seat>;
}

/** The list of ballots whose rules threw. */
export const STALLED = 'stalled';

export function ballotKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'ballot' };
}

export async function readBallot(
  { table, cache }: Needs<'table' | 'cache'>,
  matchId: string,
): Promise<Ballot | undefined> {
  const item = await cache.coalesced(matchId, () => table.get<BallotItem>(ballotKey(matchId)));
  return item && { ...item, awaited: [...(item.awaited ?? [])] };
}

/**
 * Stores `changed` if the stored ballot is still the version that it was made from, or is absent for version 0.
 * Returns what it stored, or undefined if another write came first.
 */
export async function writeBallot(
  { table, changes }: Needs<'table' | 'changes'>,
  changed: Ballot,
): Promise<Ballot | undefined> {
  const matchId = matchIdOf(changed);
  const ballot: Ballot = {
    ...changed,
    version: changed.version + 1,
    dueAt: dueAtOf(changed),
    list: changed.stall && STALLED,
    listKey: changed.stall && matchId,
  };
  const awaited = ballot.awaited.length > 0 ? new Set(ballot.awaited) : undefined;
  if (!(await table.replace<BallotItem>({ ...ballot, awaited }))) return undefined;
  changes.emit(matchId, 'match');
  return ballot;
}

/** The next moment at which the ballot needs attention with no request to prompt it. */
function dueAtOf(ballot: Ballot): number | undefined {
  const owedAt = ballot.owed?.[0] && (ballot.owedRetry?.at ?? ballot.owed[0].at);
  const moments = [owedAt];
  if (ballot.phase === 'open') moments.push(nextAlarm(ballot).at);
  if (ballot.phase === 'closed') moments.push(ballot.stall?.at ?? ballot.closing?.at);
  if (owedAt === undefined) moments.push(ballot.deleteAt);
  const known = moments.filter((moment) => moment !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

/**
 * The ordinary move: one write, no read, and no race with other seats. False means only that it is not that
 * simple. In particular the move that completes a ballot must close it in the same write, which this cannot.
 */
export async function sealOrdinaryMove(
  { table, changes }: Needs<'table' | 'changes'>,
  match: Match,
  { turn, seat, entry, ready }: Edit,
): Promise<boolean> {
  const isNotLast: Condition<BallotItem>[] = ready && closesWhenReady(match) ? [['awaited', 'size >', 1]] : [];
  const sealed = await table.update<BallotItem>(
    ballotKey(match.id),
    [
      ['set', `moves.${seat}`, entry],
      ['increment', 'version'],
      [ready ? 'exclude' : 'include', 'awaited', new Set([seat])],
    ],
    [
      ['turn', '=', turn],
      ['phase', '=', 'open'],
      ['deadline', '>', entry.at],
      [`moves.${seat}.rev`, '<', entry.rev],
      ...isNotLast,
    ],
  );
  if (sealed) changes.emit(match.id, 'move');
  return sealed;
}
