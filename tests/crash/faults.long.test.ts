import { expect, test } from 'vitest';
import { storeInMemory } from '../../functions/store/sqlite/in-memory.ts';
import { storeOnDynamo } from '../support/dynamo.ts';
import { simulate, warmUp } from './simulate.ts';

const SEEDS = Array.from({ length: Number(process.env.TURNSEAL_TEST_SEEDS ?? 40) }, (_, seed) => seed);
const runs = new Map();

/** Each seed is played once on DynamoDB, by whichever test asks for it first. */
async function onDynamo(seed) {
  await warmUp();
  if (!runs.has(seed)) runs.set(seed, await simulate(seed, { store: await storeOnDynamo() }));
  return runs.get(seed);
}

test.each(SEEDS)(
  'the promises hold under the faults of seed %i, and both stores play it the same way',
  async (seed) => {
    const { ledger } = await onDynamo(seed);
    expect((await simulate(seed, { store: storeInMemory() })).ledger.edits).toEqual(ledger.edits);
  },
);

test('those seeds reach every way to end a turn, every fate of a move, and every kind of push', async () => {
  const [triggers, fates, pushed] = [new Set(), new Set(), new Set()];
  for (const seed of SEEDS) {
    const { replay, ledger } = await onDynamo(seed);
    for (const { trigger } of replay.turns) triggers.add(trigger);
    for (const { status } of ledger.edits) fates.add(status);
    for (const { type } of ledger.pushes) pushed.add(type);
  }
  expect(triggers).toEqual(new Set(['start', 'ready', 'deadline', 'resignation', 'draw']));
  expect(fates).toEqual(new Set([200, 204, 409, undefined]));
  expect([...pushed]).toEqual(expect.arrayContaining(['match', 'ready', 'notice']));
});
