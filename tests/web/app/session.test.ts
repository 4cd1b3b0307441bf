import { expect } from 'vitest';
import { linkCodeOf, secondDevice } from '../../support/accounts.ts';
import { openMatch, startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

test('a token that the server does not know is forgotten, and the home page shows no error for it', async () => {
  const { visit } = await startApp();
  const page = await visit('/', { as: { id: 'gone', name: 'Ada', token: 'from-another-data-folder' } });
  await waitForText(page, 'This device has been signed out');
  await page.locator('.pending').first().waitFor({ state: 'detached' });
  expect(await page.getByRole('region', { name: 'Open tables' }).textContent()).toContain('Nobody is waiting');
});

test('a device that was signed out is told so, and signs in to the same match', async () => {
  const { world, page, players } = await openMatch({ visibility: 'private' });
  const other = await secondDevice(world, players[0]);
  await other.delete('/v1/me/sessions');
  await world.pass(6000);
  // The open page could put the invite code back into its address, so it is closed first.
  const [address] = page.url().split('?');
  await page.goto('about:blank');
  await page.goto(address);
  await waitForText(page, 'You are signed out');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Code').fill(await linkCodeOf(other));
  await press(page, 'Sign in');
  await waitForText(dockOf(page), 'Attack, defend');
});
