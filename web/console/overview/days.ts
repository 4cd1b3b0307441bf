import type { Schemas } from 'turnseal/client';

export type Day = Omit<Schemas['DailyFigures']['items'][number], 'game'>;

const DAY_MS = 86_400_000;

/** Every day of the period, oldest first. The server lists none on which the game was not played. */
export function daysOf({ from, to, items }: Schemas['DailyFigures'], game: string): Day[] {
  const played = new Map(items.filter((item) => item.game === game).map((item) => [item.day, item]));
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  return Array.from({ length }, (_, index) => {
    const day = new Date(Date.parse(from) + index * DAY_MS).toISOString().slice(0, 10);
    return played.get(day) ?? { day, matches: 0, players: 0, turns: 0, missedTurns: 0 };
  });
}

/** The days are those of UTC, so the operator's zone must not move them. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/** The top of an axis that starts at zero: a round number, whose half is round and whole too. */
export function axisTop(highest: number): number {
  const half = Math.max(1, highest / 2);
  const magnitude = 10 ** Math.floor(Math.log10(half));
  const steps = [1, 1.5, 2, 3, 4, 5, 6, 8].map((factor) => factor * magnitude);
  return 2 * (steps.find((step) => step >= half && Number.isInteger(step)) ?? 10 * magnitude);
}
