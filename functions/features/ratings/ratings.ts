import { collect } from '../../platform/collect.ts';
import { sortable } from '../../platform/ids.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import { playerPartition } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';

// A rating stores `lastMatchId`, so one write both applies a match and records that it was applied. Before that id is
// overwritten, it is copied to a receipt item. So every counted match is either `lastMatchId` or has a receipt.

/** What the model believes of a player: the mean and the standard deviation of their skill. */
export interface Skill {
  mu: number;
  sigma: number;
}

interface Estimate extends Skill {
  /** The whole number that players see. */
  rating: number;
  /** How much the last match changed the rating. Absent on ratings that version 0.1 stored. */
  change?: number;
  /** Short hashes of the first few different groups that the player met. See `experience.ts`. */
  lineups?: string[];
}

type Counted = Item & Pick<Estimate, 'change'>;

export interface Rating extends Item, Estimate {
  game: string;
  playerId: string;
  /** The optimistic lock, and also the number of matches counted. */
  version: number;
  lastMatchId: string;
  /** The rating after each match, oldest first. Versions 0.1 and 0.2 kept none. */
  history?: [at: number, rating: number][];
}

export const NEWCOMER_RATING = 1000;

/** This many points keep the item at about a kilobyte. */
const MAX_POINTS = 48;

const PREFIX = 'rating#';
const RECEIPT_PREFIX = 'rated#';

/** Far above any rating, so that subtracting from it sorts the best first. */
const CEILING = 1_000_000_000;

export function leaderboardOf(game: string): string {
  return `leaderboard#${game}`;
}

export function ratingKey(playerId: string, game: string): Key {
  return { pk: playerPartition(playerId), sk: PREFIX + game };
}

function receiptKey(playerId: string, matchId: string): Key {
  return { pk: playerPartition(playerId), sk: RECEIPT_PREFIX + matchId };
}

export function ratingsOf({ table }: Needs<'table'>, playerId: string): Promise<Rating[]> {
  return collect(table.items<Rating>(playerPartition(playerId), PREFIX));
}

/** What each match changed, except the last in each game. They are ordered by match id, and `after` is one. */
export async function* earlierChangesOf(
  { table }: Needs<'table'>,
  playerId: string,
  after?: string,
): AsyncGenerator<{ matchId: string; change?: number }> {
  const range = { after: after && RECEIPT_PREFIX + after };
  for await (const { sk, change } of table.items<Counted>(playerPartition(playerId), RECEIPT_PREFIX, range)) {
    yield { matchId: sk.slice(RECEIPT_PREFIX.length), change };
  }
}

export async function currentRating({ table }: Needs<'table'>, playerId: string, game: string): Promise<number> {
  return (await table.get<Rating>(ratingKey(playerId, game)))?.rating ?? NEWCOMER_RATING;
}

/** A full history loses the point whose neighbours are closest in time, so it goes on covering a whole career evenly. */
function withPoint(history: Rating['history'] = [], point: [number, number]): Rating['history'] {
  const points = [...history, point];
  if (points.length <= MAX_POINTS) return points;
  const gaps = points.slice(2).map(([at], index) => at - (points[index]?.[0] ?? 0));
  return points.toSpliced(1 + gaps.indexOf(Math.min(...gaps)), 1);
}

/** Counts a match in a player's rating, once, and returns the change. `revise` runs again after a lost race. */
export async function countOnce(
  { table, clock }: Needs<'table' | 'clock'>,
  { playerId, game, matchId }: { playerId: string; game: string; matchId: string },
  revise: (stored: Rating | undefined) => Estimate,
): Promise<number> {
  return retryOnConflict(async () => {
    // Read the rating before the receipt, since a writer stores the receipt before it overwrites `lastMatchId`.
    const stored = await table.get<Rating>(ratingKey(playerId, game));
    const counted = stored?.lastMatchId === matchId ? stored : await table.get<Counted>(receiptKey(playerId, matchId));
    if (counted) return counted.change ?? 0;
    if (stored) await table.create<Counted>({ ...receiptKey(playerId, stored.lastMatchId), change: stored.change });
    const estimate = revise(stored);
    const revised: Rating = {
      ...stored,
      ...ratingKey(playerId, game),
      ...estimate,
      game,
      playerId,
      version: (stored?.version ?? 0) + 1,
      lastMatchId: matchId,
      history: withPoint(stored?.history, [clock.now(), estimate.rating]),
      list: leaderboardOf(game),
      listKey: `${sortable(CEILING - estimate.rating)}#${playerId}`,
    };
    return (await table.replace(revised)) ? (estimate.change ?? 0) : undefined;
  });
}

export async function eraseRatings({ table }: Needs<'table'>, playerId: string): Promise<void> {
  for (const prefix of [PREFIX, RECEIPT_PREFIX]) {
    for await (const item of table.items(playerPartition(playerId), prefix)) await table.delete(item);
  }
}
