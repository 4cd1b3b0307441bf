import { expect } from 'vitest';
import { playATurn } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { dockOf, press, waitForText } from '../support/page.ts';
import { boardButton } from '../support/play.ts';

test('a newcomer is playing against bots after one button and a name', async () => {
  const page = await (await startApp()).visit();
  await auditScreen(page, 'home');
  await press(page.getByRole('region', { name: 'Dice Combat' }), 'Play solo');
  await page.getByLabel('Your name').fill('Ada');
  await auditScreen(page, 'welcome');
  await page.keyboard.press('Enter');
  await boardButton(page, 'Storm staff').click();
  await press(page, 'Seal move');
  await boardButton(page, /^Frost/).click();
  await waitForText(page, 'Cast frost at Giant rat');
  await auditScreen(page, 'quest');
  await press(page, 'Seal move');
  await waitForText(page, /Ada spends \d+ mana to cast frost/);
});

test('a break in a match against bots costs no turn', async () => {
  const { world, visit } = await startApp();
  const ada = await world.player('Ada');
  const page = await visit('/', { as: ada });
  await press(page.getByRole('region', { name: 'Battle Royale' }), 'Play against bots');
  await waitForText(dockOf(page), 'Attack, defend');
  await world.pass(3_600_000);
  expect((await ada.get('/v1/me/matches')).body.items).toMatchObject([{ turn: 1 }]);
});

test('a rated quick match leads to the rankings, and to a rematch', async () => {
  const { world, visit } = await startApp();
  const pages = [];
  const players = [await world.player('Ada'), await world.player('Grace')];
  for (const player of players) {
    const page = await visit('/', { as: player });
    await press(page.getByRole('region', { name: 'Battle Royale' }), 'Quick match');
    await page.getByLabel('If nobody comes').selectOption('rated');
    if (pages.push(page) === 1) await auditScreen(page, 'quick-match');
    await press(page, 'Find a match');
    await page.waitForURL(/matches/);
  }
  const [ada, grace] = pages;
  const visitor = await visit('/#/leaderboards', { clock: true });
  await waitForText(visitor, 'Nobody has finished');
  await playATurn(grace.url().split(/[/?]/)[5], players);
  await press(grace, 'Resign');
  await press(grace.getByRole('dialog'), 'Resign');
  await waitForText(ada, 'You win!');
  await world.pass();
  await waitForText(ada.getByRole('region', { name: 'Result' }), '+138');
  await press(ada, 'Play again');
  await waitForText(ada, 'Waiting for 1 more player');
  await press(grace, 'Join the rematch');
  await waitForText(dockOf(ada), 'Attack, defend');

  await world.pass();
  await ada.getByRole('link', { name: 'Rankings' }).click();
  await waitForText(ada.getByRole('row').nth(1), 'Ada');
  await auditScreen(ada, 'rankings');
  await visitor.clock.fastForward(10_000);
  await waitForText(visitor.getByRole('row').nth(1), 'Ada');
  await ada.getByRole('link', { name: 'Turnseal' }).click();
  await waitForText(ada.getByRole('region', { name: 'Your turn' }), 'with Grace');
  await auditScreen(ada, 'home-signed-in');
});
