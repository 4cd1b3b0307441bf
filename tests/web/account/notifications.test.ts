import { startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { linkMailedTo } from '../support/mail.ts';
import { press, waitForNoText, waitForText } from '../support/page.ts';

test("a webhook's secret stays when an address is added, and the only address is not removed unasked", async () => {
  const { world, visit } = await startApp({ limits: true, allowLocalWebhooks: true });
  const ada = await world.player();
  const page = await visit('/#/account', { as: ada });
  await page.getByText('Call a webhook').click();
  await page.getByLabel('Webhook URL').fill('http://127.0.0.1:9/hook');
  await press(page, 'Add webhook');
  const secret = await page.locator('code').textContent();
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Add address');
  await waitForText(page, 'Open the link in our mail');
  await world.anyone.post('/v1/sessions', { emailCode: (await linkMailedTo(world, 'ada@example.com')).split('=')[1] });
  await waitForText(page, secret);
  await press(page, 'New secret');
  await press(page, 'Make a new secret');
  await waitForNoText(page, secret);

  await page.reload();
  await press(page, 'Remove ada@example.com');
  await waitForText(page.getByRole('dialog'), 'your only confirmed address');
});
