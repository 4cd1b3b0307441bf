import { expect } from 'vitest';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { dockOf, press, waitForNoText, waitForText } from '../support/page.ts';

async function startQuickMatch(page, rivals) {
  await press(page.getByRole('region', { name: 'Battle Royale' }), 'Quick match');
  await page.getByLabel('If nobody comes').selectOption(rivals);
  await press(page, 'Find a match');
  await waitForText(page, 'Waiting for 1 more player');
}

test('a quick match lobby shows on every screen, can be stopped, says when it starts, and offers a new search when it expires', async () => {
  const { world, visit } = await startApp({ limits: true });
  const ada = await world.player();
  const page = await visit('/', { as: ada, viewport: PHONE });
  await startQuickMatch(page, 'rated');
  await page.goBack();
  await auditScreen(page, 'searching');
  await press(page, 'Stop');
  await waitForNoText(page, 'Waiting for Battle Royale:');
  expect((await ada.get('/v1/me/matches')).body.items.filter(({ you }) => you)).toEqual([]);

  await startQuickMatch(page, 'rated');
  await world.pass(11 * 60_000);
  await press(page, 'Search again');
  await press(page, 'Find a match');
  await waitForText(page, 'Bots take the free seats');
  await page.goto('/#/leaderboards');
  await page.reload();
  await waitForText(page, 'Waiting for Battle Royale: 1 of 2 seats taken');
  await world.pass(16_000);
  await waitForText(page, 'Your Battle Royale match has started');
  await press(page, 'Play');
  await waitForText(dockOf(page), 'Attack, defend');
});
