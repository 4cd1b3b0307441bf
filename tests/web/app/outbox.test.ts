import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { breakRequests, failWith, holdRequests, loseReplies } from '../support/network.ts';
import { button, dockOf, openNotices, press, waitForNoText, waitForText } from '../support/page.ts';

const MOVES = /\/move/;

const RETRY_MS = 3000;
const defend = { type: 'defend' };

test('an edit that has not arrived is not shown as sealed, survives a reload, and is sent when it can be', async () => {
  const { page, moveOf } = await openMatch({}, { clock: true });
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForText(page, 'You can still change it');

  const restore = await breakRequests(page, MOVES);
  await press(page, 'Withdraw');
  await waitForText(page, 'Cannot tell yet which counts: no move or “Defend”.');
  await press(page, 'Attack Grace');
  await press(page, 'Seal move');
  await page.reload();
  await waitForText(page, 'Cannot tell yet which counts: this, “Defend”, or an earlier choice.');
  expect(await page.getByRole('button', { name: 'Sealed' }).count()).toBe(0);
  await auditScreen(page, 'unsent');

  await restore();
  await page.clock.fastForward(RETRY_MS);
  await waitForText(page, 'You can still change it');
  expect(await moveOf(0)).toEqual({ type: 'attack', target: 1 });
});

test('an edit that came too late leaves a message, on any screen and after a reload', async () => {
  const { id, page, players, world } = await openMatch({}, { clock: true });
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 1, defend);
  const restore = await breakRequests(page, MOVES, failWith(503, 'unavailable'));
  await press(page, 'Withdraw');
  await waitForText(page, 'Cannot tell yet');
  await page.getByRole('link', { name: 'Rankings' }).click();
  await players[1].move(id, 1, defend);
  await restore();
  await page.clock.fastForward(RETRY_MS);
  const message =
    'Your withdrawal in turn 1 did not count: “Defend” was played. It reached the server after the turn had ended.';
  await waitForText(page, message);
  await page.reload();
  await waitForText(page, message);
  await auditScreen(page, 'refused');
  await openNotices(page);
  await press(page, 'Close this notice');
  await waitForNoText(page, message);
});

test('an edit that is sent late does not undo a newer one from another device', async () => {
  const { id, page, players, world, moveOf } = await openMatch({}, { clock: true });
  const release = await holdRequests(page, MOVES);
  await press(page, 'Defend');
  await page.clock.fastForward(RETRY_MS / 2);
  await waitForText(page, 'Cannot tell yet which counts: this or no move.');
  await players[0].move(id, 1, { type: 'reach' }, { revision: world.clock.now() + 60_000 });
  release();
  await waitForText(page, 'You changed the move on another device');
  expect(await moveOf(0)).toEqual({ type: 'reach' });
});

test.for([
  ['a change', 'Attack Grace', 'this or “Defend”', { type: 'attack', target: 1 }],
  ['a withdrawal', 'Withdraw', 'no move or “Defend”', null],
])('when the reply to %s is lost, the dock does not say which move counts', async ([, tap, choices, stored]) => {
  const { page, moveOf } = await openMatch({}, { clock: true });
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForText(page, 'You can still change it');

  const restore = await loseReplies(page);
  await press(page, tap);
  await expect.poll(() => moveOf(0)).toEqual(stored);
  await waitForText(dockOf(page), `Cannot tell yet which counts: ${choices}.`);
  expect(await dockOf(page).textContent()).not.toMatch(/Sealed|Not sent|Still counts/);

  await restore();
  await page.clock.fastForward(RETRY_MS);
  await waitForText(dockOf(page), stored ? 'You can still change it' : 'Attack, defend');
});

test('when the reply to a first seal is lost, the dock and the home page do not say whether it counts', async () => {
  const { id, page, players } = await openMatch({ game: 'turn-royale' });
  await loseReplies(page);
  await press(page, 'Seal move');
  await expect.poll(async () => (await players[0].view(id)).you.ready).toBe(true);
  await waitForText(dockOf(page), 'Cannot tell yet which counts: this or no move.');

  await page.unrouteAll();
  await breakRequests(page, MOVES);
  await page.reload();
  // The match now shows the edit's revision, which confirms it with no reply.
  await button(page, 'Sealed').waitFor();
  await press(page, 'Withdraw');
  await page.goto('/#/');
  await waitForText(page.getByRole('region', { name: 'Your matches' }), 'Move not confirmed');
});

test('when the reply to the seal of a draft is lost, only the seal is in doubt', async () => {
  const { page } = await openMatch();
  await press(page, 'Defend');
  await waitForText(page, 'Saved as a draft');
  await loseReplies(page);
  await press(page, 'Seal move');
  await waitForText(dockOf(page), 'It counts, but cannot tell yet whether it is sealed.');
});

test("with no socket, a second tab shows the first tab's move at once", async () => {
  const { startMatch } = await startApp({ live: false, longPolling: false });
  const { pages } = await startMatch(['Ada', 'Grace'], { game: 'battle-royale' });
  const tab = await pages[0].context().newPage();
  await tab.goto(pages[0].url());
  await waitForText(dockOf(tab), 'Attack, defend');
  await breakRequests(tab, /\/v1\//);
  await press(pages[0], 'Defend');
  await press(pages[0], 'Seal move');
  await button(tab, 'Sealed').waitFor();
  await tab.getByTitle('Ada: ready').waitFor();
});

test('only the last ten edits of a turn wait in storage, so that large moves cannot fill it', async () => {
  const { page, moveOf } = await openMatch({}, { clock: true });
  const restore = await breakRequests(page, MOVES);
  for (let pairs = 0; pairs < 6; pairs++) for (const name of ['Attack Grace', 'Defend']) await press(page, name);
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('turnseal.unsent')).length)).toBe(10);
  await restore();
  await page.clock.fastForward(RETRY_MS);
  await waitForText(page, 'Saved as a draft');
  expect(await moveOf(0)).toEqual(defend);
});
