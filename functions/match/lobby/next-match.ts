import { createMatch, type Founding, joinMatch } from './lobby.ts';
import { findMatch, type Match } from '../record/match.ts';
import { MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { untilWon } from '../../platform/retry.ts';
import type { Services } from '../../platform/services.ts';
import type { Item, Key } from '../../platform/table.ts';

// People who ask at the same moment meet by agreeing on a match's id before it exists. Whoever gets there first
// creates it, so nobody waits for a process that may have died.

export interface Destination {
  matchId: string;
  /** The match's, whoever creates it. */
  createdAt: number;
}

export interface Signpost extends Item, Destination {
  version: number;
}

/** A match that is missing for longer than any request lasts may have been played and deleted. Its id is not used again. */
const TIME_TO_CREATE = MINUTE;

export function newDestination({ clock }: Services): Destination {
  return { matchId: newId(), createdAt: clock.now() };
}

interface Course {
  /** Once false of a match, it must stay false. */
  isGood(match: Match): boolean;
  next(): Destination | Promise<Destination>;
}

/** Where a signpost leads, after turning it to the next match if its own is no longer good. */
export function followSignpost(
  services: Services,
  place: Key & Pick<Item, 'ttl'>,
  course: Course,
): Promise<Destination> {
  const { table, clock } = services;
  return untilWon(async () => {
    const stored = await table.get<Signpost>(place);
    if (stored) {
      const match = await findMatch(services, stored.matchId);
      if (match ? course.isGood(match) : clock.now() < stored.createdAt + TIME_TO_CREATE) return stored;
    }
    const { matchId, createdAt } = await course.next();
    const turned: Signpost = { ...place, matchId, createdAt, version: (stored?.version ?? 0) + 1 };
    return (await table.replace(turned)) ? turned : undefined;
  });
}

/** Seats a player in the match, which is created if they are the first to come. Throws as a join does. */
export async function arriveAt(
  services: Services,
  { matchId, createdAt }: Destination,
  playerId: string,
  founding: Pick<Founding, 'settings' | 'gathering'>,
): Promise<Match> {
  const match =
    (await findMatch(services, matchId)) ??
    (await createMatch(services, { ...founding, id: matchId, createdAt, playerIds: [playerId] }));
  return match.playerIds.includes(playerId) ? match : joinMatch(services, matchId, playerId);
}
