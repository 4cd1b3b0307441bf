import { ordinal, rate, rating } from 'openskill';
import type { Seat } from '../../../core/engine/game.ts';
import type { Standing } from './experience.ts';
import { NEWCOMER_RATING, type Skill } from './ratings.ts';
import { type Outcome, type Side, sidesOf } from './sides.ts';

/** `limitSigma` keeps a win over a far weaker player from lowering a rating. */
const MODEL = { target: NEWCOMER_RATING, alpha: 40, limitSigma: true };

/** In a tie of more sides than this, only this many places are sampled, evenly spread. */
const PLACES_TRIED = 5;

/** A match in which all tie cannot lower σ below this, so two friends cannot climb past 1100 by repeated draws. */
const LEAST_SIGMA_BY_DRAWS = 7.5;

/** The highest rating that wins over newcomers lead to. */
const NEWCOMER_CEILING = 1550;

/** How far above an established player's rating wins over them lead. */
const MAX_LEAD = 400;

/** By seat. Undefined for a player who has no rating yet. */
type Standings = readonly (Standing | undefined)[];

/** The rating that players see. An undefined `skill` means a player who has none yet. */
export function ratingOf(skill: Skill | undefined): number {
  return Math.round(exactRatingOf(skill));
}

function exactRatingOf(skill: Skill | undefined): number {
  return ordinal(rating(skill), MODEL);
}

/**
 * A substitute cannot lose, and may have picked a seat that was about to win. So their wins lead no higher than the
 * ratings of those whom they beat.
 */
export function substituteSkillAfter(outcome: Outcome, standings: Standings, seat: Seat): Skill {
  const before = rating(standings[seat]);
  const after = skillAfter(outcome, standings, seat, 0);
  return exactRatingOf(after) > exactRatingOf(before) ? after : before;
}

/** A seat's skill after a match. */
export function skillAfter(outcome: Outcome, standings: Standings, seat: Seat, maxLead = MAX_LEAD): Skill {
  const before = rating(standings[seat]);
  const sides = sidesOf(outcome);
  const own = sides.find(({ seats }) => seats.includes(seat)) as Side;
  const rivals = sides.filter((side) => side !== own);
  const rivalSkills = rivals.map((side) => skillOfSide(side, standings));

  // The player is rated with their side's mean skill, since that is what the rivals met, and with their own uncertainty.
  const asSide = { mu: skillOfSide(own, standings).mu, sigma: before.sigma };
  const asPlayer = ({ mu, sigma }: Skill): Skill => ({ mu: before.mu + (mu - asSide.mu), sigma });

  if (outcome.leavers.includes(seat)) {
    // A leaver loses to every rival, and then to the teammates who stayed.
    const last = skillAt(rivals.length, asSide, rivalSkills);
    const hasLeftTeammates = own.seats.some((member) => !outcome.leavers.includes(member));
    return capped(before, asPlayer(hasLeftTeammates ? skillAt(1, last, [asSide]) : last), []);
  }

  const first = rivals.filter(({ rank }) => rank < own.rank).length;
  const shared = sides.filter(({ rank }) => rank === own.rank).length;
  const full = asPlayer(skillInTie(first, shared, asSide, rivalSkills));
  // Every side stakes the same, or a group could climb for ever by letting its larger side win. A newcomer moves in
  // full, to find their level sooner.
  const share = Math.min(...sides.map(({ seats }) => seats.length)) / own.seats.length;
  const after = standings[seat]?.established ? between(before, full, share) : full;
  // Nobody gains from a match that was given up before two people had moved.
  const ceilings = outcome.contested ? rivals.slice(first).map((side) => ceilingOf(side, standings, maxLead)) : [];
  return capped(before, after, ceilings);
}

/** A side counts as one player with its members' mean skill, whatever its size. */
function skillOfSide({ seats }: Side, standings: Standings): Skill {
  const skills = seats.map((seat) => rating(standings[seat]));
  return { mu: mean(skills.map(({ mu }) => mu)), sigma: Math.sqrt(mean(skills.map(({ sigma }) => sigma ** 2))) };
}

/** The skill after finishing behind `place` of the `rivals`, who are best first. */
function skillAt(place: number, own: Skill, rivals: Skill[]): Skill {
  const order = rivals.toSpliced(place, 0, own).map((skill) => [skill]);
  return rating(rate(order, MODEL)[place]?.[0]);
}

/** The mean over the `shared` places, since OpenSkill's own handling of ties can reward a worse rank more than a better one. */
function skillInTie(first: number, shared: number, own: Skill, rivals: Skill[]): Skill {
  const tried = Math.min(shared, PLACES_TRIED);
  const skills = Array.from({ length: tried }, (_, index) =>
    skillAt(first + Math.floor(((index + 0.5) * shared) / tried), own, rivals),
  );
  const least = shared > rivals.length ? Math.min(own.sigma, LEAST_SIGMA_BY_DRAWS) : 0;
  return { mu: mean(skills.map(({ mu }) => mu)), sigma: Math.max(mean(skills.map(({ sigma }) => sigma)), least) };
}

/** The highest rating that finishing level with this side, or ahead of it, leads to. */
function ceilingOf({ seats }: Side, standings: Standings, maxLead: number): number {
  const ceilings = seats.map((seat) => (standings[seat]?.established ? ratingOf(standings[seat]) + maxLead : 0));
  return mean(ceilings.map((ceiling) => Math.max(ceiling, NEWCOMER_CEILING)));
}

/**
 * Stops a gain at the highest of the `ceilings`. With none, there is no gain. Both μ and σ stop, so that nothing is
 * saved up to show later.
 */
function capped(before: Skill, after: Skill, ceilings: number[]): Skill {
  const [from, to] = [exactRatingOf(before), exactRatingOf(after)];
  const ceiling = Math.max(from, ...ceilings);
  return to <= ceiling ? after : between(before, after, (ceiling - from) / (to - from));
}

function between(from: Skill, to: Skill, part: number): Skill {
  return { mu: from.mu + part * (to.mu - from.mu), sigma: from.sigma + part * (to.sigma - from.sigma) };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
