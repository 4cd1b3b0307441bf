import pLimit from 'p-limit';
import type { Seat } from '../../../core/engine/game.ts';
import type { PlayedTurn } from '../../../core/engine/turn.ts';
import type { Needs } from '../../platform/services.ts';
import { countMatch } from '../../players/reliability.ts';
import { readVacations } from '../../players/vacations.ts';
import { isVacant, type OutboxTask } from '../ballot/ballot.ts';
import { missedTurn } from '../ballot/charges.ts';
import { recordedDeadline } from '../ballot/deadline.ts';
import { type Snapshot, type StartedSnapshot, usesAliases } from '../ballot/snapshot.ts';
import { holdersOf } from '../record/current.ts';
import type { Match } from '../record/match.ts';
import type { Attendance, Turn } from '../record/turns.ts';

// Each turn carries a running count of the turns that each person has played and missed, so no move pays for it. The
// count goes into their reliability when the match ends, or as soon as they have abandoned it.

const CONCURRENCY = 16;

/** Everyone who has or once had a seat. The key is short, since every turn stores it. */
function attendeesOf(match: Match): { key: string; seat: Seat; playerId: string; isSeated: boolean }[] {
  return match.playerIds.flatMap((_, seat) =>
    holdersOf(match, seat).map(({ playerId, toTurn }, place) => ({
      key: place === 0 ? `${seat}` : `${seat}.${place}`,
      seat,
      playerId,
      isSeated: toTurn === null,
    })),
  );
}

/** A count that changed in a secret turn would show who had a move, and in one that a draw ends, who had a draft. */
function isCounted({ match, ballot }: StartedSnapshot): boolean {
  return match.playerIds.length > 1 && !ballot.secret && ballot.closing?.trigger !== 'draw';
}

function hasAbandoned({ missedTurnLimit }: Match, { inARow = 0 }: Attendance): boolean {
  return inARow >= (missedTurnLimit ?? Infinity);
}

/** The seats that missed a closed turn with no excuse. A seat on offer has one, as has a player on vacation. */
export async function absenteesIn(services: Needs<'table'>, snapshot: StartedSnapshot): Promise<Seat[]> {
  if (!isCounted(snapshot)) return [];
  const { match, ballot } = snapshot;
  const missing = ballot.awaited.filter((seat) => missedTurn(snapshot, seat) && !isVacant(ballot, seat));
  const deadline = recordedDeadline(ballot);
  const absentees = await pLimit(CONCURRENCY).map(missing, async (seat) => {
    const vacations = await readVacations(services, match.playerIds[seat] ?? '');
    return vacations?.spells.some(({ since, until }) => since <= deadline && deadline < until) ? [] : [seat];
  });
  return absentees.flat();
}

/** The counts once a closed ballot has been played. */
export function attendanceAfter(snapshot: StartedSnapshot, absentees: Seat[], played: PlayedTurn): Turn['attendance'] {
  const { match, ballot, last } = snapshot;
  function countTurn(seat: Seat, before: Attendance | undefined): Attendance | undefined {
    const { turns = 0, missed = 0, inARow = 0 } = before ?? {};
    if (ballot.resigned?.includes(seat)) return before && { turns, missed };
    if (isCounted(snapshot) && ballot.moves[seat]?.move !== undefined) return { turns: turns + 1, missed };
    return absentees.includes(seat) ? { turns: turns + 1, missed: missed + 1, inARow: inARow + 1 } : before;
  }

  const counts = attendeesOf(match).flatMap(({ key, seat, isSeated }) => {
    const count = isSeated ? countTurn(seat, last?.attendance?.[key]) : last?.attendance?.[key];
    if (!count) return [];
    const isGone = hasAbandoned(match, count) && !(isSeated && played.playing.includes(seat));
    // A profile that changed just as an alias forfeited would show who is behind it.
    const isCountedNow = isGone && !match.anonymous && !played.result;
    return [[key, isCountedNow ? { countedIn: ballot.turn, ...count } : count]];
  });
  return counts.length > 0 ? Object.fromEntries(counts) : undefined;
}

/** Adds the match to the reliability of those whose counts are final. Idempotent. */
export async function countAttendance(
  services: Needs<'table' | 'ttlCache'>,
  snapshot: Snapshot,
  { countedIn, at }: OutboxTask<'attendance'>,
): Promise<void> {
  const { match, last } = snapshot;
  if (usesAliases(snapshot)) return;
  await pLimit(CONCURRENCY).map(attendeesOf(match), async ({ key, playerId }) => {
    const count = last?.attendance?.[key];
    if (!count || count.countedIn !== countedIn) return;
    const { turns, missed } = count;
    const abandoned = hasAbandoned(match, count) || undefined;
    await countMatch(services, playerId, { id: match.id.slice(0, 8), at, turns, missed, abandoned });
  });
}
