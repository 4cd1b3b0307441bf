import pLimit from 'p-limit';
import type { Seat } from '../../../core/engine/game.ts';
import { isOver } from '../../match/ballot/ballot.ts';
import { readBallot } from '../../match/ballot/ballot-store.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { findMatch, type Match, matchPartition } from '../../match/record/match.ts';
import { matchIdsOf } from '../../match/record/pointers.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import { readPlayer } from '../../players/players.ts';
import type { Item, Key } from '../../store/store.ts';
import { type Contender, contendersOf } from './contenders.ts';
import { type Standing, standingOf } from './experience.ts';
import { type Rating, ratingKey, ratingsOf } from './ratings.ts';

/** The players as they stood before this match is counted, so that the order in which they are rated does not matter. */
interface Field extends Item {
  /** Of each seat's first holder, who staked a rating on it. Null for a player who has no rating yet. */
  skills: (Standing | null)[];
  /** Of the substitutes who have a seat at the end, and a rating. Nobody is rated against these. */
  substitutes?: Record<Seat, Standing>;
  /** The seats whose last holders are banned. Absent on what version 0.2 stored. */
  banned?: Seat[];
}

/** The standing of a player whose account was deleted before the match was rated. */
interface KeptStanding extends Item {
  standing: Standing;
}

const CONCURRENCY = 16;

function keptStandingKey(matchId: string, { seat, place }: Contender): Key {
  return { pk: matchPartition(matchId), sk: place === 0 ? `standing#${seat}` : `standing#${seat}#${place}` };
}

/** The first call stores the field, and every call returns that one. */
export function fieldOf(services: Needs<'table' | 'ttlCache'>, match: Match): Promise<Field> {
  const { table } = services;
  const key = { pk: matchPartition(match.id), sk: 'field' };

  async function standingFor(contender: Contender): Promise<Standing | undefined> {
    // Read the rating first, since a standing is kept before its rating is erased.
    const stored = await table.get<Rating>(ratingKey(contender.playerId, match.game));
    if (stored) return standingOf(stored);
    return (await table.get<KeptStanding>(keptStandingKey(match.id, contender)))?.standing;
  }

  return retryOnConflict(async () => {
    const contenders = contendersOf(match);
    const holders = contenders.filter(({ role }) => role !== 'former');
    const players = await Promise.all(holders.map(({ playerId }) => readPlayer(services, playerId)));
    const standings = await Promise.all(contenders.map(standingFor));
    const field: Field = {
      ...key,
      skills: match.playerIds.map(() => null),
      banned: holders.filter((_, index) => players[index]?.ban).map(({ seat }) => seat),
    };
    for (const [index, { seat, role }] of contenders.entries()) {
      const standing = standings[index];
      if (!standing) continue;
      if (role === 'substitute') field.substitutes = { ...field.substitutes, [seat]: standing };
      else field.skills[seat] = standing;
    }
    return (await table.create(field)) ? field : table.get<Field>(key);
  });
}

/**
 * Copies a deleted player's standing to each match that has yet to be rated. Otherwise their opponents would be rated
 * as if they had met a newcomer. Call it before their ratings are erased.
 */
export async function keepStandings(
  services: Needs<'table' | 'cache' | 'readCoalescer'>,
  playerId: string,
): Promise<void> {
  const ratings = await ratingsOf(services, playerId);
  if (ratings.length === 0) return;
  await pLimit(CONCURRENCY).map(await matchIdsOf(services, playerId, { open: false }), async (matchId) => {
    const match = await findMatch(services, matchId);
    const stored = ratings.find(({ game }) => game === match?.game);
    if (!match?.rated || match.phase !== 'started' || !stored) return;
    const ballot = await readBallot(services, matchId);
    if (ballot && isOver(ballot) && !ballot.owed?.some(({ type }) => type === 'ratings')) return;
    const { match: current } = await peekAt(services, match);
    const own = contendersOf(current).find((contender) => contender.playerId === playerId);
    if (!own) return;
    await services.table.create<KeptStanding>({ ...keptStandingKey(matchId, own), standing: standingOf(stored) });
  });
}
