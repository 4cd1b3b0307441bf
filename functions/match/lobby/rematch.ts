import { z } from 'zod';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import type { Key } from '../../store/store.ts';
import { type Ballot, isOver } from '../ballot/ballot.ts';
import { enqueue } from '../ballot/outbox.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { hasListeners } from '../play/listeners.ts';
import { changeBallot } from '../play/settle.ts';
import { seatedSnapshot } from '../play/visitors.ts';
import { asStarted } from '../record/current.ts';
import { findMatch, type Match, matchPartition, NOBODY } from '../record/match.ts';
import { rematchOptionsOf } from '../record/options.ts';
import { matchNotFinished } from '../record/problems.ts';
import { type MatchSettings, newMatchSchema, settingsOf } from '../record/settings.ts';
import { joinOrCreate, type NextMatch, newDestination, nextMatchAt } from './next-match.ts';
import { offerRematch } from './rematch-offers.ts';

function rematchKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'rematch' };
}

/** Seats a player in the single rematch of an ended match. If that rematch was cancelled, a new one replaces it. */
export async function rematch(services: Services, matchId: string, playerId: string, entry?: unknown): Promise<Match> {
  const snapshot = await seatedSnapshot(services, matchId, playerId);
  const old = snapshot.match;
  if (!wasPlayed(snapshot)) throw matchNotFinished('Ask for a rematch once the match has finished.');
  const settings = sameSettings(services, asStarted(old));
  const destination = await nextMatchAt(services, rematchKey(matchId), {
    isGood: ({ phase }) => phase !== 'cancelled',
    next: () => newDestination(services),
  });
  const extra = {
    reservedFor: old.playerIds.filter((id) => id !== NOBODY),
    rematchOf: matchId,
    followedUntil: snapshot.ballot?.followedUntil,
  };
  const match = await joinOrCreate(services, destination, { playerId, entry }, { settings, extra });
  if (match.hostId === playerId) {
    if (match.phase === 'waiting') await offerRematch(services, match);
    publish(services, extra, { kind: 'match', topic: old.pk });
  }
  if (match.phase === 'waiting' && (await hasListeners(services, snapshot))) {
    await changeBallot(services, old, ({ ballot }, now) => withOffer(ballot, match.id, now));
  }
  return match;
}

function withOffer(ballot: Ballot, rematchId: string, now: number): Ballot {
  if (ballot.rematchOffered === rematchId) return ballot;
  return enqueue({ ...ballot, rematchOffered: rematchId }, { type: 'rematch.offered', rematchId }, now);
}

/** Null until someone has asked for a rematch. Costs no read while the match is in play. */
export async function rematchIdOf(services: Needs<'table' | 'cache'>, snapshot: Snapshot): Promise<string | null> {
  const next = wasPlayed(snapshot) ? await services.table.get<NextMatch>(rematchKey(snapshot.match.id)) : undefined;
  const match = next && (await findMatch(services, next.matchId));
  return match && match.phase !== 'cancelled' ? match.id : null;
}

function wasPlayed({ ballot }: Snapshot): boolean {
  return ballot !== undefined && isOver(ballot);
}

/** The old match's settings, with the current rules version. It has no chosen seed or master, and waits to fill. */
function sameSettings({ games }: Needs<'games'>, old: Match): MatchSettings {
  const request = z.object(newMatchSchema.shape).parse({
    ...old,
    ...rematchOptionsOf(games, old),
    seats: old.seatsAsked ?? old.seats,
    turnSeconds: old.turnSeconds ?? undefined,
    schedule: undefined,
    seed: undefined,
    gameMaster: undefined,
    startNow: undefined,
  });
  // The stored schedule skips validation, so its time zone stays valid even if new matches may not use it.
  return settingsOf(games, { ...request, schedule: old.schedule ?? undefined });
}
