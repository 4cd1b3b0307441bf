import { MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { serializeEntrant } from '../record/entrants.ts';
import { findMatch, type Match } from '../record/match.ts';
import { withSearch } from '../record/searches.ts';
import { requireGame } from '../record/settings.ts';
import { type CreateMatchInput, createMatch } from './creation.ts';
import { type Joining, joinMatch } from './lobby.ts';

// Concurrent requests end up in the same match by agreeing on its id before it exists. The first request to get there
// creates the match, so none waits for a process that may have crashed.

export interface Destination {
  matchId: string;
  /** The match's `createdAt`, which is the same whoever creates it. */
  createdAt: number;
}

/** Points from a pool, a quick-match request or a finished match to the match that its players should join. */
export interface NextMatch extends Item, Destination {
  version: number;
}

/** Longer than any request. A match still missing after this may have been deleted, so its id is not reused. */
const TIME_TO_CREATE = MINUTE;

export function newDestination({ clock }: Needs<'clock'>): Destination {
  return { matchId: newId(), createdAt: clock.now() };
}

interface NextMatchRules {
  /** Whether the match is still usable. Once this is false for a match, it must stay false. */
  isGood(match: Match): boolean;
  next(): Destination | Promise<Destination>;
}

/** The match that the item at `place` points to. If that match fails `isGood`, the item is first given a new match. */
export function nextMatchAt(
  services: Needs<'table' | 'cache' | 'clock'>,
  place: Key & Pick<Item, 'ttl'>,
  rules: NextMatchRules,
): Promise<Destination> {
  const { table, clock } = services;
  return retryOnConflict(async () => {
    const stored = await table.get<NextMatch>(place);
    if (stored) {
      const match = await findMatch(services, stored.matchId);
      if (match ? rules.isGood(match) : clock.now() < stored.createdAt + TIME_TO_CREATE) return stored;
    }
    const { matchId, createdAt } = await rules.next();
    const replaced: NextMatch = { ...stored, ...place, matchId, createdAt, version: (stored?.version ?? 0) + 1 };
    return (await table.replace(replaced)) ? replaced : undefined;
  });
}

/** Seats a player in the match, and creates the match if it does not exist. Throws the same errors as `joinMatch`. */
export async function joinOrCreate(
  services: Services,
  { matchId, createdAt }: Destination,
  { playerId, ...joining }: Joining & { playerId: string },
  { settings, extra }: Pick<CreateMatchInput, 'settings' | 'extra'>,
): Promise<Match> {
  const { entry, search } = joining;
  const entrant = joining.entrant ?? serializeEntrant(requireGame(services.games, settings.game), { entry });
  const match =
    (await findMatch(services, matchId)) ??
    (await createMatch(services, {
      id: matchId,
      createdAt,
      hostId: playerId,
      playerIds: [playerId],
      entrants: { [playerId]: entrant },
      settings,
      extra: { ...extra, searches: search && { [playerId]: search } },
    }));
  const mayChange = match.phase === 'waiting' && (entry !== undefined || withSearch(match, playerId, search) !== match);
  return match.playerIds.includes(playerId) && !mayChange ? match : joinMatch(services, matchId, playerId, joining);
}
