import { expect } from 'vitest';
import { ok, playATurn } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { DESKTOP, PHONE, test } from '../support/browser.ts';
import { addConfirmedAddress, linkMailedTo } from '../support/mail.ts';
import { breakRequests, failWith, holdRequests } from '../support/network.ts';
import { button, press, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { linkTo, regionOf, rowsOf, seatPlayers, winMatch } from '../support/profile.ts';

const DAY = 86_400_000;
const headingOf = (page) => page.getByRole('heading', { level: 1 });
const figuresOf = (panel) => panel.getByRole('definition').allTextContents();

/** Grace has beaten Ada twice in public, and lost to her once in private. */
async function startRivalry(names = ['Ada', 'Grace']) {
  const app = await startApp();
  const { world } = app;
  const [ada, grace] = [await world.player(names[0]), await world.player(names[1])];
  ok(await grace.patch('/v1/me', { handle: 'Amazing_Grace' }));
  await winMatch(world, [grace, ada], { rated: true });
  await world.pass(3 * DAY);
  await winMatch(world, [grace, ada], { rated: true });
  await winMatch(world, [ada, grace], { visibility: 'private', title: 'Our secret' });
  return { ...app, ada, grace, address: `/#/players/${grace.id}` };
}

test("a visitor sees a player's name, ratings, reliability and public results, from that player's side", async () => {
  const { world, visit, ada, grace, address } = await startRivalry();
  await winMatch(world, [ada, grace, await world.player('Joan')], { game: 'turn-royale' });
  const page = await visit(address, { viewport: PHONE });
  const { ratings } = ok(await world.anyone.get(`/v1/players/${grace.id}`));

  expect(await rowsOf(regionOf(page, 'Recent matches'), 3)).toEqual([
    expect.stringMatching(/^Turn Royale with Ada and Joan.*#[23] of 3Lost$/),
    expect.stringMatching(/^Battle Royale with Ada.*Rating \+\d+Won$/),
    expect.stringMatching(/^Battle Royale with Ada.*Rating \+\d+Won$/),
  ]);
  expect(await headingOf(page).textContent()).toBe('Grace');
  await waitForText(page, '@Amazing_Grace');
  await waitForText(regionOf(page, 'Battle Royale'), `2 rated matches${ratings['battle-royale'].rating}`);
  await waitForText(regionOf(page, 'Reliability'), '100% over 4 matches');
  expect(await regionOf(page, 'You against them').count()).toBe(0);
  expect(await button(page, 'Block').count()).toBe(0);
  await auditScreen(page, 'profile-visitor');
});

test("a rival sees the score and all the matches between them, from the rival's own side", async () => {
  const { world, visit, ada, grace, address } = await startRivalry();
  await winMatch(world, [ada, await world.player('Joan')]);
  const drawn = await seatPlayers([ada, grace]);
  for (const player of [ada, grace]) ok(await player.put(`/v1/matches/${drawn}/votes/draw`));
  await seatPlayers([ada, grace]);
  const page = await visit(address, { as: ada, viewport: PHONE });
  const panel = regionOf(page, 'You against them');

  await eventually(() => figuresOf(panel)).toEqual(['1', '1', '2']);
  expect(await rowsOf(panel, 5)).toEqual(
    [/with Grace.*Turn 1/, /Drew$/, /^Our secret.*Won$/, /Lost$/, /Lost$/].map((row) => expect.stringMatching(row)),
  );
  await auditScreen(page, 'profile-rival');
  await panel.getByRole('link').first().click();
  await button(page, 'Seal move').waitFor();
});

test("one's own page has private matches too, and nothing to do to oneself", async () => {
  const { visit, grace } = await startRivalry();
  const page = await visit('/#/account', { as: grace, viewport: PHONE });
  await linkTo(page, 'Your public profile').click();
  expect((await rowsOf(regionOf(page, 'Recent matches'), 3))[0]).toMatch(/^Our secret.*Lost$/);
  expect(await page.getByRole('button', { name: /Challenge|Block/ }).count()).toBe(0);
  expect(await regionOf(page, 'You against them').count()).toBe(0);
  await auditScreen(page, 'profile-own');
  await linkTo(page, 'See all').click();
  await regionOf(page, 'Matches').waitFor();
});

test('a newcomer has no record, and then one of the turns that they missed', async () => {
  const { world, visit } = await startApp();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  const page = await visit(`/#/players/${grace.id}`, { as: ada });
  const panel = regionOf(page, 'Reliability');
  await waitForText(panel, 'No record yet.');
  await waitForText(page, 'You have not played each other yet.');
  await waitForText(regionOf(page, 'Ratings'), 'None yet.');
  await auditScreen(page, 'profile-newcomer');

  const id = await seatPlayers([ada, grace], { missedTurnLimit: 1, onMissedLimit: 'forfeit' });
  await playATurn(id, [ada, grace]);
  await playATurn(id, [ada]);
  await world.pass(2 * DAY);
  await page.reload();
  await waitForText(panel, /^0% over 1 match$/);
  await waitForText(panel, /^Newcomer$/);
  expect(await figuresOf(panel)).toEqual(['2', '1', '1']);
});

test('a handle leads to its player, however it is written, and gives way to the id', async () => {
  const { visit, address } = await startRivalry();
  const page = await visit();
  for (const handle of ['@amazing_grace', '%40AmazingGrace']) {
    await page.goto(`/#/players/${handle}`);
    await page.waitForURL(address);
    await waitForText(headingOf(page), 'Grace');
    await page.goBack();
    await waitForText(page, 'Everyone moves at once.');
  }
});

test('an unknown handle, a broken link and a deleted account each get an explanation', async () => {
  const { visit, grace } = await startRivalry();
  ok(await grace.delete('/v1/me'));
  const page = await visit();
  const cases = [
    ...['@nobody', '@', '@<b>%', '@Amazing_Grace'].map((address) => [address, 'Nobody has this handle.']),
    ...['nonsense', '%', '..', grace.id].map((address) => [address, 'They have deleted their account']),
  ];
  for (const [address, explanation] of cases) {
    await page.goto('/#/leaderboards');
    await waitForText(headingOf(page), 'Rankings');
    await page.goto(`/#/players/${address}`);
    await waitForText(page, explanation);
  }
  await auditScreen(page, 'profile-missing');
});

test('Challenge opens the form for a challenge to that player', async () => {
  const { visit, ada, address } = await startRivalry();
  const page = await visit(address, { as: ada });
  await press(page, 'Challenge');
  await waitForText(headingOf(page), 'Challenge Grace');
});

test('blocking asks first, stops a challenge, and can be undone', async () => {
  const { visit, ada, grace, address } = await startRivalry();
  const blocks = async () => ok(await ada.get('/v1/me/blocks')).items.map(({ playerId }) => playerId);
  const page = await visit(address, { as: ada });
  await press(page, 'Block');
  await press(page, 'Close');
  expect(await blocks()).toEqual([]);
  await press(page, 'Block');
  await press(page, 'Block them');
  await button(page, 'Unblock').waitFor();
  expect(await blocks()).toEqual([grace.id]);
  expect(await button(page, 'Challenge').isDisabled()).toBe(true);

  await page.reload();
  await press(page, 'Unblock');
  await button(page, 'Block').waitFor();
  expect(await blocks()).toEqual([]);
});

test('a session that only plays sees the score, is offered nothing more, and meets no refusal', async () => {
  const { world, visit, ada, address } = await startRivalry();
  await addConfirmedAddress(world, ada, 'ada@example.com');
  await seatPlayers([ada], { seats: 2, bots: 1 });
  await world.pass(600_000);
  const page = await visit(await linkMailedTo(world, 'ada@example.com'));
  await waitForTurn(page, 1);
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await page.goto(address);
  await eventually(() => figuresOf(regionOf(page, 'You against them'))).toEqual(['1', '0', '2']);
  await rowsOf(regionOf(page, 'Recent matches'), 2);
  expect(await page.getByRole('button', { name: /Challenge|Block/ }).count()).toBe(0);
  expect(refused).toEqual([]);
});

test('hostile names stay text, and fit a phone', async () => {
  const names = [`<img src=x onerror=alert(1)>${'W'.repeat(36)}`, `<b>مرحبا</b>${'W'.repeat(50)}`];
  const { visit, ada, address } = await startRivalry(names);
  const page = await visit(address, { as: ada, viewport: PHONE });
  expect((await rowsOf(regionOf(page, 'Recent matches'), 2))[0]).toContain('<img src=x onerror=alert(1)>');
  expect(await headingOf(page).textContent()).toBe(names[1]);
  expect(await page.locator('main img, h1 b').count()).toBe(0);
  await auditScreen(page, 'profile-hostile');
});

test.for([PHONE, DESKTOP])('nothing moves as the parts arrive, at $width px', async (viewport) => {
  const { visit, ada, address } = await startRivalry();
  const page = await visit('/#/leaderboards', { as: ada, viewport });
  await page.evaluate(() => document.fonts.load('1rem "Outfit Variable"'));
  const release = await holdRequests(page, /rating-history|matches|opponents|blocks/);
  await page.goto(address);
  await regionOf(page, 'Reliability').waitFor();
  const positions = () =>
    page
      .locator('main :is(h1, h2, .button)')
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const early = await positions();
  release();
  await page.getByRole('img', { name: /^A plot/ }).waitFor();
  await rowsOf(regionOf(page, 'You against them'), 3);
  await rowsOf(regionOf(page, 'Recent matches'), 2);
  expect(await positions()).toEqual(early);
});

test('a part that fails says so, and can be tried again while the rest shows', async () => {
  const { visit, ada, address } = await startRivalry();
  const page = await visit('/#/leaderboards', { as: ada });
  // The wait is too long for the client to retry by itself.
  const fault = failWith(429, 'rate-limited', { 'retry-after': '60' });
  const restore = await breakRequests(page, /rating-history|opponents/, fault);
  await page.goto(address);
  const [ratings, score] = [regionOf(page, 'Ratings'), regionOf(page, 'You against them')];
  for (const panel of [ratings, score]) await waitForText(panel, 'That was too much too soon');
  await rowsOf(regionOf(page, 'Recent matches'), 2);
  await auditScreen(page, 'profile-failed');
  await restore();
  for (const panel of [ratings, score]) await press(panel, 'Try again');
  await ratings.getByRole('img').waitFor();
  await eventually(() => figuresOf(score)).toEqual(['1', '0', '2']);
});
