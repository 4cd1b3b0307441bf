import { expect, test as plainTest } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../functions/platform/clock.ts';
import { axisTop } from '../../../web/console/overview/days.ts';
import { say, withWords, words } from '../../support/games.ts';
import { mailedMatch, notifyingWorld } from '../../support/notifications.ts';
import { createWorld, ok, playATurn } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { noticesOf, press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { confirm, heading, openConsole, panel } from './support.ts';

test('a stalled match is listed, a retry shows why it failed, and all is well once it works', async () => {
  let isBroken = true;
  function resolve(state, moves) {
    if (isBroken) throw new Error('A bug');
    return words.resolve(state, moves);
  }
  const world = await createWorld(withWords({ ...words, resolve }));
  const { id, players } = await world.match({ game: 'words' });
  for (const player of players) await player.move(id, 1, say('yes'));
  await world.pass();
  const page = await openConsole(world);

  await press(panel(page, 'Stalled matches'), 'Retry');
  await confirm(page, 'Retry');
  await waitForText(page.getByRole('dialog'), 'The rules threw again in turn 1');
  await press(page, 'Close');

  isBroken = false;
  await press(panel(page, 'Stalled matches'), 'Retry');
  await confirm(page, 'Retry');
  await waitForText(noticesOf(page), 'Resumed 1 match.');
  await heading(page, 'All is well').waitFor();

  await press(page, 'Check the rules');
  await waitForText(page, 'These rules fit.');
  await press(page, 'Close');
  isBroken = true;
  await press(page, 'Check the rules');
  await waitForText(page, 'These rules do not fit.');
});

test('a server that is down is named, above the overdue matches and the failing deliveries', async () => {
  const world = await notifyingWorld();
  const { id, players } = await mailedMatch(world, { turnSeconds: 3600 });
  world.restart({ ...world.settings, mailer: () => Promise.reject(Object.assign(new Error(), { code: 'ETIMEDOUT' })) });
  await playATurn(id, players);
  await world.pass(10 * MINUTE);
  const page = await openConsole(world);
  await waitForText(panel(page, 'Failing deliveries'), '“Turn opened” by mail failed, and will be tried again');
  expect(await page.getByText('The server is down.').count()).toBe(0);

  world.clock.jump(3 * HOUR);
  await page.reload();
  await waitForText(page, 'The server is down. It was last seen 3 hours ago');
  await waitForText(panel(page, 'Overdue matches'), id);
  await auditScreen(page, 'console-trouble');
});

test("the plots give each day's values by pointer and in a table, with zero for a day of no play", async () => {
  const world = await createWorld(withWords());
  async function play(matches) {
    for (let count = 0; count < matches; count++) {
      const { id, players } = await world.match({ game: 'words', options: { turns: 2 } });
      await playATurn(id, players);
      ok(await players[0].move(id, 2, say('yes')));
    }
    await world.pass(2 * MINUTE);
    await world.services.figures.save();
  }
  await play(1);
  world.clock.jump(10 * DAY);
  await play(2);
  world.clock.jump(2 * DAY);
  await play(1);

  // West of UTC, a day that was read as an instant would show as the day before.
  const page = await openConsole(world, undefined, { timezoneId: 'America/Los_Angeles' });
  const game = panel(page, 'Words');
  const captions = () => game.locator('figcaption p').allTextContents();
  await eventually(captions).toEqual(['4 in all', '4 on the best day', '8 in all', '4 in all']);
  await waitForText(page, 'Not played in these 30 days: Battle Royale');
  await page.getByRole('link', { name: '7 days' }).click();
  await eventually(captions).toEqual(['3 in all', '4 on the best day', '6 in all', '3 in all']);

  const plot = game.locator('.plot > svg').first();
  const heights = (await plot.locator('polyline').getAttribute('points')).split(' ').map((dot) => dot.split(',')[1]);
  expect(heights.map(Number)).toEqual([100, 100, 100, 100, 0, 100, 50]);
  await plot.hover({ position: { x: ((await plot.boundingBox()).width * 4) / 6, y: 20 } });
  await eventually(captions).toEqual(['2 on 14 Jan', '4 on 14 Jan', '4 on 14 Jan', '2 on 14 Jan']);

  await game.getByText('As a table').press('Enter');
  const rows = (await game.getByRole('row').allInnerTexts()).map((row) => row.replaceAll('\t', ', '));
  expect(rows.slice(0, 4)).toEqual([
    'Day, Matches, Players, Turns, Missed turns',
    '16 Jan, 1, 2, 2, 1',
    '15 Jan, 0, 0, 0, 0',
    '14 Jan, 2, 4, 4, 2',
  ]);
  await auditScreen(page, 'console-overview');
});

plainTest("a plot's axis ends at the next round number that has a whole half", () => {
  expect([0, 1, 2, 3, 9, 17, 21, 1999, 2001].map(axisTop)).toEqual([2, 2, 2, 4, 10, 20, 30, 2000, 3000]);
});
