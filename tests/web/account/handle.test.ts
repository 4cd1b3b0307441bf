import { expect } from 'vitest';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel } from '../support/campaign.ts';
import { startFriends } from '../support/invitations.ts';
import { press, waitForText } from '../support/page.ts';

test('a player sets, changes and removes a handle, and is told why one is refused', async () => {
  const { ada, open, url } = await startFriends();
  const page = await open(ada, '/#/account', { permissions: ['clipboard-read', 'clipboard-write'] });
  const handleOf = async () => (await ada.get('/v1/me')).body.handle;
  async function submit(handle, action, answer) {
    await page.getByLabel('Your handle').fill(handle);
    await press(page, action);
    await waitForText(page, answer);
  }
  await submit('GRACEH', 'Set', 'Someone has that handle, or one that looks like it');
  await submit('ada lovelace', 'Set', 'Give only the letters A to Z, digits and underscores');
  await submit('ad', 'Set', 'at least 3 letters or digits');
  await submit('@Ada', 'Set', 'Friends can find you as @Ada.');
  await page.getByRole('button', { name: 'Change' }).waitFor();
  await submit('countess', 'Change', 'Friends can find you as @countess.');
  expect(await handleOf()).toBe('countess');
  await auditScreen(page, 'handle');

  await press(panel(page, 'How friends find you'), 'Copy');
  await waitForText(page, 'The link is copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${url}/#/players/${ada.id}`);

  await press(page, 'Remove my handle');
  await press(page, 'Remove it');
  await page.getByRole('button', { name: 'Set', exact: true }).waitFor();
  expect(await handleOf()).toBeNull();
  expect(await page.getByLabel('Your handle').inputValue()).toBe('');
});
