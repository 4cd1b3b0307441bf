import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { openMatch, startApp } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { button, dockOf, pauseTimers, press, waitForText } from '../support/page.ts';

const defend = { type: 'defend' };

test('a turn is revealed hit by hit, and the result waits for the last of them', async () => {
  const { startMatch } = await startApp();
  const { id, players, pages } = await startMatch(
    ['Ada', 'Grace'],
    { game: 'battle-royale', options: { endurance: 6 } },
    { reducedMotion: 'no-preference', clock: true },
  );
  const [page] = pages;
  await waitForText(dockOf(page), 'Attack, defend');
  await page.evaluate(() => {
    window.shown = new Set();
    const record = () =>
      window.shown.add(document.querySelector('.outcome h2, .dock b, .narration').textContent.trim());
    new MutationObserver(record).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await players[0].move(id, 1, { type: 'attack', target: 1 });
  await players[1].move(id, 1, { type: 'attack', target: 0 });
  await page.waitForFunction(() => [...window.shown].join().includes('Ada hits Grace'));
  const result = page.getByRole('region', { name: 'Result' });
  await expect.poll(() => page.clock.fastForward(1000).then(() => result.isVisible()), { timeout: 60_000 }).toBe(true);
  expect((await page.evaluate(() => [...window.shown])).join(' ')).toMatch(
    /Ada hits Grace for 3, and gains 3 fatigue\. Grace hits Ada for 3, and gains 3 fatigue\. Ada is out, exhausted: fatigue 3 has reached health 3\. Grace is out.* A draw$/,
  );
});

test('a tap that skips a reveal chooses nothing', async () => {
  const { id, page, players, world, moveOf } = await openMatch({}, { clock: true });
  for (const [seat, player] of players.entries()) await player.move(id, 1, { type: 'attack', target: 1 - seat });
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 2, defend);
  await waitForText(page, 'You can still change it');
  // Otherwise the reveal could end by itself before the tap.
  await pauseTimers(page);
  await press(page, 'Watch turn 1');
  await button(page, 'Skip').waitFor();
  await button(page, 'Attack Grace').dispatchEvent('click');
  await waitForText(page, 'You can still change it');
  expect(await moveOf(0)).toEqual(defend);
});
