import { expect } from 'vitest';
import { linkCodeOf, secondDevice } from '../../support/accounts.ts';
import { openHome, openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { breakRequests, failWith } from '../support/network.ts';
import { messageBox, press, waitForNoText, waitForText } from '../support/page.ts';

const stored = (page, name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `turnseal.${name}`);

async function openSecondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test('stored values are read under their released keys, and a change in one tab reaches another', async () => {
  const { page } = await openHome();
  await page.evaluate(() => {
    localStorage.setItem('turnseal.botLevel', '"hard"');
    localStorage.setItem('turnseal.waits', 'not JSON');
  });
  await page.reload();
  const tab = await openSecondTab(page, '/');
  expect(await tab.getByLabel('Bot level').inputValue()).toBe('hard');

  await tab.getByLabel('Bot level').selectOption('Easy');
  await expect.poll(() => page.getByLabel('Bot level').inputValue()).toBe('easy');
  expect(await stored(page, 'botLevel')).toBe('easy');
});

test('a rejected token clears chat drafts, and an unsent move goes out after a sign-in in another tab', async () => {
  const { world, id, page, players, moveOf } = await openMatch();
  const linkCode = await linkCodeOf(await secondDevice(world, players[0]));
  await messageBox(page).fill('Half a th');
  expect(await stored(page, 'notes')).toMatchObject([{ id, draft: 'Half a th' }]);

  const restore = await breakRequests(page, /\/move/, failWith(401, 'unauthenticated'));
  await press(page, 'Defend');
  await waitForText(page, 'This device has been signed out');
  await restore();
  const [session, isSignedOut, notes, unsent] = await Promise.all(
    ['session', 'signed-out', 'notes', 'unsent'].map((name) => stored(page, name)),
  );
  expect([session, isSignedOut, notes]).toEqual([null, true, []]);
  expect(unsent).toMatchObject([{ playerId: players[0].id, matchId: id, turn: 1, move: { type: 'defend' } }]);

  const tab = await openSecondTab(page, '/#/sign-in');
  await tab.getByLabel('Code').fill(linkCode);
  await press(tab, 'Sign in');
  await waitForNoText(page, 'This device has been signed out');
  await expect.poll(() => moveOf(0), { timeout: 60_000 }).toEqual({ type: 'defend' });
});

test('a move that an earlier release left unsent is sent', async () => {
  const { id, page, players, moveOf } = await openMatch();
  const edit = { playerId: players[0].id, matchId: id, turn: 1, move: { type: 'defend' }, ready: true, revision: 5 };
  await page.evaluate(
    (text) => localStorage.setItem('turnseal.unsent', text),
    JSON.stringify([{ ...edit, hasFailed: true }]),
  );
  await page.reload();
  await waitForText(page, 'You can still change it');
  expect(await moveOf(0)).toEqual(edit.move);
});
