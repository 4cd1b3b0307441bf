import { test } from 'vitest';
import { playChallenges } from './challenges.ts';
import { raceForHandles } from './handles.ts';
import { playSearches } from './searches.ts';
import { warmUp } from './simulate.ts';

// The short stories of the crash simulation. `opponents.long.test.ts` plays more seeds.
const SEEDS = [0, 1, 2, 3, 4];

test.each(SEEDS)('invitations hold their seats under the faults of seed %i', async (seed) => {
  await warmUp();
  await playChallenges(seed);
});

test.each(SEEDS)('a handle has one player under the faults of seed %i', async (seed) => {
  await warmUp();
  await raceForHandles(seed);
});

test.each(SEEDS)('a search ends in one seat under the faults of seed %i', async (seed) => {
  await warmUp();
  await playSearches(seed);
});
