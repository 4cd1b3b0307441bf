import type { Owed } from '../../match/ballot/ballot.ts';
import type { StartedSnapshot } from '../../match/ballot/snapshot.ts';
import { type Match, matchPartition } from '../../match/record/match.ts';
import { untilWon } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import { playerKey } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { countOnce, type Estimate, eraseRatings, type Rating, ratingKey, type Skill } from './ratings.ts';

/** Everyone's skill before this match changed any, so that no result depends on who is rated first. */
interface SkillsBefore extends Item {
  /** By seat. Null for a newcomer. */
  skills: (Skill | null)[];
}

/** A newcomer stands at 1000. `limitSigma` keeps a win over a far weaker player from lowering a rating. */
const MODEL = { target: 1000, alpha: 40, limitSigma: true };

/** The follow-up of a rated match. */
export async function rateMatch(services: Needs<'table'>, { match, last }: StartedSnapshot, work: Owed): Promise<void> {
  if (work.type !== 'ratings' || !last?.result) return;
  const { ranks, teams: declared = [] } = last.result;
  const alone = ranks.flatMap((_, seat) => (declared.some((team) => team.includes(seat)) ? [] : [[seat]]));
  const teams = [...declared.filter((team) => team.length > 0), ...alone];
  const rank = teams.map((team) => Math.min(...team.map((seat) => ranks[seat] ?? 1)));
  const { ordinal, rate, rating } = await import('openskill');
  const { skills } = await skillsBefore(services, match);

  /** A player's own skill is taken as it is now, since another of their matches may have ended meanwhile. */
  function revised(seat: number, own: Skill | undefined): Estimate {
    const before = teams.map((team) =>
      team.map((other) => rating((other === seat ? own : skills[other]) ?? undefined)),
    );
    const after = rate(before, { ...MODEL, rank: [...rank] });
    const { mu, sigma } = rating(after.flat()[teams.flat().indexOf(seat)]);
    return { mu, sigma, rating: Math.round(ordinal({ mu, sigma }, MODEL)) };
  }

  async function ratePlayer(playerId: string, seat: number): Promise<void> {
    await countOnce(services, { playerId, game: match.game, matchId: match.id }, (own) => revised(seat, own));
    // Checked afterwards, since the account may be deleted at any moment.
    if (!(await services.table.get(playerKey(playerId)))) await eraseRatings(services, playerId);
  }

  const outcomes = await Promise.allSettled(match.playerIds.map(ratePlayer));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

function skillsBefore({ table }: Needs<'table'>, match: Match): Promise<SkillsBefore> {
  const key = { pk: matchPartition(match.id), sk: 'field' };
  return untilWon(async () => {
    const ratings = await Promise.all(match.playerIds.map((id) => table.get<Rating>(ratingKey(id, match.game))));
    const before: SkillsBefore = {
      ...key,
      skills: ratings.map((found) => (found ? { mu: found.mu, sigma: found.sigma } : null)),
    };
    return (await table.create(before)) ? before : table.get<SkillsBefore>(key);
  });
}
