import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel, startCampaign, takeSeat } from '../support/campaign.ts';
import { breakRequests } from '../support/network.ts';
import { dockOf, messageBox, noticesOf, press, privateStorageOf, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const AUCTION = [{ game: 'auction', visibility: 'private' }, { games: 'examples/starter/game.ts' }];

test.for([true, false])(
  "a former player is told, and their page keeps none of the seat's secrets (live: %s)",
  async (live) => {
    const { path, players, open, offer, substitute, playTurn } = await startCampaign(AUCTION[0], {
      ...AUCTION[1],
      live,
    });
    await playTurn({ coins: 3 });
    ok(await players[1].post(`${path}/chat`, { text: 'A secret plan', to: 0 }));
    await offer(0);
    const page = await open(players[0]);
    await waitForText(dockOf(page), 'Coins left: 7.');
    await waitForText(page, 'A secret plan');
    await messageBox(page).fill('Half a secret');
    const mend = await breakRequests(page, /\/move$/);
    await press(page, 'Bid 6');
    await press(page, 'How to play');
    const stored = () => privateStorageOf(page);
    expect(await stored()).toMatch(/coins/);

    await substitute('Sam');
    await waitForText(noticesOf(page), 'Sam took your seat in turn 2.');
    await waitForText(dockOf(page), 'You are watching: Sam took your seat.');
    await mend();
    await eventually(stored).not.toMatch(/coins|secret/);
    await waitForText(panel(page, 'What happened'), 'wins the prize.');
    expect(await page.locator('body').textContent()).not.toMatch(/secret plan|Coins left|Bid \d|Purse\s*7|refused/);
    expect(await page.getByRole('dialog').count()).toBe(0);
    await auditScreen(page, 'lost-seat');

    await page.reload();
    await waitForText(dockOf(page), 'Sam took your seat.');
  },
);

test('the history changes with the seat, for the one who leaves and the one who comes', async () => {
  const { world, players, open, offer, playTurn } = await startCampaign(
    { game: 'diary' },
    { games: 'tests/web/support/diary.ts' },
  );
  await playTurn({});
  await playTurn({});
  await offer(0);
  const [leaver, comer] = [await open(players[0]), await open(await world.player('Sam'))];
  const history = (page) => panel(page, 'What happened');
  for (const page of [leaver, comer]) await press(page, 'Earlier turns');
  await waitForText(history(leaver), 'Seat 0 alone sees day 1.');
  await waitForText(history(comer), 'Day 1 passes.');

  await takeSeat(comer);
  await press(comer, 'Go to the board');
  await waitForText(dockOf(leaver), 'took your seat');
  for (const page of [leaver, comer]) {
    await waitForText(history(page), 'Day 2 passes.');
    await press(page, 'Earlier turns');
    await waitForText(history(page), 'Day 1 passes.');
  }
  expect(await history(leaver).textContent()).not.toContain('alone');
  expect(await history(comer).textContent()).toMatch(/Seat 0 alone sees day 2.*Seat 0 alone sees day 1/);
});

test('a move that is still unsent when the seat goes is given up, on whatever screen', async () => {
  const { players, open, offer, substitute } = await startCampaign();
  await offer(0);
  const page = await open(players[0]);
  const mend = await breakRequests(page, /\/move$/);
  await press(page, 'Defend');
  await page.goto('/#/');
  await waitForText(page, 'Move not confirmed');
  await substitute('Sam');
  await mend();
  await waitForText(noticesOf(page), 'Your move in turn 1 was refused. You have no seat in this match.');
  expect(await page.evaluate(() => localStorage['turnseal.unsent'])).toBe('[]');
});
