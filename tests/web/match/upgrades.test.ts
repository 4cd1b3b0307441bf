import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import { temporaryFolder } from '../../support/server.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel, startCampaign } from '../support/campaign.ts';
import { breakRequests } from '../support/network.ts';
import { button, dockOf, noticesOf, openNotices, press, returnTo, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

// Goal: a page that is open while later rules are deployed follows its match onto them, and no board is given another
// version's data. Method: the two versions share no field, and each board logs an error if it meets the other's.

/** Only the server in this process can be deployed to. */
const CAN_DEPLOY = { host: 'local' };

const RULES = `
  import auction from ${JSON.stringify(resolve('examples/starter/game.ts'))};
  import { z } from 'turnseal/core';
  const second = {
    ...auction,
    rulesVersion: 2,
    schemas: { ...auction.schemas, view: z.object({ lots: z.int() }), event: z.object({ buyer: z.int() }) },
    upgrade: (state) => state,
    resolve(...args) {
      const { state, events } = auction.resolve(...args);
      return { state, events: events.map(({ seat }) => ({ buyer: seat })) };
    },
    view: ({ prizes }) => ({ lots: prizes }),
    describe: ({ buyer }, nameOf) => 'Sold to ' + nameOf(buyer) + '.',
    describeTask: ({ view }) => 'Lots left: ' + view.lots + '.',
  };`;

const BOARD = `
  const board = (title, viewKey, eventKey) => (element, { view, events }) => {
    if (!(viewKey in view) || events.some((event) => !(eventKey in event))) console.error(title + ' is misfed');
    element.textContent = title + ' board: ' + view[viewKey];
    (window.drawn ??= []).push(element.textContent);
  };
  const [oldBoard, newBoard] = [board('Old', 'prizes', 'seat'), board('New', 'lots', 'buyer')];`;

async function deploymentOf(games, boards) {
  const folder = await temporaryFolder();
  const files = { games: join(folder, 'games.ts'), boards: join(folder, 'boards.ts') };
  writeFileSync(files.games, `${RULES} export const games = ${games};`);
  writeFileSync(files.boards, `${RULES} ${BOARD} export const games = ${games}; export default ${boards};`);
  return files;
}

/** Plays turn 1 on version 1 with Ada's page open, and then deploys version 2. Turn 2 is the last on the old rules. */
async function deployUnderPage(boards) {
  const settings = { game: 'auction', names: ['Ada', 'Grace'], options: { prizes: 4 } };
  const campaign = await startCampaign(settings, {
    ...(await deploymentOf('[auction]', '{ auction: oldBoard }')),
    ...CAN_DEPLOY,
  });
  await campaign.playTurn({ coins: 0 });
  const page = await campaign.open(campaign.players[0], { reducedMotion: 'no-preference' });
  await waitForText(page, 'Old board: 3');
  await campaign.deploy(await deploymentOf('[auction, second]', boards));
  return { ...campaign, page };
}

test('an open page, its history and its replay give each turn to the board and the words of its own rules', async () => {
  const { page, playTurn, offer, substitute, players } = await deployUnderPage(
    `{ 'auction@1': oldBoard, auction: newBoard }`,
  );
  await playTurn({ coins: 1 });
  await waitForText(dockOf(page), 'Lots left: 2.');
  await waitForText(page, 'New board: 2');
  await waitForText(noticesOf(page), 'The rules have changed: the match goes on with version 2.');
  await waitForText(panel(page, 'What happened'), 'The match then moved to version 2 of the rules.');
  await auditScreen(page, 'upgraded');
  await press(page, 'Last turn');
  await waitForText(page.getByRole('dialog'), 'wins the prize.');
  await press(page, 'Close');
  await openNotices(page);
  await press(page, 'Close this notice');
  await page.reload();
  await returnTo(page);
  await waitForText(page, 'New board: 2');
  expect(await noticesOf(page).textContent()).not.toContain('The rules have changed');

  await press(page, 'Watch turn 2');
  await eventually(() => page.evaluate(() => window.drawn.slice(-2))).toEqual(['Old board: 3', 'New board: 2']);
  await offer(1);
  const movers = [players[0], await substitute('Sam')];
  await playTurn({ coins: 0 }, movers);
  await waitForText(panel(page, 'What happened'), 'Sold to');
  await playTurn({ coins: 0 }, movers);

  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(page, 'Verified in this browser.');
  await waitForText(page, 'Old board: 4');
  await waitForText(page, /Grace in turns 1 to 2\s*Sam from turn 3/);
  for (const [turn, words, board] of [
    [1, 'wins the prize.', 'Old board: 3'],
    [2, 'wins the prize.', 'New board: 2'],
    [3, 'Sold to', 'New board: 1'],
  ]) {
    await press(page, 'Next turn');
    await waitForText(panel(page, `Turn ${turn}`), words);
    await waitForText(page, board);
    if (turn === 2) await auditScreen(page, 'replay-upgraded');
  }
});

test('a board given with no version stops drawing the old turns when it is replaced', async () => {
  const { page, playTurn } = await deployUnderPage('{ auction: newBoard }');
  await playTurn({ coins: 1 });
  await waitForText(page, 'New board: 2');
  await press(page, 'Watch turn 1');
  await button(page, 'Skip').waitFor({ state: 'detached' });
  await waitForText(page, 'New board: 2');
  expect(await page.evaluate(() => window.drawn)).toEqual(['Old board: 3', 'New board: 2', 'New board: 2']);
});

test('if the new boards cannot be loaded, the match goes on in the plain layout', async () => {
  const { page, playTurn } = await deployUnderPage('{ auction: newBoard }');
  await breakRequests(page, /boards\/index.js/);
  await playTurn({ coins: 1 });
  await waitForText(dockOf(page), 'Lots left: 2.');
  await press(page, 'Bid 2');
  await waitForText(dockOf(page), 'Saved as a draft.');
  expect(page.errors.splice(0)).toEqual([expect.stringContaining('Failed to fetch dynamically imported module')]);
});

test('a campaign of Empire goes on across its fix, on its own board, and its replay verifies', async () => {
  const settings = { game: 'empire', names: ['Ada', 'Grace'], options: { turns: 3 }, gameMaster: true };
  const { players, open, deploy, rule, playTurn } = await startCampaign(settings, {
    games: 'examples/empire/v1.ts',
    ...CAN_DEPLOY,
  });
  const page = await open(players[0]);
  await waitForTurn(page, 1);
  await deploy({ games: 'examples/empire/game.ts', boards: 'examples/empire/boards.ts' });
  await rule({ type: 'amend', amendment: { type: 'reinforce', seat: 0, ships: 5 }, note: 'For the bug' });
  await playTurn({ orders: [] });
  await waitForText(noticesOf(page), 'version 2');
  await waitForText(panel(page, 'What happened'), 'The game master gave Ada 5 ships');
  await page.locator('.table .generic').waitFor({ state: 'detached' });
  await auditScreen(page, 'empire-upgraded');
  await playTurn({ orders: [] });
  await playTurn({ orders: [] });
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(page, 'Verified in this browser.');
  await press(page, 'Next turn');
  await auditScreen(page, 'empire-replay');
});
