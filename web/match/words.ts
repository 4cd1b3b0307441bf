import type { Match, Schemas } from 'turnseal/client';
import { duration, listOf, nameIn } from '../app/words.ts';
import type { Seated } from '../boards/kit/board.ts';

export function paceOf({ schedule, turnSeconds }: Pick<Match, 'schedule' | 'turnSeconds'>): string {
  return schedule
    ? `Deadlines at ${listOf(schedule.times)}, ${schedule.timeZone}`
    : `${duration(turnSeconds ?? 0)} a turn`;
}

export function verdictOf({ draw, winners, teams }: Schemas['Result'], players: Seated[], seat: number | null): string {
  if (draw) return 'A draw';
  if (seat !== null && winners.includes(seat)) return teams && winners.length > 1 ? 'Your team wins!' : 'You win!';
  if (winners.length === 0) return 'Defeat';
  return `${listOf(winners.map((winner) => nameIn(players, winner)))} ${winners.length === 1 ? 'wins' : 'win'}`;
}
