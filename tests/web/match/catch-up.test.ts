import { expect } from 'vitest';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel, startCampaign } from '../support/campaign.ts';
import { press, returnTo, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test('a substitute catches up on 200 turns a page at a time, once by itself and later when they ask', async () => {
  const { players, open, rule, substitute, playTurn } = await startCampaign(
    { game: 'diary', names: ['Ada', 'Grace'], gameMaster: true, title: 'The long year' },
    { games: 'tests/web/support/diary.ts' },
  );
  for (let turn = 1; turn <= 200; turn++) await playTurn({}, players);
  await rule({ type: 'vacate', seat: 1, note: 'Grace has moved abroad.' });
  const page = await open(await substitute('Sam'));
  await waitForText(page, "You have Grace's seat in The long year, since turn 201. They had it in turns 1 to 200.");
  await waitForText(page, /^Move by .*\d/);
  await page.getByRole('timer').waitFor();
  await waitForText(panel(page, 'Rulings'), "Offered Grace's seat.");
  await waitForText(panel(page, 'Rulings'), 'Grace has moved abroad.');
  const story = panel(page, 'The story so far');
  const headings = () => story.getByRole('heading', { level: 3 }).allTextContents();
  const turns = (first) =>
    Array.from({ length: 10 }, (_, index) => (first + index ? `Turn ${first + index}` : 'The start'));
  await eventually(headings).toEqual(turns(191));
  await waitForText(story, 'Seat 1 alone sees day 200.');
  await auditScreen(page, 'catch-up');

  for (const [control, first] of [
    ['Earlier', 181],
    ['First', 0],
    ['Later', 10],
    ['Latest', 191],
  ]) {
    await press(story, control);
    await eventually(headings).toEqual(turns(first));
    await waitForText(story, `Seat 1 alone sees day ${first + 1}.`);
  }
  expect(await story.textContent()).not.toContain('Seat 0');

  await press(page, 'Go to the board');
  await page.reload();
  await returnTo(page);
  await waitForTurn(page, 201);
  await rule({ type: 'pause' });
  await press(page, 'Catch up');
  await waitForText(page, 'The match is paused, so your clock is not running.');
});
