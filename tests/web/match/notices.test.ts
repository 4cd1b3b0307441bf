import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { noticesOf, press, waitForNoText, waitForText } from '../support/page.ts';

test('a whisper, a resignation and an expired draw offer each show a notice', async () => {
  const { id, path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  await players[1].post(`${path}/chat`, { text: 'Truce?', to: 0 });
  await players[2].post(`${path}/resign`);
  await players[1].put(`${path}/votes/draw`);
  for (const text of ['Grace has whispered to you', 'Joan has resigned', 'voted to draw'])
    await waitForText(noticesOf(page), text);
  await press(page, 'Read');
  await waitForNoText(page, 'new message');
  await auditScreen(page, 'notices');

  await page.goto('/');
  for (const player of players.slice(0, 2)) await player.move(id, 1, { type: 'defend' });
  await page.goto(`/#/matches/${id}`);
  await waitForText(page, 'The vote to draw lapsed when turn 1 ended');
  expect(await page.getByText('new message').count()).toBe(0);
});
