import { expect } from 'vitest';
import { notifyingWorld, startMatch } from '../../support/notifications.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { openConsole, panel, report, write } from './support.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
/** Closes any isolate round it, and then turns what follows from right to left. */
const BIDI = '\u2069\u2069\u202eשלום';
const NAME = `${MARKUP}${'W'.repeat(25)}${BIDI}`;
const MESSAGE = `${MARKUP}${'W'.repeat(700)}Z${'\u0301'.repeat(200)}${BIDI}`;

/** Runs in the page. Finds the words beside players' text whose first letter is to the right of their last. */
function reversedWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const reversed = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const word = /[a-z]{2,}/i.exec(node.data);
    if (!word || node.parentElement.closest('bdi, select')) continue;
    const [first, second] = [word.index, word.index + 1].map((start) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, start + 1);
      return range.getBoundingClientRect();
    });
    if (first.top === second.top && first.left > second.left) reversed.push(node.data);
  }
  return reversed;
}

test("players' text stays text, and neither widens a page nor turns the words round it", async () => {
  const world = await notifyingWorld();
  const match = await startMatch(world, () => {}, { names: [NAME, NAME], title: NAME });
  const [reporter, author] = match.players;
  const reportId = await report(reporter, match, await write(author, match, MESSAGE, { to: 0 }), NAME);
  const page = await openConsole(world, undefined, { viewport: PHONE });
  async function expectUndisturbed(where) {
    await waitForText(page, MARKUP);
    await page.locator('.pending').first().waitFor({ state: 'detached' });
    expect(await page.locator('img[src=x]').count(), where).toBe(0);
    expect(await page.evaluate(reversedWords), where).toEqual([]);
    const overflows = (boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth);
    expect(await page.locator('html, dialog').evaluateAll(overflows), where).not.toContain(true);
  }

  await expectUndisturbed('the overview');
  for (const address of [
    '/reports',
    `/players/${author.id}`,
    `/matches/${match.id}`,
    `/matches/${match.id}/turns/1/seats/1`,
    `/reports/${reportId}`,
  ]) {
    await page.goto('about:blank');
    await page.goto(`/#${address}`);
    await expectUndisturbed(address);
  }
  expect(await panel(page, 'Conversation').locator('.bubble').textContent()).toBe(MESSAGE);
  for (const action of ['Remove', 'Ban']) {
    await press(page, action);
    await expectUndisturbed(action);
    await press(page, 'Close');
  }
});
