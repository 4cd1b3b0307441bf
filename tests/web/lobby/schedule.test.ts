import { expect } from 'vitest';
import { openHome } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

test('a schedule keeps at least one day, and the lobby and the list say which', async () => {
  const { page, openedMatch } = await openHome();
  await page.goto('/#/games/battle-royale');
  await page.getByLabel('Time for a turn').selectOption('daily');
  for (const day of ['Mon', 'Tue', 'Wed', 'Fri', 'Sat', 'Sun', 'Thu', 'Mon']) await press(page, day);
  await auditScreen(page, 'schedule-days');
  await press(page, 'Create the match');
  expect((await openedMatch()).schedule.days).toEqual(['mon', 'thu']);
  await waitForText(page, 'Deadlines on Mon and Thu at 21:00, Asia/Tokyo');
  await page.goto('/');
  await waitForText(page, 'seats taken · Deadlines on Mon and Thu');
  await auditScreen(page, 'schedule-row');
});
