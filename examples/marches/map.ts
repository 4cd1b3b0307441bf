import { z } from 'turnseal/core';

const COLUMNS = ['A', 'B', 'C', 'D', 'E'];
export const PROVINCES = [1, 2, 3, 4, 5].flatMap((row) => COLUMNS.map((column) => `${column}${row}`));

export const country = z.enum(['north', 'east', 'south', 'west']);
export type Country = z.infer<typeof country>;

/** Where each country's armies start. The first is its capital, where new ones are raised. */
export const HOMES: Record<Country, [string, ...string[]]> = {
  north: ['C1', 'B1', 'D1'],
  east: ['E3', 'E2', 'E4'],
  south: ['C5', 'B5', 'D5'],
  west: ['A3', 'A2', 'A4'],
};

/** The provinces that share a side or a corner with this one. */
export function neighboursOf(province: string): string[] {
  const isNear = (other: string, place: number): boolean =>
    Math.abs(other.charCodeAt(place) - province.charCodeAt(place)) <= 1;
  return PROVINCES.filter((other) => other !== province && isNear(other, 0) && isNear(other, 1));
}
