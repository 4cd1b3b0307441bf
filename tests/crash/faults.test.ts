import { test } from 'vitest';
import { simulate, warmUp } from './simulate.ts';
import { byMailOf, campaignOf } from './stories.ts';

// The short crash simulation. Twelve seeds play every mix of actions and every match setting, with deploys and with
// several matches at once. Eight play each kind of campaign, and three play by mail. `faults.long.test.ts` plays more
// seeds, on both stores.
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

test.each(SEEDS)('the promises hold under the faults of seed %i', async (seed) => {
  await warmUp();
  await simulate(seed);
});

test.each([1, 2, 3, 4])(
  'the promises hold with the limits on, and their counters under faults too: seed %i',
  async (seed) => {
    await warmUp();
    await simulate(seed, { limits: true });
  },
);

test.each(SEEDS.slice(0, 8))('the promises hold in the campaign of seed %i', async (seed) => {
  await warmUp();
  await simulate(seed, campaignOf(seed));
});

test.each(SEEDS.slice(0, 3))('the promises hold for the moves by mail of seed %i', async (seed) => {
  await warmUp();
  await simulate(seed, byMailOf(seed));
});
