import { HOUR, SECOND } from '../../platform/clock.ts';
import type { Match, Search } from './match.ts';
import { isSlow } from './pace.ts';

// The lobby of a quick match keeps what each of its players asked for, and its terms follow from those who are there.

/**
 * Ratings may be this far apart at first, and as much further after each step of waiting. The steps are coarse, so that
 * the moment at which two people meet does not give away an anonymous player's rating.
 */
const BAND = 200;
const BAND_STEP = { live: 20 * SECOND, slow: 2 * HOUR };

export function bandStepOf(match: Match): number {
  return BAND_STEP[isSlow(match) ? 'slow' : 'live'];
}

/** The lobby's searches, longest wait first. */
export function searchesIn({ playerIds, searches, createdAt }: Match): Search[] {
  return playerIds.map((id) => searches?.[id] ?? { since: createdAt }).sort((a, b) => a.since - b.since);
}

/** A player who asks again keeps their place, and their earlier time for bots. Returns the same match if that is all. */
export function withSearch(match: Match, playerId: string, search: Search | undefined): Match {
  if (!search || match.phase !== 'waiting') return match;
  const before = match.searches?.[playerId];
  const botsAt = search.botsAt && Math.min(search.botsAt, before?.botsAt ?? Infinity);
  if (before && before.botsAt === botsAt && before.minReliability === search.minReliability) return match;
  return {
    ...match,
    searches: { ...match.searches, [playerId]: { ...search, since: (before ?? search).since, botsAt } },
  };
}

/** Sets the lobby's terms. If only people who joined from the public list are left, the bots come as they were shown. */
export function withTermsOfSearches(match: Match): Match {
  if (!match.searches) return match;
  const present = Object.entries(match.searches).filter(([id]) => match.playerIds.includes(id));
  const waits = present.flatMap(([, { botsAt }]) => botsAt ?? []);
  return {
    ...match,
    // They hold people's ratings, which must not outlast their use.
    searches: match.phase === 'waiting' ? Object.fromEntries(present) : undefined,
    botsAt: waits.length > 0 ? Math.min(...waits) : match.botsAt,
    minReliability: Math.max(...present.map(([, { minReliability = 0 }]) => minReliability), 0) || undefined,
  };
}

/** From when a search suits a lobby. Infinity if someone is not as reliable as another asks. */
export function suitsFrom(lobby: Match, search: Search): number {
  const searches = searchesIn(lobby);
  const accepts = ({ minReliability = 0 }: Search, { reliability = 0 }: Search): boolean =>
    reliability >= minReliability;
  if (!searches.every((other) => accepts(other, search) && accepts(search, other))) return Infinity;
  const first = searches.find(({ rating }) => rating !== undefined);
  if (first?.rating === undefined || search.rating === undefined) return 0;
  const steps = Math.ceil(Math.abs(first.rating - search.rating) / BAND) - 1;
  return steps <= 0 ? 0 : Math.min(first.since, search.since) + steps * bandStepOf(lobby);
}
