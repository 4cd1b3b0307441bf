import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { changeBallot } from '../../match/play/settle.ts';
import { type Match, matchPartition } from '../../match/record/match.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { playerKey } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { countOnce, eraseRatings, type Rating, ratingKey, type Skill } from './ratings.ts';

/** Every player's skill before this match is counted, so that the order in which players are rated does not matter. */
interface SkillsBefore extends Item {
  /** By seat. Null for a newcomer. */
  skills: (Skill | null)[];
}

/** Counts a finished match in each player's rating. It is idempotent. */
export async function rateMatch(services: Services, { match, last }: Snapshot): Promise<void> {
  const result = last?.result;
  if (!result) return;
  const { ratingOf, skillAfter } = await import('./model.ts');
  const skills = (await skillsBefore(services, match)).skills.map((skill) => skill ?? undefined);

  const ratePlayer = async (playerId: string, seat: number): Promise<number> => {
    // Use the player's current skill, since another of their matches may have ended meanwhile.
    const change = await countOnce(services, { playerId, game: match.game, matchId: match.id }, (own) => {
      const skill = skillAfter(result, skills.with(seat, own), seat);
      return { ...skill, rating: ratingOf(skill), change: ratingOf(skill) - ratingOf(own) };
    });
    // Checked afterwards, since the account may be deleted at any moment.
    if (!(await services.table.get(playerKey(playerId)))) await eraseRatings(services, playerId);
    return change;
  };

  const ratingChanges = (await Promise.allSettled(match.playerIds.map(ratePlayer))).map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  });
  await changeBallot(services, match, ({ ballot }) => (ballot.ratingChanges ? ballot : { ...ballot, ratingChanges }));
}

function skillsBefore({ table }: Needs<'table'>, match: Match): Promise<SkillsBefore> {
  const key = { pk: matchPartition(match.id), sk: 'field' };
  return retryOnConflict(async () => {
    const ratings = await Promise.all(match.playerIds.map((id) => table.get<Rating>(ratingKey(id, match.game))));
    const before: SkillsBefore = {
      ...key,
      skills: ratings.map((found) => (found ? { mu: found.mu, sigma: found.sigma } : null)),
    };
    return (await table.create(before)) ? before : table.get<SkillsBefore>(key);
  });
}
