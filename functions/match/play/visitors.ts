import type { Seat } from '../../../core/engine/game.ts';
import { HOUR } from '../../platform/clock.ts';
import { endOfPass } from '../../platform/event-loop.ts';
import { isProblem, unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import { requireActivePlayer } from '../../players/sessions.ts';
import { ballotKey, raiseFollowedUntil } from '../ballot/ballot-store.ts';
import { findMember, type Snapshot } from '../ballot/snapshot.ts';
import { admit } from '../record/access.ts';
import type { Visitor } from '../record/invitations.ts';
import { loadMatch, type Match, requireSeat } from '../record/match.ts';
import { readSnapshot, snapshotOf } from './settle.ts';

/** The current state of a match, if this visitor may see it. Also refuses a player who is deleted or banned. */
export async function visitMatch(
  services: Services,
  matchId: string,
  visitor: Visitor,
  read = snapshotOf,
): Promise<Snapshot> {
  const { playerId } = visitor;
  let snapshot: Snapshot;
  try {
    snapshot = await admittedSnapshot(services, matchId, visitor, read);
  } catch (error) {
    // As on every route, the error for a deleted or banned player takes priority over errors about the match.
    if (playerId && !isProblem(error, unavailable)) requireActivePlayer(await findPlayer(services, playerId));
    throw error;
  }
  if (playerId) requireActivePlayer(await findMember(services, snapshot, playerId));
  return snapshot;
}

/** The current state of a match, if this visitor may see it. */
export async function admittedSnapshot(
  services: Services,
  matchId: string,
  visitor: Visitor,
  read = snapshotOf,
): Promise<Snapshot> {
  const match = await loadMatch(services, matchId);
  // A player may be a substitute, which only the snapshot shows. Anyone else can be refused with no further read.
  if (visitor.playerId === undefined) admit(match, visitor);
  const snapshot = await read(services, match);
  admit(snapshot.match, visitor);
  return snapshot;
}

/**
 * Like `snapshotOf`, for what every seat asks at once when a turn opens. Requests that arrive in one pass of the event
 * loop share a snapshot, and so most of their views. A lobby may have changed since its caller read it, so it is not shared.
 */
export async function sharedSnapshotOf(services: Services, match: Match): Promise<Snapshot> {
  if (match.phase !== 'started') return { match };
  return services.readCoalescer.run(`snapshot#${match.id}`, () => snapshotOf(services, match), endOfPass);
}

/** The current state of a match, and this player's seat in it. */
export async function seatedSnapshot(
  services: Services,
  matchId: string,
  playerId: string,
): Promise<Snapshot & { seat: Seat }> {
  const snapshot = await snapshotOf(services, await loadMatch(services, matchId));
  return { ...snapshot, seat: requireSeat(snapshot.match, playerId) };
}

/** Makes every writer of the match publish a change event, from now until at least `until`. */
export async function markFollowed(services: Services, { match, ballot }: Snapshot, until: number): Promise<void> {
  if (((ballot ?? match).followedUntil ?? 0) >= until) return;
  // The extra hour lets later followers skip this write.
  const followedUntil = until + HOUR;
  // Chat reads the mark from the match item. If a concurrent follower marked it first, the ballot may still need it.
  const stored =
    (await raiseFollowedUntil<Match>(services, match, followedUntil)) ?? (await loadMatch(services, match.id));
  if (stored.phase !== 'started') return;
  if (!ballot) await readSnapshot(services, stored);
  await raiseFollowedUntil(services, ballotKey(match.id), followedUntil);
}
