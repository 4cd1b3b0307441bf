import type { Match, Schemas } from 'turnseal/client';
import { client } from '../app/session.ts';
import { duration, listOf, nameIn } from '../app/words.ts';
import type { Seated } from '../boards/kit/board.ts';

export function paceOf({ schedule, turnSeconds, timeBank }: Match): string {
  const pace = schedule
    ? `Deadlines at ${listOf(schedule.times)}, ${schedule.timeZone}`
    : `${duration(turnSeconds ?? 0)} a turn`;
  return timeBank ? `${pace}, and a bank of ${duration(timeBank.seconds)}` : pace;
}

export function verdictOf({ draw, winners, teams }: Schemas['Result'], players: Seated[], seat: number | null): string {
  if (draw) return 'A draw';
  if (seat !== null && winners.includes(seat)) return teams && winners.length > 1 ? 'Your team wins!' : 'You win!';
  if (winners.length === 0) return 'Defeat';
  return `${listOf(winners.map((winner) => nameIn(players, winner)))} ${winners.length === 1 ? 'wins' : 'win'}`;
}

/** A seat that has run out may move for as long as the turn waits for others. */
export function ownDeadlineOf({ you, deadline }: Match): string | null {
  return you?.deadline && !you.ready && Date.parse(you.deadline) > client.now() ? you.deadline : deadline;
}
