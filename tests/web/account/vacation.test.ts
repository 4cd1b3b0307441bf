import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForNoText, waitForText } from '../support/page.ts';

test('a slow match gets a time bank and waits for a vacation, and the account warns of one that will not', async () => {
  const { world, visit } = await startApp();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const page = await visit('/#/games/battle-royale', { as: ada });
  await page.getByLabel('Seats, with yours').fill('2');
  await page.getByLabel('Time for a turn').selectOption('60');
  expect(await page.getByLabel('on vacation').inputValue()).toBe('play');
  await page.getByLabel('Time for a turn').selectOption('86400');
  await page.getByLabel('Time bank').selectOption('3');
  await press(page, 'Create the match');
  await waitForText(page, '1 day a turn, and a bank of 3 days · private · waits for vacations');
  const [{ id, inviteCode }] = ok(await ada.get('/v1/me/matches')).items;
  ok(await bo.post(`/v1/matches/${id}/join`, { inviteCode }));
  await waitForText(page, '+3d 0h');

  ok(await bo.post('/v1/matches', { game: 'dice-combat', seats: 1 }));
  const account = await visit('/#/account', { as: bo });
  await waitForText(account, '1 match will not wait for you');
  await press(account, 'Go on vacation');
  await waitForText(account, 'You are away until');
  await auditScreen(account, 'vacation');
  await waitForText(page, 'Bo is on vacation until');
  await auditScreen(page, 'banks');
  await press(account, 'I am back');
  await waitForText(account, 'You have 29 days left');
  await waitForNoText(page, 'Bo is on vacation');
});
