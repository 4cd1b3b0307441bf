import { expect } from 'vitest';
import { openMatch } from './support/app.ts';
import { test } from './support/browser.ts';
import { holdRequests } from './support/network.ts';
import { button, waitForText } from './support/page.ts';

test('notices, messages and late lists move no control', async () => {
  const { path, page, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  async function positionsOf(...names) {
    await button(page, names[0]).first().waitFor();
    // The web font changes the size of text when it arrives.
    await page.evaluate(() => document.fonts.load('1rem "Outfit Variable"'));
    return Promise.all(names.map((name) => button(page, name).first().boundingBox()));
  }
  const before = await positionsOf('Defend', 'Send', 'Resign');
  await players[1].put(`${path}/votes/pause`);
  for (let sent = 0; sent < 9; sent++) await players[1].post(`${path}/chat`, { text: 'Hello' });
  await waitForText(page, 'voted to pause');
  await waitForText(page, '9 new messages');
  expect(await positionsOf('Defend', 'Send', 'Resign')).toEqual(before);

  for (let made = 0; made < 9; made++)
    await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 });
  const release = await holdRequests(page, /\/v1\/(me\/)?matches\?/);
  await page.goto('/');
  const early = await positionsOf('Quick match', 'Open tables: look again');
  release();
  await waitForText(page.getByRole('region', { name: 'Your turn' }), 'with Bot');
  await waitForText(page.getByRole('region', { name: 'Your matches' }), 'with Bot');
  expect(await positionsOf('Quick match', 'Open tables: look again')).toEqual(early);
});
