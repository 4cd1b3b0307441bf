import type { Seat } from '../../../core/engine/game.ts';
import { matchIdOf, matchPartition } from '../record/match.ts';
import type { Services } from '../../platform/services.ts';
import type { Key } from '../../platform/table.ts';
import { type Ballot, dueAtOf, type Entry } from './ballot.ts';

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

export async function readBallot({ table, cache }: Services, matchId: string): Promise<Ballot | undefined> {
  const item = await cache.coalesced(matchId, () => table.get<BallotItem>(ballotKey(matchId)));
  return item && { ...item, awaited: [...(item.awaited ?? [])] };
}

/**
 * Stores `changed` if the stored ballot is still the version that it was made from, or is absent for version 0.
 * Returns what it stored, or undefined if another write came first.
 */
export async function writeBallot({ table, changes }: Services, changed: Ballot): Promise<Ballot | undefined> {
  const matchId = matchIdOf(changed);
  const ballot: Ballot = {
    ...changed,
    version: changed.version + 1,
    dueAt: dueAtOf(changed),
    list: changed.stall && STALLED,
    listKey: changed.stall && matchId,
  };
  const awaited = ballot.awaited.length > 0 ? new Set(ballot.awaited) : undefined;
  if (!(await table.replace<BallotItem & Pick<Ballot, 'version'>>({ ...ballot, awaited }))) return undefined;
  changes.emit(matchId, 'match');
  return ballot;
}

interface Sealing {
  turn: number;
  seat: Seat;
  entry: Required<Entry>;
  ready: boolean;
  /** Whether the last ready seat closes the turn. */
  closesWhenReady: boolean;
}

/**
 * The ordinary move: one write, no read, and no race with other seats. False means only that it is not that
 * simple. In particular the move that completes a ballot must close it in the same write, which this cannot.
 */
export async function sealOrdinaryMove(
  { table, changes }: Services,
  matchId: string,
  sealing: Sealing,
): Promise<boolean> {
  const { turn, seat, entry, ready, closesWhenReady } = sealing;
  const conditions = [
    '#turn = :turn',
    '#phase = :open',
    '#deadline > :now',
    `#moves.#${seat}.rev < :rev`,
    ...(ready && closesWhenReady ? ['size(awaited) > :one'] : []),
  ];
  const awaited = ready ? ' DELETE awaited :seat' : ', awaited :seat';
  const sealed = await table.update(ballotKey(matchId), `SET #moves.#${seat} = :entry ADD #version :one${awaited}`, {
    if: conditions.join(' AND '),
    values: {
      ':turn': turn,
      ':open': 'open',
      ':now': entry.at,
      ':rev': entry.rev,
      ':entry': entry,
      ':seat': new Set([seat]),
      ':one': 1,
    },
  });
  if (sealed) changes.emit(matchId, 'move');
  return sealed;
}
