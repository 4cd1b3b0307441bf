import { banPlayer } from '../../../functions/features/accounts/sanctions.ts';
import { startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

test('a banned player can sign out', async () => {
  const { world, visit } = await startApp({ host: 'process' });
  const ada = await world.player('Ada');
  await banPlayer(world.services, ada.id, 'Spam in chat');
  await world.pass(10_000);
  const page = await visit('/#/account', { as: ada });
  await waitForText(page, 'Spam in chat');
  await press(page, 'Sign out');
  await press(page.getByRole('dialog'), 'Sign out');
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
});
