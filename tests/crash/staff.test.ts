import { test } from 'vitest';
import { playBans } from './bans.ts';
import { playModeration } from './moderation.ts';
import { simulate, warmUp } from './simulate.ts';
import { figuresOf } from './stories.ts';

// The crash simulation's stories of the staff. `staff.long.test.ts` plays more seeds.
const SEEDS = [0, 1, 2, 3];

test.each(SEEDS)('a ban lasts as long as it should under the faults of seed %i', async (seed) => {
  await warmUp();
  await playBans(seed);
});

test.each(SEEDS)('moderation is logged, and erases what it should, under the faults of seed %i', async (seed) => {
  await warmUp();
  await playModeration(seed);
});

test.each(SEEDS.slice(0, 2))('the daily figures are true to the matches of seed %i', async (seed) => {
  await warmUp();
  await simulate(seed, figuresOf(seed));
});
