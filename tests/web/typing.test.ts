import { expect } from 'vitest';
import { atTable, createArcade, gone, holdRequests, linkMailedTo, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const boxOf = (page) => page.getByLabel('Message', { exact: true });

test('what is typed while a message is being sent stays', async () => {
  const { page } = await atTable();
  const release = await holdRequests(page, /\/chat$/);
  await boxOf(page).pressSequentially('First\n and second');
  release();
  await see(page.getByRole('log', { name: 'Messages' }), 'First');
  await expect.poll(() => boxOf(page).inputValue()).toBe('and second');
});

test('when a lobby starts, the board is in view, and a half-typed message goes on as a message', async () => {
  const { world, path, page, moveOf } = await atTable({ game: 'turn-royale', seats: 3, turnSeconds: 60 });
  await boxOf(page).pressSequentially('Good lu');
  await (await world.player('Joan')).post(`${path}/join`);
  await see(page, 'Tap a cell to walk');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.type('ck\n');
  await see(page.getByRole('log', { name: 'Messages' }), 'Good luck');
  expect(await moveOf(0)).toBeNull();
});

test('a whisper to someone who has left is shown as closed, and is not sent to all', async () => {
  const { world, path, page, players } = await atTable({ names: ['Ada', 'Grace', 'Joan'] });
  await page.getByLabel('Send to').selectOption({ label: 'Only Grace' });
  await players[1].delete('/v1/me');
  await world.pass(10_000);
  await page.getByRole('option', { name: 'Only Grace (closed)' }).waitFor({ state: 'attached' });
  await boxOf(page).pressSequentially('A secret\n');
  await see(page, 'Choose whom to send it to');
  expect((await players[2].get(`${path}/chat`)).body.items).toEqual([]);
});

test('a reader keeps their place through earlier messages and new ones', async () => {
  const { path, page, players } = await atTable();
  for (let sent = 0; sent < 45; sent++) await players[1].post(`${path}/chat`, { text: `Line ${sent}.` });
  await page.reload();
  const log = page.getByRole('log', { name: 'Messages' });
  const offset = async () => (await log.getByText('Line 15.').boundingBox()).y - (await log.boundingBox()).y;
  await log.getByText('Earlier messages').hover();
  const before = await offset();
  await press(page, 'Earlier messages');
  await see(log, 'Line 0.');
  await players[1].post(`${path}/chat`, { text: 'The latest' });
  await see(log, 'The latest');
  expect(await offset()).toBeCloseTo(before, -0.5);
});

test("a webhook's secret stays when an address is added, and the only address is not removed unasked", async () => {
  const { world, visit } = await createArcade({ limits: true, allowLocalWebhooks: true });
  const ada = await world.player();
  const page = await visit('/#/account', { as: ada });
  await page.getByText('Call a webhook').click();
  await page.getByLabel('Webhook URL').fill('http://127.0.0.1:9/hook');
  await press(page, 'Add webhook');
  const secret = await page.locator('code').textContent();
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Add address');
  await see(page, 'Open the link in our mail');
  await world.anyone.post('/v1/sessions', { emailCode: (await linkMailedTo(world, 'ada@example.com')).split('=')[1] });
  await see(page, secret);
  await press(page, 'New secret');
  await press(page, 'Make a new secret');
  await gone(page, secret);

  await page.reload();
  await press(page, 'Remove ada@example.com');
  await see(page.getByRole('dialog'), 'your only confirmed address');
});
