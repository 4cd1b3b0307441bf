import { ordinal, rate, rating } from 'openskill';
import type { Result, Seat } from '../../../core/engine/game.ts';
import type { Skill } from './ratings.ts';

/** A newcomer's rating is 1000. `limitSigma` keeps a win over a far weaker player from lowering a rating. */
const MODEL = { target: 1000, alpha: 40, limitSigma: true };

/** In a tie of more teams than this, only this many places are sampled, evenly spread. */
const PLACES_TRIED = 5;

/** A match in which all tie cannot lower σ below this, so two friends cannot climb past 1100 by repeated draws. */
const LEAST_SIGMA_BY_DRAWS = 7.5;

/** The rating that players see. An undefined `skill` means a newcomer. */
export function ratingOf(skill: Skill | undefined): number {
  return Math.round(ordinal(rating(skill), MODEL));
}

/**
 * A seat's skill after a match. A tie counts as the mean over the shared places, since OpenSkill's own handling of ties
 * can reward a worse rank more than a better one.
 */
export function skillAfter({ ranks, teams: declared = [] }: Result, skills: (Skill | undefined)[], seat: Seat): Skill {
  const alone = ranks.flatMap((_, other) => (declared.some((team) => team.includes(other)) ? [] : [[other]]));
  const rankOf = (team: readonly Seat[]): number => Math.min(...team.map((member) => ranks[member] ?? 1));
  const teams = [...declared.filter((team) => team.length > 0), ...alone].sort((a, b) => rankOf(a) - rankOf(b));
  const own = teams.find((team) => team.includes(seat)) ?? [seat];
  const rivals = teams.filter((team) => team !== own);
  const first = rivals.filter((team) => rankOf(team) < rankOf(own)).length;
  const shared = 1 + rivals.filter((team) => rankOf(team) === rankOf(own)).length;
  const tried = Math.min(shared, PLACES_TRIED);

  const mean = { mu: 0, sigma: 0 };
  for (let index = 0; index < tried; index++) {
    const place = first + Math.floor(((index + 0.5) * shared) / tried);
    const order = rivals.toSpliced(place, 0, own).map((team) => team.map((member) => rating(skills[member])));
    const { mu, sigma } = rating(rate(order, MODEL)[place]?.[own.indexOf(seat)]);
    mean.mu += mu / tried;
    mean.sigma += sigma / tried;
  }
  const least = shared === teams.length ? Math.min(rating(skills[seat]).sigma, LEAST_SIGMA_BY_DRAWS) : 0;
  return { mu: mean.mu, sigma: Math.max(mean.sigma, least) };
}
