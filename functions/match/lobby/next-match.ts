import { MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { sealEntrant } from '../record/entrants.ts';
import { findMatch, type Match } from '../record/match.ts';
import { requireGame } from '../record/settings.ts';
import { type CreateMatchInput, createMatch, joinMatch } from './lobby.ts';

// People who ask at the same moment meet by agreeing on a match's id before it exists. Whoever gets there first
// creates it, so nobody waits for a process that may have died.

export interface Destination {
  matchId: string;
  /** The match's, whoever creates it. */
  createdAt: number;
}

/** Names the match that a pool, a quick-match request or a finished match leads to. */
export interface NextMatch extends Item, Destination {
  version: number;
}

/** A match that is missing for longer than any request lasts may have been played and deleted. Its id is not used again. */
const TIME_TO_CREATE = MINUTE;

export function newDestination({ clock }: Needs<'clock'>): Destination {
  return { matchId: newId(), createdAt: clock.now() };
}

interface NextMatchRules {
  /** Once false of a match, it must stay false. */
  isGood(match: Match): boolean;
  next(): Destination | Promise<Destination>;
}

/** The match that the item at `place` names. If that match is no longer good, the item first gets a new one. */
export function nextMatchAt(
  services: Needs<'table' | 'cache' | 'clock'>,
  place: Key & Pick<Item, 'ttl'>,
  succession: NextMatchRules,
): Promise<Destination> {
  const { table, clock } = services;
  return retryOnConflict(async () => {
    const stored = await table.get<NextMatch>(place);
    if (stored) {
      const match = await findMatch(services, stored.matchId);
      if (match ? succession.isGood(match) : clock.now() < stored.createdAt + TIME_TO_CREATE) return stored;
    }
    const { matchId, createdAt } = await succession.next();
    const replaced: NextMatch = { ...stored, ...place, matchId, createdAt, version: (stored?.version ?? 0) + 1 };
    return (await table.replace(replaced)) ? replaced : undefined;
  });
}

/** Seats a player in the match, which is created if they are the first to come. Throws as a join does. */
export async function joinOrCreate(
  services: Services,
  { matchId, createdAt }: Destination,
  { playerId, entry }: { playerId: string; entry?: unknown },
  input: Pick<CreateMatchInput, 'settings' | 'extra'>,
): Promise<Match> {
  const entrants = { [playerId]: sealEntrant(requireGame(services.games, input.settings.game), { entry }) };
  const match =
    (await findMatch(services, matchId)) ??
    (await createMatch(services, { ...input, id: matchId, createdAt, playerIds: [playerId], entrants }));
  const isSettled = match.playerIds.includes(playerId) && (entry === undefined || match.phase !== 'waiting');
  return isSettled ? match : joinMatch(services, matchId, playerId, { entry });
}
