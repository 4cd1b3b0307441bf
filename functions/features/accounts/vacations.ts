import pLimit from 'p-limit';
import { closeIfComplete } from '../../match/ballot/closure.ts';
import { withVacation } from '../../match/ballot/deadline.ts';
import { isPlaying } from '../../match/ballot/snapshot.ts';
import { changeBallot } from '../../match/play/settle.ts';
import { findMatch, seatOf } from '../../match/record/match.ts';
import { matchIdsOf } from '../../match/record/pointers.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { playerIdOf } from '../../players/players.ts';
import { bookVacation, readVacations, type VacationHistory } from '../../players/vacations.ts';

const CONCURRENCY = 16;

/** Books a vacation, or ends it if `until` is absent, and updates open turns. Later turns read it when they open. */
export async function changeVacation(services: Services, playerId: string, until?: number): Promise<VacationHistory> {
  const vacations = await bookVacation(services, playerId, until);
  await applyVacation(services, vacations);
  return vacations;
}

/** Copies a player's latest vacation to their open turns. After a crash, the resolver runs this again. */
export async function applyVacation(services: Services, vacations: VacationHistory): Promise<void> {
  const playerId = playerIdOf(vacations);
  const latest = vacations.spells.at(-1);

  async function applyToMatch(matchId: string): Promise<void> {
    const match = await findMatch(services, matchId);
    if (!latest || !match?.vacations || match.phase !== 'started') return;
    await changeBallot(services, match, (snapshot, now) => {
      const seat = seatOf(snapshot.match, playerId);
      if (snapshot.ballot.phase !== 'open' || seat === null || !isPlaying(snapshot, seat)) return snapshot.ballot;
      const changed = withVacation(snapshot, seat, latest, now);
      return changed === snapshot.ballot ? changed : closeIfComplete(match, changed, now);
    });
  }

  const matchIds = await matchIdsOf(services, playerId, { open: true });
  await pLimit(CONCURRENCY).map(matchIds, (matchId) =>
    applyToMatch(matchId).catch(ignoring(unknownVersion, matchNotFound)),
  );
  const applied: VacationHistory = { ...vacations, version: vacations.version + 1, dueAt: undefined };
  if (await services.table.replace(applied)) return;
  // The vacation changed concurrently, and this run may have overwritten the newer value in some match.
  const later = await readVacations(services, playerId);
  if (later && later.spells.at(-1)?.until !== latest?.until) await applyVacation(services, later);
}
