import { describe, test } from 'vitest';
import * as clock from './clock/sequences.ts';
import { playBans } from './crash/bans.ts';
import { playChallenges } from './crash/challenges.ts';
import { raceForHandles } from './crash/handles.ts';
import { playMergedMail } from './crash/merged-mail.ts';
import { playModeration } from './crash/moderation.ts';
import { playSearches } from './crash/searches.ts';
import { simulate, warmUp } from './crash/simulate.ts';
import { byMailOf, campaignOf, figuresOf } from './crash/stories.ts';

// `npm run test:seeds` plays a range of seeds on SQLite, and keeps nothing of a run. The stories take turns, each as
// often as its weight says, so that any range has them all.

const withLimits = (story) => ({ ...story, limits: true });

const STORIES = {
  crash: [
    ['a match', 5, simulate],
    ['a campaign', 4, (seed) => simulate(seed, campaignOf(seed))],
    ['by mail', 3, (seed) => simulate(seed, byMailOf(seed))],
    ['a match with limits', 1, (seed) => simulate(seed, withLimits())],
    ['by mail with limits', 1, (seed) => simulate(seed, withLimits(byMailOf(seed)))],
    ['daily figures', 1, (seed) => simulate(seed, figuresOf(seed))],
    ['challenges', 1, playChallenges],
    ['handles', 1, raceForHandles],
    ['searches', 1, playSearches],
    ['bans', 1, playBans],
    ['moderation', 1, playModeration],
    ['merged mail', 1, playMergedMail],
  ],
  clock: [
    ['a match', 4, clock.playMatch],
    ['a campaign', 3, clock.playCampaign],
    ['by mail', 2, clock.playByMail],
    ['empty seats', 1, clock.playWithEmptySeats],
  ],
};

const [first, last = first] = process.env.TURNSEAL_SEED_RANGE.split('-').map(Number);

describe.each(Object.keys(STORIES))('%s', (suite) => {
  const round = STORIES[suite].flatMap(([name, weight, play]) =>
    Array.from({ length: weight }, (_, place) => ({ name, weight, place, play })),
  );
  for (let number = first; number <= last; number++) {
    const { name, weight, place, play } = round[number % round.length];
    // A story's traits follow from its seed's remainders, so each story counts its own seeds, with no gaps.
    const seed = Math.floor(number / round.length) * weight + place;
    test(`${number}: ${name}, seed ${seed}`, async () => {
      if (suite === 'crash') await warmUp();
      await play(seed);
    });
  }
});
