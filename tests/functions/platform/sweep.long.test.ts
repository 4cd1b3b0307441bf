import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../functions/platform/clock.ts';
import { sweep } from '../../../functions/platform/sweep.ts';
import { range, worldWithDue } from '../../infra/support/due-matches.ts';

test('each of 20,000 due matches gets one wake-up, over many pages and partly failed batches', async () => {
  // Many share a deadline, so that pages end in the middle of a tie.
  const offsets = range(20_000).map((index) => ((index % 7) - 3) * 30 * SECOND + 1);
  const refused = new Set();
  const refuses = (body) => /#\d*13"/.test(body) && !refused.has(body) && refused.add(body);
  let pages = 0;
  const { world, aws, woken } = await worldWithDue([...offsets, 3 * MINUTE], { refuses, onQuery: () => void pages++ });

  expect(await sweep(world.services)).toBe(true);
  expect(woken()).toEqual(range(20_000));
  expect(refused.size).toBe(200);
  expect(pages).toBeGreaterThanOrEqual(40);
  const lateness = aws.messages.map(
    ({ body, visibleAt, sentAt }) => visibleAt - Math.max(sentAt, JSON.parse(body).dueAt),
  );
  expect(lateness.filter((late) => late < 0 || late >= SECOND)).toEqual([]);
});
