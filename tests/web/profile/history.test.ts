import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { breakRequests, failWith } from '../support/network.ts';
import { button, press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { linkTo, regionOf, rowsOf, seatPlayers, winMatch } from '../support/profile.ts';

const OWN_MATCHES = /\/v1\/me\/matches/;

/** Ada has an old match that is still in play, and has won `wins` newer ones, which are titled from "Win 1". */
async function startCareer(wins) {
  const app = await startApp();
  const players = [await app.world.player('Ada'), await app.world.player('Grace')];
  await seatPlayers(players, { game: 'turn-royale', title: '<i>Old</i>' });
  for (let won = 1; won <= wins; won++) await winMatch(app.world, players, { title: `Win ${won}` });
  return { ...app, ada: players[0] };
}

/** The queries of the page's requests for the player's matches, from now on. */
function recordQueries(page) {
  const queries = [];
  page.on('request', (request) => {
    if (OWN_MATCHES.test(request.url())) queries.push(Object.fromEntries(new URL(request.url()).searchParams));
  });
  return queries;
}

const titlesIn = (scope) => scope.locator('li b').allTextContents();

test('the history is filtered by status and game, and keeps its filters on the way back from a match', async () => {
  const { visit, ada } = await startCareer(2);
  const lobby = await seatPlayers([ada], { seats: 2, title: 'Called off' });
  ok(await ada.post(`/v1/matches/${lobby}/cancel`));
  await seatPlayers([ada], { seats: 2, title: 'Lobby' });
  const page = await visit('/', { as: ada, viewport: PHONE });
  await linkTo(regionOf(page, 'Your matches'), 'See all').click();
  const titles = () => titlesIn(regionOf(page, 'Matches'));
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });

  await eventually(titles).toEqual(['Lobby', 'Called off', 'Win 2', 'Win 1', '<i>Old</i>']);
  await auditScreen(page, 'history');
  await choose('Status', 'Finished');
  await eventually(titles).toEqual(['Win 2', 'Win 1']);
  await choose('Game', 'Turn Royale');
  await waitForText(page, 'None of your matches fits these filters.');
  await choose('Status', 'Not ended');
  await eventually(titles).toEqual(['<i>Old</i>']);

  await regionOf(page, 'Matches').getByRole('link').click();
  await button(page, 'Seal move').waitFor();
  await page.goBack();
  await eventually(titles).toEqual(['<i>Old</i>']);
  await page.goto('/#/history?status=nonsense&game=nonsense');
  await eventually(titles).toHaveLength(5);
});

test('"Show more" reads only the next page, and a failure loses nothing', async () => {
  const { visit, ada } = await startCareer(21);
  const page = await visit('/#/history', { as: ada });
  const list = regionOf(page, 'Matches');
  expect(await rowsOf(list, 20)).toHaveLength(20);
  const restore = await breakRequests(page, OWN_MATCHES, failWith(429, 'rate-limited', { 'retry-after': '60' }));
  await press(list, 'Show more');
  await waitForText(list, 'That was too much too soon');
  expect(await titlesIn(list)).toHaveLength(20);
  await restore();

  const queries = recordQueries(page);
  await press(list, 'Try again');
  await rowsOf(list, 22);
  expect((await titlesIn(list)).slice(19)).toEqual(['Win 2', 'Win 1', '<i>Old</i>']);
  expect(queries).toEqual([{ cursor: expect.any(String), limit: '20', summary: 'true' }]);
  expect(await button(list, 'Show more').count()).toBe(0);
});

test('an empty page that has a cursor is followed', async () => {
  const { visit, ada } = await startCareer(21);
  const page = await visit('/#/leaderboards', { as: ada });
  // The server sends such a page only after a thousand rows that do not fit.
  await breakRequests(page, /\/v1\/me\/matches\?(?!.*cursor)/, async (route) => {
    const { nextCursor } = await (await route.fetch()).json();
    await route.fulfill({ json: { items: [], nextCursor } });
  });
  await page.goto('/#/history');
  await eventually(() => titlesIn(regionOf(page, 'Matches'))).toEqual(['Win 1', '<i>Old</i>']);
});

test('a visitor is asked to sign in, and then sees the history that they asked for', async () => {
  const { visit, ada } = await startCareer(1);
  const page = await visit('/#/history?status=finished');
  await page.getByLabel('Code').fill(ok(await ada.post('/v1/me/link-codes')).code);
  await press(regionOf(page, 'From another device'), 'Sign in');
  await eventually(() => titlesIn(regionOf(page, 'Matches'))).toEqual(['Win 1']);
});

test.for([
  { wins: 2, statuses: [undefined] },
  { wins: 9, statuses: [undefined, 'open'] },
])('at home, a match in play is above $wins newer results, from summaries', async ({ wins, statuses }) => {
  const { visit, ada } = await startCareer(wins);
  const page = await visit('/#/leaderboards', { as: ada });
  const queries = recordQueries(page);
  await page.goto('/#/');
  const list = regionOf(page, 'Your matches');
  await rowsOf(list, 3);
  expect((await titlesIn(list)).slice(0, 3)).toEqual(['<i>Old</i>', `Win ${wins}`, `Win ${wins - 1}`]);
  expect(queries.filter(({ summary }) => summary !== 'true')).toEqual([]);
  expect([...new Set(queries.map(({ status }) => status))]).toEqual(statuses);
});
