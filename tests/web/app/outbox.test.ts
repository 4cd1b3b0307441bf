import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { breakRequests, failWith, holdRequests } from '../support/network.ts';
import { press, waitForNoText, waitForText } from '../support/page.ts';

const MOVES = /\/move/;

const RETRY_MS = 3000;
const defend = { type: 'defend' };

test('an edit that has not arrived looks unsent, survives a reload, and is sent when it can be', async () => {
  const { page, moveOf } = await openMatch({}, { clock: true });
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForText(page, 'You can still change it');

  const restore = await breakRequests(page, MOVES);
  await press(page, 'Withdraw');
  await waitForText(page, 'Not sent yet. Still counts: Defend.');
  await press(page, 'Attack Grace');
  await press(page, 'Seal move');
  await page.reload();
  await waitForText(page, 'Not sent yet. Still counts: Defend.');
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
  await waitForText(page, 'Not sent yet');
  await page.getByRole('link', { name: 'Rankings' }).click();
  await players[1].move(id, 1, defend);
  await restore();
  await page.clock.fastForward(RETRY_MS);
  const message = 'Your withdrawal in turn 1 did not count. It reached the server after the turn had ended.';
  await waitForText(page, message);
  await page.reload();
  await waitForText(page, message);
  await press(page, 'Close this notice');
  await waitForNoText(page, message);
});

test('an edit that is sent late does not undo a newer one from another device', async () => {
  const { id, page, players, world, moveOf } = await openMatch({}, { clock: true });
  const release = await holdRequests(page, MOVES);
  await press(page, 'Defend');
  await page.clock.fastForward(RETRY_MS / 2);
  await waitForText(page, 'Not sent yet. No move counts.');
  await players[0].move(id, 1, { type: 'reach' }, { revision: world.clock.now() + 60_000 });
  release();
  await waitForText(page, 'You changed the move on another device');
  expect(await moveOf(0)).toEqual({ type: 'reach' });
});
