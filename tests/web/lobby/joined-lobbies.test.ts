import { expect } from 'vitest';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { dockOf, noticesOf, openNotices, press, waitForNoText, waitForText } from '../support/page.ts';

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
  await openNotices(page);
  await press(page, 'Stop');
  await waitForNoText(noticesOf(page), 'Waiting:');
  expect((await ada.get('/v1/me/matches')).body.items.filter(({ you }) => you)).toEqual([]);

  await startQuickMatch(page, 'rated');
  await world.pass(11 * 60_000);
  await press(page, 'Search again');
  await press(page, 'Find a match');
  await waitForText(page, 'Bots take the free seats');
  await page.goto('/#/leaderboards');
  await page.reload();
  await waitForText(page, 'Battle Royale Waiting: 1 of 2 seats taken');
  await world.pass(16_000);
  await waitForText(page, 'Battle Royale with Bot 1 Your match has started');
  await auditScreen(page, 'started');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await waitForText(dockOf(page), 'Attack, defend');
});

async function startElsewhere() {
  const { world, visit } = await startApp();
  const ada = await world.player();
  const page = await visit('/', { as: ada });
  await startQuickMatch(page, '15');
  const path = `/v1${/\/matches\/[^?]+/.exec(page.url())[0]}`;
  await page.goBack();
  await world.pass(16_000);
  await waitForText(noticesOf(page), 'Your match has started');
  return { page, ada, path };
}

test('"Your match has started" goes when the match ends', async () => {
  const { page, ada, path } = await startElsewhere();
  await ada.post(`${path}/resign`);
  await waitForNoText(page, 'has started');
  await expect.poll(() => page.title()).not.toContain('has started');
});

test('"Your match has started" goes when the player opens the match by another way', async () => {
  const { page } = await startElsewhere();
  await page.getByRole('region', { name: 'Your turn' }).getByRole('link').click();
  await waitForText(dockOf(page), 'Attack, defend');
  await page.goBack();
  await waitForText(page.getByRole('region', { name: 'Your turn' }), 'with Bot 1');
  expect(await noticesOf(page).textContent()).toBe('');
});

test('"Your match has started" goes when the player signs out', async () => {
  const { page } = await startElsewhere();
  await page.goto('/#/account');
  await press(page, 'Sign out');
  await press(page.getByRole('dialog'), 'Sign out');
  await page.getByRole('link', { name: 'Sign in' }).waitFor();
  expect(await noticesOf(page).textContent()).not.toContain('has started');
});
