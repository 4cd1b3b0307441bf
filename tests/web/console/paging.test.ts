import { expect } from 'vitest';
import { closeReport } from '../../../functions/features/staff/actions/reports.ts';
import { staffOf } from '../../support/staff.ts';
import { createWorld } from '../../support/world.ts';
import { test } from '../support/browser.ts';
import { button, press } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { openConsole, report, rowsOf, write } from './support.ts';

test('the reports and the audit log come a page at a time, newest first', async () => {
  const world = await createWorld();
  const match = await world.match();
  const [ada, bo] = match.players;
  for (let number = 1; number <= 27; number++) {
    const id = await report(ada, match, await write(bo, match, `Number ${number}.`));
    await closeReport.perform(staffOf(world, world.settings, { why: `Number ${number}.` }), { id });
  }
  const page = await openConsole(world);
  const numbers = async () =>
    (await rowsOf(page).allTextContents()).map((row) => Number(/Number (\d+)/.exec(row)?.[1]));
  const all = Array.from({ length: 27 }, (_, index) => 27 - index);
  for (const address of ['/reports?closed', '/audit']) {
    await page.goto(`/#${address}`);
    await eventually(numbers).toEqual(all.slice(0, 25));
    await press(page, 'Show more');
    await eventually(numbers).toEqual(all);
    expect(await button(page, 'Show more').count()).toBe(0);
  }
});
