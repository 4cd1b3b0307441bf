import { expect } from 'vitest';
import { secondDevice } from '../../../support/accounts.ts';
import { auditScreen } from '../../support/audit.ts';
import { test } from '../../support/browser.ts';
import { openForm } from '../../support/form.ts';
import { breakRequests, loseReplies } from '../../support/network.ts';
import { button, dockOf, press, waitForText } from '../../support/page.ts';

const coins = (page) => page.getByLabel('Coins');

async function seal(page, amount) {
  await coins(page).fill(amount);
  await press(page, 'Seal move');
  await button(page, 'Sealed').waitFor();
}

test('"Seal move" seals what the form shows, and not the move that was chosen before the edit', async () => {
  const { page, you } = await openForm();
  await coins(page).fill('3');
  await press(page, 'Choose this move');
  await waitForText(dockOf(page), 'Saved as a draft');
  await seal(page, '7');
  expect(await you()).toMatchObject({ move: { coins: 7 }, ready: true });
});

test('an edit of a sealed move is marked as not sent, also once it is refused, until it is discarded', async () => {
  const { page, you } = await openForm();
  const notSent = 'Your changes are not sent. Still counts: Coins 7.';
  await seal(page, '7');
  await coins(page).fill('99');
  await waitForText(dockOf(page), notSent);
  await press(page, 'Seal move');
  await waitForText(page, 'You have too few coins.');
  await waitForText(dockOf(page), notSent);
  expect([await coins(page).inputValue(), await button(page, 'Sealed').count()]).toEqual(['99', 0]);
  await auditScreen(page, 'form-refused');

  await press(page, 'Discard');
  await button(page, 'Sealed').waitFor();
  expect([await coins(page).inputValue(), (await you()).move]).toEqual(['7', { coins: 7 }]);
});

test('an empty field seals nothing', async () => {
  const { page, you } = await openForm();
  await seal(page, '0');
  const { revision } = await you();
  await coins(page).fill('');
  await press(page, 'Seal move');
  await waitForText(dockOf(page), 'Your changes are not sent.');
  await press(page, 'Discard');
  await expect.poll(() => coins(page).inputValue()).toBe('0');
  expect((await you()).revision).toBe(revision);
});

test('the form shows a change from a second tab or device, unless it holds an edit of its own', async () => {
  const { world, id, page, players } = await openForm();
  await seal(page, '7');
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await seal(tab, '8');
  await expect.poll(() => coins(page).inputValue()).toBe('8');

  await coins(page).fill('1');
  await (await secondDevice(world, players[0])).move(id, 1, { coins: 9 }, { revision: world.clock.now() + 600_000 });
  await waitForText(dockOf(page), 'Your changes are not sent. Still counts: Coins 9.');
  await expect.poll(() => coins(tab).inputValue()).toBe('9');
  expect(await coins(page).inputValue()).toBe('1');
});

test('after an illegal edit, the dock finds out about an earlier one whose reply was lost', async () => {
  const { page, you } = await openForm();
  await seal(page, '7');
  await loseReplies(page);
  await coins(page).fill('8');
  await press(page, 'Seal move');
  await expect.poll(async () => (await you()).move).toEqual({ coins: 8 });
  await page.unrouteAll();
  // Only the illegal edit gets through at first, so that no retry or read confirms the earlier one before it.
  const restore = await breakRequests(page, /\/v1\//, (route) =>
    route.request().postData()?.includes('"coins":99') ? route.continue() : route.abort(),
  );
  await coins(page).fill('99');
  await press(page, 'Seal move');
  await waitForText(dockOf(page), 'Cannot tell yet which earlier move counts.');
  await restore();
  await waitForText(dockOf(page), 'Still counts: Coins 8.');
});

test('a very long move is shown in full, and leaves the buttons in view', async () => {
  const { page } = await openForm();
  await press(page, 'Add motto');
  await page.getByLabel('Motto', { exact: true }).fill(`${'Fortune favours the bold. '.repeat(40)}Amen`);
  await seal(page, '7');
  await coins(page).fill('8');
  await waitForText(dockOf(page), 'Amen');
  await auditScreen(page, 'long-move');
  const { y, height } = await button(page, 'Seal move').boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);
});
