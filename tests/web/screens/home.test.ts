import { expect } from 'vitest';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { breakRequests, failWith } from '../support/network.ts';
import { button, press, waitForText } from '../support/page.ts';

const game = 'battle-royale';

test('"Your turn" has the most urgent first, with its tags, and a seal leads to the next match', async () => {
  const { world, id, path, page, players } = await openMatch({ turnSeconds: 1200, rated: true });
  const later = (await players[0].post('/v1/matches', { game: 'turn-royale', seats: 2, bots: 1, turnSeconds: 86_400 }))
    .body;
  await players[0].move(id, 1, { type: 'defend' }, { ready: false });
  await players[1].put(`${path}/votes/pause`);
  await world.pass();
  await waitForText(page.locator('.stage'), 'Rated');
  await page.goto('/');
  const rows = page.getByRole('region', { name: 'Your turn' }).getByRole('link');
  await rows.nth(1).waitFor();
  expect(await rows.first().textContent()).toMatch(/with Grace.*Urgent.*Rated.*Draft saved.*Vote to pause/);
  await auditScreen(page, 'your-turn');
  await rows.first().click();
  await press(page, 'Seal move');
  await page.getByRole('link', { name: 'Next match' }).click();
  await page.waitForURL(new RegExp(later.id));
});

test('the home page says so when it cannot tell whose turn it is', async () => {
  const { page } = await openMatch();
  // A socket that connected late would reload the list by itself, and remove the button under test.
  await page.routeWebSocket(/live/, (socket) => socket.close());
  // The wait is too long for the client to retry by itself.
  const restore = await breakRequests(page, /awaiting/, failWith(429, 'rate-limited', { 'retry-after': '60' }));
  await page.goto('/');
  const panel = page.getByRole('region', { name: 'Your turn' });
  await waitForText(panel, 'That was too much too soon');
  await restore();
  await press(panel, 'Try again');
  await waitForText(panel, 'with Grace');
});

test('a stranger finds a public match in play, and watches it', async () => {
  const { world, visit } = await startApp();
  await world.match({ game });
  const page = await visit('/');
  await page.getByRole('region', { name: 'In play, to watch' }).getByRole('link').click();
  await waitForText(page, 'You are watching');
});

test('a rematch offer shows on the home page and on the result, with who asked, until it is taken back', async () => {
  const { path, page, players } = await openMatch({ visibility: 'private' });
  await players[0].post(`${path}/resign`);
  // Newer matches push the finished one off the first page of "Your matches".
  for (let made = 0; made < 8; made++) await players[0].post('/v1/matches', { game, seats: 2 });
  const rematch = (await players[1].post(`${path}/rematch`)).body;
  await waitForText(page.getByRole('region', { name: 'Result' }), 'Grace asks for a rematch');
  await auditScreen(page, 'rematch-result');

  await page.goto('/#/');
  const offer = page.getByRole('region', { name: 'Your turn' }).getByText('Grace asks for a rematch');
  await offer.waitFor();
  await auditScreen(page, 'rematch-home');
  await offer.click();
  await button(page, 'Take a seat').waitFor();
  expect(page.url()).toContain(rematch.id);

  await players[1].post(`/v1/matches/${rematch.id}/cancel`);
  await page.goto('/#/');
  await waitForText(page, 'No match is waiting for your move.');
});
