import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { button, press, waitForText } from '../support/page.ts';
import { linkTo, profileLinksIn, regionOf, winMatch } from '../support/profile.ts';

const rosterOf = (page) => page.getByRole('list', { name: 'Who is ready' });
const linkedNames = (scope) => profileLinksIn(scope).locator(':scope > :first-child').allTextContents();

test('a name in the rankings leads to the profile', async () => {
  const { world, visit } = await startApp();
  const players = [await world.player('Ada'), await world.player('W'.repeat(64))];
  await winMatch(world, players, { rated: true });
  const page = await visit('/#/leaderboards/battle-royale', { viewport: PHONE });
  await linkTo(page, 'Ada').waitFor();
  await auditScreen(page, 'rankings-links');
  await linkTo(page, 'Ada').click();
  await page.waitForURL(`/#/players/${players[0].id}`);
  await regionOf(page, 'Reliability').waitFor();
});

test('a name in a lobby leads to the profile', async () => {
  const long = 'W'.repeat(64);
  const { page, players } = await openMatch({ names: ['Ada', 'Grace', long], seats: 5, bots: 1 });
  await linkTo(page, 'Grace').waitFor();
  expect(await linkedNames(page)).toEqual(['Ada', 'Grace', expect.stringContaining('WWW…')]);
  await auditScreen(page, 'lobby-links');
  await linkTo(page, 'Grace').click();
  await page.waitForURL(`/#/players/${players[1].id}`);
});

test('a tap on the roster asks first of a player who has a move, and not of a spectator', async () => {
  const { visit, id, page, players } = await openMatch({ visibility: 'public' });
  const profile = `/#/players/${players[1].id}`;
  await linkTo(rosterOf(page), 'Grace').tap();
  await page.getByRole('dialog', { name: 'See the profile of Grace?' }).waitFor();
  await auditScreen(page, 'roster-link');
  await press(page, 'Close');
  await button(page, 'Seal move').waitFor();
  expect(page.url()).toContain(id);
  await linkTo(rosterOf(page), 'Grace').tap();
  await press(page, 'Open the profile');
  await page.waitForURL(profile);

  const spectator = await visit(`/#/matches/${id}`);
  await linkTo(rosterOf(spectator), 'Grace').click();
  await spectator.waitForURL(profile);
});

test('a bot and a deleted account are never links', async () => {
  const { world, path, page, players } = await openMatch({ names: ['Ada', 'Grace'], seats: 3, bots: 1 });
  await waitForText(rosterOf(page), 'Bot');
  expect(await linkedNames(page)).toEqual(['Ada', 'Grace']);
  ok(await players[1].delete('/v1/me'));
  ok(await players[0].post(`${path}/resign`));
  await world.pass(60_000);
  await page.reload();
  await waitForText(regionOf(page, 'Result'), 'Former player');
  expect(await linkedNames(page)).toEqual(['Ada']);
});

test('an anonymous match has no links until it has finished', async () => {
  const { path, page, players } = await openMatch({ seats: 3, anonymous: true });
  await waitForText(page, 'Anonymous 2');
  expect(await linkedNames(page)).toEqual([]);
  ok(await players[0].post(`${path}/start`));
  await waitForText(rosterOf(page), /Player \d/);
  expect(await linkedNames(page)).toEqual([]);
  ok(await players[1].post(`${path}/resign`));
  await linkTo(regionOf(page, 'Result'), 'Grace').waitFor();
  await auditScreen(page, 'outcome-links');
  await linkTo(regionOf(page, 'Result'), 'Grace').click();
  await page.waitForURL(`/#/players/${players[1].id}`);
});
