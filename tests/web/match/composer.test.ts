import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { holdRequests } from '../support/network.ts';
import { messageBox, waitForText } from '../support/page.ts';

test('what is typed while a message is being sent stays', async () => {
  const { page } = await openMatch();
  const release = await holdRequests(page, /\/chat$/);
  await messageBox(page).pressSequentially('First\n and second');
  release();
  await waitForText(page.getByRole('log', { name: 'Messages' }), 'First');
  await expect.poll(() => messageBox(page).inputValue()).toBe('and second');
});

test('when a lobby starts, the board is in view, and a half-typed message keeps the focus', async () => {
  const { world, path, page, moveOf } = await openMatch({ game: 'turn-royale', seats: 3, turnSeconds: 60 });
  await messageBox(page).pressSequentially('Good lu');
  await (await world.player('Joan')).post(`${path}/join`);
  await waitForText(page, 'Tap a cell to walk');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.type('ck\n');
  await waitForText(page.getByRole('log', { name: 'Messages' }), 'Good luck');
  expect(await moveOf(0)).toBeNull();
});

test('a whisper to someone who has left is shown as closed, and is not sent to all', async () => {
  const { world, path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  await page.getByLabel('Send to').selectOption({ label: 'Only Grace' });
  await players[1].delete('/v1/me');
  await world.pass(10_000);
  await page.getByRole('option', { name: 'Only Grace (closed)' }).waitFor({ state: 'attached' });
  await messageBox(page).pressSequentially('A secret\n');
  await waitForText(page, 'Choose whom to send it to');
  expect((await players[2].get(`${path}/chat`)).body.items).toEqual([]);
});
