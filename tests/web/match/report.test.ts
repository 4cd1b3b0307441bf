import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { breakRequests, failWith, holdRequests } from '../support/network.ts';
import { button, pauseTimers, press, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const REPORTS = /\/report/;
const defend = { type: 'defend' };

const reportOf = (page, turn) => page.getByRole('region', { name: `Report of ${turn}` });
const served = async (player, id, turn) => ok(await player.get(`/v1/matches/${id}/turns/${turn}/report`)).text;

test('beside a board, a report is loaded only when it is opened, and follows a rename while it is open', async () => {
  const { id, page, players, world } = await openMatch();
  const requests = [];
  page.on('request', (request) => REPORTS.test(request.url()) && requests.push(request.url()));
  for (const turn of [1, 2]) for (const player of players) await player.move(id, turn, defend);
  await waitForTurn(page, 3);
  await button(page, 'Report of turn 2').waitFor();
  expect(requests).toEqual([]);

  const restore = await breakRequests(page, REPORTS, failWith(400, 'invalid-request'));
  await press(page, 'Report of turn 1');
  await button(page, 'Try again').waitFor();
  await restore();
  await press(page, 'Try again');
  await waitForText(reportOf(page, 'turn 1'), 'Grace');
  expect(await reportOf(page, 'turn 1').textContent()).toBe(await served(players[0], id, 1));
  await auditScreen(page, 'report-dialog');

  ok(await players[1].patch('/v1/me', { name: '<b>Joan</b>' }));
  await world.pass(10_000);
  await players[1].move(id, 3, defend);
  await waitForText(reportOf(page, 'turn 1'), '<b>Joan</b>');
  await press(page, 'Close');
  await press(page, 'Last turn');
  await press(page.getByRole('dialog'), 'Report of turn 2');
  await waitForText(reportOf(page, 'turn 2'), 'Joan');
});

test("a spectator's open report gets the real names when an anonymous match ends", async () => {
  const { world, visit } = await startApp();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  const settings = { game: 'battle-royale', seats: 2, anonymous: true, visibility: 'private' };
  const { id, inviteCode } = ok(await ada.post('/v1/matches', settings));
  ok(await grace.post(`/v1/matches/${id}/join`, { inviteCode }));
  const page = await visit(`/#/matches/${id}?inviteCode=${inviteCode}&watch=1`);
  await press(page, 'Report of the start');
  expect(await reportOf(page, 'the start').locator('pre').textContent()).not.toMatch(/Ada|Grace/);
  ok(await grace.post(`/v1/matches/${id}/resign`));
  await waitForText(reportOf(page, 'the start'), 'Grace');
});

test('with no board, the latest report shows at once, scrolls by keyboard, moves nothing, and waits for a reveal', async () => {
  const { startMatch } = await startApp({ games: 'examples/empire/game.ts' });
  const options = { viewport: PHONE, reducedMotion: 'no-preference', clock: true };
  const { id, players, pages } = await startMatch(['Ada', 'Grace '.repeat(10).trim()], { game: 'empire' }, options);
  const [[ada, grace], [page]] = [players, pages];
  await waitForText(reportOf(page, 'the start'), 'Vega');
  await auditScreen(page, 'report-plain');
  await reportOf(page, 'the start').press('ArrowRight');
  await eventually(() => reportOf(page, 'the start').evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
  const before = await page.getByText('All details').boundingBox();

  const release = await holdRequests(page, REPORTS);
  await pauseTimers(page);
  ok(await ada.move(id, 1, { orders: [{ ships: 25, from: 'Vega', to: 'Altair' }] }));
  ok(await grace.move(id, 1, { orders: [] }));
  await button(page, 'Skip').waitFor();
  expect(await reportOf(page, 'turn 1').count()).toBe(0);
  await press(page, 'Skip');
  await page.clock.resume();
  await reportOf(page, 'turn 1').waitFor();
  expect(await page.getByText('All details').boundingBox()).toEqual(before);
  release();
  expect(await reportOf(page, 'turn 1').locator('pre').textContent()).toBe(await served(ada, id, 1));
});
