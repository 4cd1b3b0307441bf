import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import { mailIsOn } from '../../platform/settings.ts';
import { playerPartition } from '../../players/players.ts';
import { type Item, isBelow, type Key } from '../../store/store.ts';
import { agreedDeadline, isSlowTurn } from '../ballot/deadline.ts';
import { awaits, findMember, type Snapshot } from '../ballot/snapshot.ts';

// A turn's mail waits a little, and is not sent to a player who has seen the turn by then. The record of that is in the
// player's own partition, so that nothing which another player reads or pays for depends on it.

interface SeenTurn extends Item {
  turn: number;
}

export const LONGEST_MAIL_WAIT = 10 * MINUTE;

/** Longer than a mail usually waits. Without the record, the mail is sent. */
const SEEN_TTL = DAY;

/** How long a turn's mail may wait: a hundredth of the turn's free time. */
export function mailWaitOf(opensAt: number, deadline: number): number {
  return Math.max(0, Math.min(LONGEST_MAIL_WAIT, (deadline - opensAt) / 100));
}

function seenKey(playerId: string, matchId: string): Key {
  return { pk: playerPartition(playerId), sk: `seen#${matchId}` };
}

/** Call when a player is shown a match. It writes only while a mail about the open turn may be waiting for them. */
export async function recordSeenTurn(
  services: Needs<'table' | 'cache' | 'ttlCache' | 'clock' | 'config'>,
  snapshot: Snapshot,
  playerId: string,
): Promise<void> {
  const { table, cache, clock, config } = services;
  const { match, ballot, last } = snapshot;
  if (!ballot?.notify || !mailIsOn(config) || !awaits(snapshot, playerId)) return;
  const { turn, countedTo: opensAt = 0 } = ballot;
  const isWaiting = clock.now() < opensAt + mailWaitOf(opensAt, agreedDeadline(ballot));
  const cacheKey = `seen ${match.id} ${turn} ${playerId}`;
  if (!isWaiting || !isSlowTurn({ match, ballot, last }) || cache.get(cacheKey)) return;
  const member = await findMember(services, snapshot, playerId);
  if (!member?.listening || member.hasNoMail) return;

  const seen: SeenTurn = { ...seenKey(playerId, match.id), turn, ttl: Math.ceil((clock.now() + SEEN_TTL) / SECOND) };
  // A failed write costs only a mail, so it must not fail the read.
  const isWritten = await table.put(seen, [isBelow<SeenTurn>('turn', turn)]).catch(ignoring(unavailable));
  if (isWritten !== undefined) cache.set(cacheKey, {}, cacheKey.length);
}

export async function hasSeenTurn(
  { table }: Needs<'table'>,
  playerId: string,
  { matchId, turn }: { matchId: string; turn: number },
): Promise<boolean> {
  return (await table.get<SeenTurn>(seenKey(playerId, matchId)))?.turn === turn;
}
