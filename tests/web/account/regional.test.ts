import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { giveName } from '../support/campaign.ts';
import { linkMailedTo } from '../support/mail.ts';
import { press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test("a new account gets the browser's locale, and can change it to a language of the server", async () => {
  const { world, visit } = await startApp({ host: 'process' });
  world.restart({ ...world.settings, messages: { de: {} } });
  const page = await visit('/#/games/battle-royale', { locale: 'fr-CA' });
  await press(page, 'Create the match');
  await giveName(page, 'Ada');
  await page.waitForURL(/matches/);
  const ada = world.caller(await page.evaluate(() => JSON.parse(localStorage.getItem('turnseal.session')).token));
  const account = async () => (await ada.get('/v1/me')).body;
  await eventually(account).toMatchObject({ locale: 'fr-CA', timeZone: 'Asia/Tokyo' });

  await page.goto('/#/account');
  const language = page.getByLabel('Language, for mail and notifications');
  await language.selectOption({ label: 'German' });
  expect(await language.locator('option').allTextContents()).toEqual(['English', 'French (Canada)', 'German']);
  await press(page, 'Save');
  await waitForText(page, 'Saved.');
  expect(await account()).toMatchObject({ locale: 'de', timeZone: 'Asia/Tokyo' });
});

test("an account that an invitation makes gets the browser's locale, though its session only plays", async () => {
  const { world, visit } = await startApp({ host: 'process' });
  const ada = await world.player('Ada');
  const { id } = ok(await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 86_400 }));
  ok(await ada.post(`/v1/matches/${id}/invitations`, { address: 'joan@example.com' }));
  const page = await visit(await linkMailedTo(world, 'joan@example.com'), { locale: 'de-DE' });
  await giveName(page, 'Joan');
  await page.getByRole('button', { name: 'Take a seat' }).waitFor();
  world.mail.length = 0;
  ok(await world.anyone.post('/v1/email-codes', { address: 'joan@example.com' }));
  const emailCode = (await linkMailedTo(world, 'joan@example.com')).split('=')[1];
  const { token } = ok(await world.anyone.post('/v1/sessions', { emailCode }));
  expect(ok(await world.caller(token).get('/v1/me')).locale).toBe('de-DE');
});
