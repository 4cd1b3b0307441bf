import pLimit from 'p-limit';
import type { Ballot } from '../../match/ballot/ballot.ts';
import { withBan } from '../../match/ballot/deadline.ts';
import type { StartedSnapshot } from '../../match/ballot/snapshot.ts';
import { tally } from '../../match/ballot/votes.ts';
import { expelPlayer } from '../../match/lobby/lobby.ts';
import { endMasterPause } from '../../match/play/rulings.ts';
import { changeBallot } from '../../match/play/settle.ts';
import { findMatch, isMaster, seatOf } from '../../match/record/match.ts';
import { matchIdsOf } from '../../match/record/pointers.ts';
import { matchNotFound, matchStarted } from '../../match/record/problems.ts';
import { updateMember } from '../../match/record/roster.ts';
import { MINUTE } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { type Player, playerIdOf, playerPartition, readPlayer } from '../../players/players.ts';
import type { Condition, Item } from '../../store/store.ts';

/** Longer than any request, and than any instance remembers a profile. */
export const SECOND_PASS_DELAY = MINUTE;
const CONCURRENCY = 16;

/**
 * Bans a player or lifts their ban, and brings their matches into line. The resolver makes a second pass, which finishes
 * the work after a crash, and reaches what other instances did before they knew. Undefined for a deleted account.
 */
export async function setBan(
  services: Services,
  playerId: string,
  ban: Player['ban'] | null,
  conditions?: Condition<Player>[],
): Promise<Player | undefined> {
  if (!(await readPlayer(services, playerId))) return undefined;
  const dueAt = services.clock.now() + SECOND_PASS_DELAY;
  const job: Item = { pk: playerPartition(playerId), sk: `ban#${newId()}`, dueAt };
  await services.table.create(job);
  const player = await updateMember(services, playerId, { ban }, conditions);
  if (!player) return undefined;
  await applyBan(services, player);
  await wakeIfSoon(services, job);
  return player;
}

export async function finishBan(services: Services, job: Item): Promise<void> {
  const player = await readPlayer(services, playerIdOf(job));
  if (player) await applyBan(services, player);
  await services.table.delete(job);
}

/** A banned player leaves their lobbies. In play, their vacation, time bank and vote hold nobody up. */
async function applyBan(services: Services, { id: playerId, ban }: Player): Promise<void> {
  async function applyToMatch(matchId: string): Promise<void> {
    const found = await findMatch(services, matchId);
    // If the lobby starts first, its first turn or the second pass finds the ban.
    if (found?.phase === 'waiting' && ban) await expelPlayer(services, matchId, playerId);
    if (found?.phase !== 'started') return;
    if (isMaster(found, playerId) && ban) return endMasterPause(services, found);
    const change = (snapshot: StartedSnapshot, now: number): Ballot => {
      const seat = seatOf(snapshot.match, playerId);
      if (snapshot.ballot.phase !== 'open' || seat === null) return snapshot.ballot;
      const ballot = withBan(snapshot.ballot, seat, ban !== undefined, now);
      return ballot === snapshot.ballot ? ballot : tally({ ...snapshot, ballot }, now);
    };
    await changeBallot(services, found, change);
  }

  await pLimit(CONCURRENCY).map(await matchIdsOf(services, playerId, { open: true }), (matchId) =>
    applyToMatch(matchId).catch(ignoring(matchStarted, matchNotFound, unknownVersion)),
  );
}
