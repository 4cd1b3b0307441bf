import { expect } from 'vitest';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForNoText, waitForText } from '../support/page.ts';

const game = 'battle-royale';

async function sendMessage(page, text) {
  await page.getByLabel('Message', { exact: true }).fill(text);
  await press(page, 'Send');
  await waitForText(page.getByRole('log', { name: 'Messages' }), text);
}

test('names and chat that look like markup stay text, and a message can be private, reported and blocked', async () => {
  const { startMatch, visit } = await startApp();
  const name = '<img src=x onerror=alert(1)>';
  const text = `<script>alert(2)</script><a href="//example.com">${'W'.repeat(120)}</a>`;
  const { players, pages } = await startMatch(['Ada', name, `\u202E${'W'.repeat(30)}`], { game });
  const [ada, rogue, third] = pages;
  await rogue.getByLabel('Send to').selectOption({ label: 'Only Ada' });
  await sendMessage(rogue, text);
  await sendMessage(third, 'Good luck, all');
  await waitForText(ada, text);
  await waitForText(ada, `${name}, only to you`);
  await waitForText(ada, 'Good luck, all');
  expect(await ada.locator('main').locator('img, script, a[href*=example]').count()).toBe(0);
  expect(await third.getByText(text).count()).toBe(0);
  await auditScreen(ada, 'chat');

  for (const action of ['Report this message', 'Hide all their messages']) {
    await ada.getByRole('button', { name: 'Block or report' }).first().click();
    await press(ada, action);
  }
  await waitForNoText(ada, text);
  const account = await visit('/#/account', { as: players[0] });
  await press(account, 'Unblock');
  await account.getByRole('button', { name: 'Unblock' }).waitFor({ state: 'detached' });
  await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await waitForText(ada, text);
});

test('a reader keeps their place through earlier messages and new ones', async () => {
  const { path, page, players } = await openMatch();
  for (let sent = 0; sent < 45; sent++) await players[1].post(`${path}/chat`, { text: `Line ${sent}.` });
  await page.reload();
  const log = page.getByRole('log', { name: 'Messages' });
  const offset = async () => (await log.getByText('Line 15.').boundingBox()).y - (await log.boundingBox()).y;
  await log.getByText('Earlier messages').hover();
  const before = await offset();
  await press(page, 'Earlier messages');
  await waitForText(log, 'Line 0.');
  await players[1].post(`${path}/chat`, { text: 'The latest' });
  await waitForText(log, 'The latest');
  expect(await offset()).toBeCloseTo(before, -0.5);
});
