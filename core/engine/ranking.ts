import type { Result, Seat } from './game.ts';

/**
 * The result in which a higher score is better. Equal scores share a rank, and a tie for first is a draw.
 * `scores` has one number for each seat.
 */
export function rankByScore(scores: readonly number[], reason: string): Result {
  const ranks = ranksOf(scores);
  const first = ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
  const draw = first.length > 1;
  return { ranks, winners: draw ? [] : first, draw, reason };
}

/**
 * The result of a game that the last one alive wins, or null while two are left. `outAt` says when each
 * seat went out, on any scale that grows with time, and is null for the living.
 */
export function lastStanding(outAt: readonly (number | null)[]): Result | null {
  const alive = outAt.filter((moment) => moment === null).length;
  if (alive > 1) return null;
  const scores = outAt.map((moment) => moment ?? Number.POSITIVE_INFINITY);
  return rankByScore(scores, alive === 1 ? 'last-standing' : 'no-survivors');
}

/**
 * The result of a game of teams, in which a higher score is better. `teams` lists each team's seats, with every seat
 * once, and `scores` has one number for each team. All of the best team win, and a tie between teams is a draw.
 */
export function rankByTeam(teams: readonly (readonly Seat[])[], scores: readonly number[], reason: string): Result {
  const seats = teams.flat().sort((a, b) => a - b);
  if (scores.length !== teams.length || seats.some((seat, index) => seat !== index)) {
    throw new RangeError('rankByTeam needs every seat in exactly one team, and one score for each team.');
  }
  const ranks = ranksOf(seats.map((seat) => scores[teams.findIndex((team) => team.includes(seat))] ?? 0));
  const first = teams.filter((team) => team.some((seat) => ranks[seat] === 1));
  const draw = first.length > 1;
  const winners = draw ? [] : seats.filter((seat) => ranks[seat] === 1);
  return { ranks, winners, draw, reason, teams: teams.filter((team) => team.length > 0).map((team) => [...team]) };
}

/** Competition ranks: for each score, 1 plus the number of higher scores. */
export function ranksOf(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}
