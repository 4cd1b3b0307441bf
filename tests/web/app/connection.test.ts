import { expect } from 'vitest';
import { openMatch, startApp } from '../support/app.ts';
import { PHONE, test } from '../support/browser.ts';
import { holdRequests } from '../support/network.ts';
import { dockOf, waitForText, waitForTurn } from '../support/page.ts';

const game = 'battle-royale';

test('a stalled connection shows a notice at any scroll position, with no tap, until it recovers', async () => {
  const { page } = await openMatch({}, { clock: true });
  await page.getByLabel('Link for spectators').scrollIntoViewIfNeeded();
  const release = await holdRequests(page, /\/(health|v1)/);
  // After 8 seconds of silence the page requests /health, and after 3 more it shows the notice.
  await Promise.all([page.waitForRequest(/health/), page.clock.fastForward(9000)]);
  await page.clock.fastForward(3000);
  const notice = page.getByRole('alert').filter({ hasText: 'The connection is lost' });
  expect((await notice.boundingBox()).y).toSatisfy((y) => y > 0 && y < PHONE.height);
  release();
  await notice.waitFor({ state: 'detached' });
});

test('with no socket and no long polling, a page still follows its match, and recovers from a lost connection', async () => {
  const { startMatch } = await startApp({ longPolling: false, live: false });
  const { id, players, pages } = await startMatch(['Ada', 'Grace'], { game, turnSeconds: 10 });
  await waitForText(dockOf(pages[0]), 'Attack, defend');
  await pages[0].context().setOffline(true);
  await waitForText(pages[0], 'The connection is lost');
  for (const turn of [1, 2]) {
    await players[0].move(id, turn, { type: 'reach' });
    await players[1].move(id, turn, { type: 'defend' });
  }
  await pages[0].context().setOffline(false);
  await waitForTurn(pages[0], 3);
  expect(await pages[0].getByText(/^Ada takes the/).count()).toBe(2);
});
