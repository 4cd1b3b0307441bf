import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel } from '../support/campaign.ts';
import { openedId, startFriends } from '../support/invitations.ts';
import { press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test('a player opens several searches for slow matches, and stops them one by one', async () => {
  const { ada, open, host } = await startFriends();
  const hosted = await host({ visibility: 'public' });
  const page = await open(ada);
  await press(panel(page, 'Battle Royale'), 'Quick match');
  await page.getByLabel('Time for a turn').selectOption('1 day');
  await press(page, 'Find a match');
  const first = await openedId(page);
  expect(await ada.view(first)).toMatchObject({ turnSeconds: 86_400, rated: false, botsAt: null });
  await auditScreen(page, 'slow-search');
  await press(page, 'Add a search');
  await waitForText(page.getByRole('dialog'), 'You are searching already');
  await auditScreen(page, 'another-search');
  await press(page, 'Find a match');
  await eventually(() => openedId(page)).not.toBe(first);

  await page.goto('/#/');
  const stops = panel(page, 'Your searches').getByRole('button');
  await eventually(() => stops.count()).toBe(2);
  await auditScreen(page, 'searches');
  await stops.first().click();
  await eventually(() => stops.count()).toBe(1);
  await stops.click();
  await panel(page, 'Your searches').waitFor({ state: 'detached' });
  expect(ok(await ada.get('/v1/me/matches?status=waiting')).items).toMatchObject([{ id: hosted.id }]);
});
