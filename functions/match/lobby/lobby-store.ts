import { sortable } from '../../platform/ids.ts';
import { unavailable } from '../../platform/problem.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { hasUnheldSeat } from '../ballot/held-seats.ts';
import { withShuffledSeats } from '../record/aliases.ts';
import { LOBBIES, loadMatch, type Match, matchPartition } from '../record/match.ts';
import { matchOver, matchStarted } from '../record/problems.ts';
import { rulesOf } from '../record/rules.ts';
import { withTermsOfSearches } from '../record/searches.ts';
import { withJoinCode } from './join-codes.ts';

// How a match is written while it is in its lobby. A write that starts it only freezes it and makes it due. Reading it
// through `settle` opens its first turn.

/**
 * Applies `change` under an optimistic lock. A retry may see the result of its own write, so `change` must return the
 * same match when there is nothing left to do.
 */
export function changeLobby(
  services: Services,
  found: Match,
  change: (match: Match) => Match | Promise<Match>,
): Promise<Match> {
  let known: Match | undefined = found;
  async function attempt(): Promise<Match | undefined> {
    const match = known ?? (await loadMatch(services, found.id));
    known = undefined;
    const changed = await change(match);
    if (changed === match) return match;
    // Throws before anything is written, if this code lacks the match's rules. A lobby can be closed without them.
    if (changed.phase !== 'cancelled') rulesOf(services, match);
    const next = await readyToStore(services, { ...changed, version: match.version + 1 });
    if (!(await services.table.replace(next))) return undefined;
    await publishChange(services, match, next);
    return next;
  }
  return services.keyedMutex.run(`lobby#${found.id}`, () => retryOnConflict(attempt));
}

async function publishChange(services: Services, before: Match, match: Match): Promise<void> {
  services.changes.emit(match.id, 'match');
  // A start is published later, when the first turn opens.
  if (match.phase === 'started') return;
  publish(services, match, { kind: 'match', topic: match.pk });
  if (match.phase === 'cancelled' && match.rematchOf)
    publish(services, match, { kind: 'match', topic: matchPartition(match.rematchOf) });
  if (match.phase === 'cancelled' || match.dueAt !== before.dueAt) await wakeLobby(services, match);
}

export function wakeLobby(services: Services, match: Match): Promise<void> {
  return wakeIfSoon(services, match, { isUrgent: match.dueFor === 'bots' });
}

export function requireWaiting(match: Match): Match {
  if (match.phase === 'started') throw matchStarted();
  if (match.phase === 'cancelled') throw matchOver();
  if (match.isDissolving)
    throw unavailable('Quick match is moving these players to another lobby. Send it again.', { retryAfterSeconds: 1 });
  return match;
}

export function startIfFull(match: Match): Match {
  return match.playerIds.length + match.bots === match.seats ? started(match) : match;
}

export function started(match: Match): Match {
  return withShuffledSeats({ ...match, phase: 'started', leavers: undefined, invitations: undefined });
}

/** Fills in all that follows from the match's other fields. */
export async function readyToStore(services: Needs<'table' | 'clock'>, match: Match): Promise<Match> {
  return indexed(withTermsOfSearches(await withJoinCode(services, match)), services.clock.now());
}

/** Sets when and why a match is next due, and whether it is on the public list. */
function indexed(match: Match, now: number): Match {
  const unlisted = { ...match, list: undefined, listKey: undefined };
  if (match.phase === 'started') return { ...unlisted, dueFor: 'start', dueAt: now };
  if (match.phase === 'cancelled') return { ...unlisted, cancelledAt: now, dueFor: 'cancellation', dueAt: now };
  const lobby: Match = {
    ...unlisted,
    dueFor: match.botsAt === undefined ? 'expiry' : 'bots',
    dueAt: match.botsAt ?? match.expiresAt,
  };
  if (match.visibility === 'private' || match.reservedFor || !hasUnheldSeat({ match })) return lobby;
  return { ...lobby, list: LOBBIES, listKey: `${sortable(match.createdAt)}#${match.id}` };
}
