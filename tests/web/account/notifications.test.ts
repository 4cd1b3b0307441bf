import { expect } from 'vitest';
import { DAY } from '../../../functions/platform/clock.ts';
import { hook, receiver } from '../../support/notifications.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { addConfirmedAddress, linkMailedTo } from '../support/mail.ts';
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

test('a webhook that answered 410 is turned back on, and adding it again calls it only once', async () => {
  const { world, visit } = await startApp({ host: 'process', allowLocalWebhooks: true });
  world.restart({ ...world.settings, callWebhook: undefined });
  const server = await receiver((response) => response.writeHead(server.calls.length === 1 ? 410 : 204).end());
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  await addConfirmedAddress(world, ada, 'ada@example.com');
  await hook(ada, server.url);
  const { id } = (await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 86_400 })).body;
  await bo.post(`/v1/matches/${id}/join`);
  await world.pass();

  const page = await visit('/#/account', { as: ada });
  await waitForText(page, 'it answered 410');
  await auditScreen(page, 'webhook-off');
  await press(page, 'Turn back on');
  await waitForNoText(page, 'it answered 410');
  await page.getByText('Call a webhook').click();
  await page.getByLabel('Webhook URL').fill(`${server.url}#again`);
  await press(page, 'Add webhook');
  await waitForText(page, 'You already have that webhook');
  await auditScreen(page, 'webhook-on');
  expect((await ada.get('/v1/me/channels')).body.items.filter(({ url }) => url)).toHaveLength(1);
  await hook(ada, server.url);
  await world.pass(DAY * 0.9);
  expect(server.calls.map(({ body }) => JSON.parse(body).type)).toEqual(['turn.opened', 'turn.reminder']);
});
