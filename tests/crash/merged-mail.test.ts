import { expect, test } from 'vitest';
import { playMergedMail } from './merged-mail.ts';
import { mildFault, randomFault } from './stories.ts';

const SEEDS = Array.from({ length: Number(process.env.TURNSEAL_TEST_SEEDS ?? 30) }, (_, seed) => seed);

test.each([
  ['crashes', randomFault],
  ['repeated writes', mildFault],
])('each turn is told in one mail, despite races and %s', async (_name, faultOf) => {
  const sizes = [];
  for (const seed of SEEDS) sizes.push(...(await playMergedMail(seed, faultOf)));
  expect(sizes, 'the seeds reach whole mails, split ones and lone ones').toEqual(expect.arrayContaining([1, 3, 5]));
});
