import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { banPlayer } from '../../../functions/features/accounts/sanctions.ts';
import { follow, newMail, subscribe } from '../../support/notifications.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { button, press, waitForText } from '../support/page.ts';

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download my data')]);
  expect(download.suggestedFilename()).toMatch(/^my-data-\d{4}-\d\d-\d\d\.json$/);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

/** Ada has written enough for an export of two pages. */
async function talkative() {
  const app = await startApp({ host: 'process' });
  const { path, players } = await app.world.match({ turnSeconds: 600 });
  // JSON takes six characters for each of these.
  const text = `Hi${'\u0001'.repeat(998)}`;
  for (let sent = 0; sent < 180; sent++) ok(await players[0].post(`${path}/chat`, { text }));
  return { ...app, ada: players[0] };
}

test('the button saves one file with every page of the export', async () => {
  const { visit, ada } = await talkative();
  const page = await visit('/#/account', { as: ada, viewport: PHONE });
  const requests = [];
  page.on('request', (request) => request.url().includes('/v1/me/export') && requests.push(request));
  const file = await downloaded(page);
  expect(file).toEqual({ ...ok(await ada.get('/v1/me/export')), exportedAt: expect.any(String) });
  expect([file.chat.length, requests.length]).toEqual([180, 2]);
  await auditScreen(page, 'account-download');
});

test('if a later page is refused, the player is told and gets no file', async () => {
  const { visit, ada } = await talkative();
  const page = await visit('/#/account', { as: ada });
  const files = [];
  page.on('download', (download) => files.push(download));
  const headers = { 'content-type': 'application/problem+json', 'retry-after': '1800' };
  await page.route(/export.*cursor=/, (route) =>
    route.fulfill({ status: 429, headers, body: '{"code":"rate-limited","detail":"Wait."}' }),
  );
  await press(page, 'Download my data');
  await waitForText(page, 'Try again in 30 minutes.');
  await button(page, 'Download my data').waitFor();
  expect(files).toEqual([]);
});

test('a banned player reads when the ban ends in their own time, and can download their data', async () => {
  const { world, visit } = await startApp({ host: 'process' });
  const ada = await world.player('Ada');
  await banPlayer(world.services, ada.id, 'Spam in chat', Date.parse('2035-03-04T20:30:00Z'));
  const page = await visit('/#/account', { as: ada, locale: 'en-GB' });
  await waitForText(page, 'This account is banned. That ends on 5 Mar 2035, 05:30. The reason given: Spam in chat');
  expect((await downloaded(page)).profile).toMatchObject({ name: 'Ada', ban: { reason: 'Spam in chat' } });
});

test('a session that only plays has no button', async () => {
  const { world, visit } = await startApp({ host: 'process' });
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  await subscribe(world, ada, 'ada@example.com');
  const { id } = ok(await bo.post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 86_400 }));
  ok(await ada.post(`/v1/matches/${id}/join`));
  const page = await visit('/#/account', { as: await follow(world, (await newMail(world))[0]) });
  await waitForText(page, 'This device can only play');
  expect(await button(page, 'Download my data').count()).toBe(0);
});
