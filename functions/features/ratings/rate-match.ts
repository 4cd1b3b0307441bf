import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { changeBallot } from '../../match/play/settle.ts';
import { wasContested } from '../../match/record/rated.ts';
import type { Services } from '../../platform/services.ts';
import { playerKey } from '../../players/players.ts';
import { type Contender, contendersOf } from './contenders.ts';
import { lineupsAfter, standingOf } from './experience.ts';
import { fieldOf, keepStandings } from './field.ts';
import { countOnce, eraseRatings } from './ratings.ts';

/** Counts a finished match in each player's rating. It is idempotent. */
export async function rateMatch(services: Services, { match, last }: Snapshot): Promise<void> {
  if (!last?.result) return;
  const { ratingOf, skillAfter, substituteSkillAfter } = await import('./model.ts');
  const { skills, substitutes, banned = [] } = await fieldOf(services, match);
  const standings = skills.map((standing) => standing ?? undefined);
  const leavers = [...last.departed.map(({ seat }) => seat), ...(last.abandoned ?? []), ...banned];
  const outcome = { ...last.result, leavers, contested: wasContested(last) };
  const contenders = contendersOf(match);
  // Handovers make no new lineup, or a few accounts could establish one another by passing a seat around.
  const lineup = contenders.filter(({ role }) => role !== 'substitute').map(({ playerId }) => playerId);

  const ratePlayer = async ({ playerId, seat, role }: Contender): Promise<number> => {
    const isSubstitute = role === 'substitute';
    if (isSubstitute && leavers.includes(seat)) return 0;
    const ownOutcome = role === 'former' ? { ...outcome, leavers: [...leavers, seat] } : outcome;
    const before = isSubstitute ? substitutes?.[seat] : standings[seat];
    const change = await countOnce(services, { playerId, game: match.game, matchId: match.id }, (stored) => {
      // Use the player's current skill, since another of their matches may have ended meanwhile.
      const own = stored ? standingOf(stored) : before;
      const skill = (isSubstitute ? substituteSkillAfter : skillAfter)(ownOutcome, standings.with(seat, own), seat);
      const lineups = lineupsAfter(stored, lineup, isSubstitute ? [] : standings.toSpliced(seat, 1));
      return { ...skill, lineups, rating: ratingOf(skill), change: ratingOf(skill) - ratingOf(own) };
    });
    // Checked afterwards, since the account may be deleted at any moment.
    if (!(await services.table.get(playerKey(playerId)))) {
      await keepStandings(services, playerId);
      await eraseRatings(services, playerId);
    }
    return change;
  };

  const changes = (await Promise.allSettled(contenders.map(ratePlayer))).map((settled) => {
    if (settled.status === 'rejected') throw settled.reason;
    return settled.value;
  });
  const ratingChanges = match.playerIds.map(
    (id) => changes[contenders.findIndex(({ playerId }) => playerId === id)] ?? 0,
  );
  await changeBallot(services, match, ({ ballot }) => (ballot.ratingChanges ? ballot : { ...ballot, ratingChanges }));
}
