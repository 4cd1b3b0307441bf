import type { Result, Seat } from '../../../core/engine/game.ts';

/** How a match ended, as far as ratings care. */
export interface Outcome extends Pick<Result, 'ranks' | 'teams'> {
  /** The seats that resigned, forfeited or were abandoned, or whose players are banned. */
  leavers: readonly Seat[];
  /** Whether two people had a move played. */
  contested: boolean;
}

/** A team, or a seat that is in none. */
export interface Side {
  seats: readonly Seat[];
  /** The best rank of those who stayed. If nobody stayed, it is below every rank. */
  rank: number;
}

/** Best first. */
export function sidesOf({ ranks, teams = [], leavers }: Outcome): Side[] {
  const alone = ranks.flatMap((_, seat) => (teams.some((team) => team.includes(seat)) ? [] : [[seat]]));
  const rankOf = (seat: Seat): number => (leavers.includes(seat) ? Number.MAX_SAFE_INTEGER : (ranks[seat] ?? 1));
  return [...teams.filter((team) => team.length > 0), ...alone]
    .map((seats) => ({ seats, rank: Math.min(...seats.map(rankOf)) }))
    .sort((a, b) => a.rank - b.rank);
}
