import { expect, test } from 'vitest';
import { playBans } from './bans.ts';
import { playModeration } from './moderation.ts';
import { simulate, warmUp } from './simulate.ts';
import { figuresOf, latePutsOf } from './stories.ts';

// The staff's actions must be safe under the faults of the crash simulation.
//
// - Bans: a timed ban must end, and not early. A ban that replaces it must stay.
// - Moderation: each change that took effect must be in the audit log. A removed message is nowhere in the table, and
//   nothing there names the deleted player.
// - Daily figures: they must be exact with no faults, and never too high unless a write of them was repeated.

const SEEDS = [...Array(Number(process.env.TURNSEAL_TEST_SEEDS ?? 40)).keys()];

test.each(SEEDS)('a ban lasts as long as it should under the faults of seed %i', async (seed) => {
  await warmUp();
  await playBans(seed);
});

test.each(SEEDS)('a ban ends even if a deletion is slow to copy it: seed %i', async (seed) => {
  await warmUp();
  await playBans(seed, {
    accounts: ['living', 'living'],
    sequels: ['deletion'],
    faultOf: latePutsOf('record#ban', 60),
  });
});

const moderations = new Map();

async function moderation(seed) {
  await warmUp();
  if (!moderations.has(seed)) moderations.set(seed, await playModeration(seed));
  return moderations.get(seed);
}

test.each(SEEDS)('moderation is logged, and erases what it should, under the faults of seed %i', async (seed) => {
  await moderation(seed);
});

test('those seeds reach a change with no answer that took effect, and one that did not', async () => {
  const fates = [];
  for (const seed of SEEDS) {
    const { staffActions, tookEffect } = await moderation(seed);
    fates.push(...staffActions.filter(({ status }) => status === undefined).map(tookEffect));
  }
  expect(fates).toEqual(expect.arrayContaining([true, false]));
});

test.each(SEEDS.slice(0, SEEDS.length / 4))('the daily figures are true to the matches of seed %i', async (seed) => {
  await warmUp();
  await simulate(seed, figuresOf(seed));
});
