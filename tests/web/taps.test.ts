import { expect } from 'vitest';
import { secondDevice } from '../support/accounts.ts';
import { atTable, doubleTap, holdRequests, noticesOf, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const defend = { type: 'defend' };
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a tap that skips a reveal chooses nothing', async () => {
  const { id, page, players, world, moveOf } = await atTable();
  for (const [seat, player] of players.entries()) await player.move(id, 1, { type: 'attack', target: 1 - seat });
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 2, defend);
  await see(page, 'You can still change it');
  await press(page, 'Watch turn 1');
  await button(page, 'Skip').waitFor();
  await button(page, 'Attack Grace').dispatchEvent('click');
  await see(page, 'You can still change it');
  expect(await moveOf(0)).toEqual(defend);
});

test('a double tap on Seal plays one turn', async () => {
  const { id, page, players } = await atTable({ game: 'turn-royale', names: ['Ada'], seats: 2, bots: 1 });
  await doubleTap(button(page, 'Seal move'));
  await page.locator('.pad [aria-disabled=false]').first().click();
  await see(page, 'Saved as a draft');
  expect((await players[0].view(id)).turn).toBe(2);
});

test('a double tap on Agree does not reach the draw that slides under it, which asks first anyway', async () => {
  const { id, path, page, players } = await atTable();
  await players[1].put(`${path}/votes/draw`);
  await see(page, 'voted to draw');
  await players[1].put(`${path}/votes/pause`);
  await doubleTap(noticesOf(page).getByRole('status').filter({ hasText: 'pause' }).getByText('Agree'));
  await see(page, 'Paused until');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await press(page, 'Agree');
  await see(page, 'Agree to a draw?');
  expect((await players[0].view(id)).status).toBe('paused');
});

test('a kick and a cancellation ask first, and a double tap does not answer', async () => {
  const { id, page, players } = await atTable({ names: ['Ada', 'Grace', 'Joan'], seats: 5 });
  await doubleTap(button(page, 'Remove Grace'));
  await see(page.getByRole('dialog'), 'Remove Grace?');
  await doubleTap(button(page, 'Remove them'));
  await see(page, 'Waiting for 3 more players');
  await press(page, 'Cancel the match');
  await press(page, 'Close');
  expect(await players[0].view(id)).toMatchObject({ status: 'waiting', players: [{ name: 'Ada' }, { name: 'Joan' }] });
});

test('notices, messages and late lists move no control', async () => {
  const { path, page, players } = await atTable({ names: ['Ada', 'Grace', 'Joan'] });
  const places = (...names) => Promise.all(names.map((name) => button(page, name).first().boundingBox()));
  const before = await places('Defend', 'Send', 'Resign');
  await players[1].put(`${path}/votes/pause`);
  for (let sent = 0; sent < 9; sent++) await players[1].post(`${path}/chat`, { text: 'Hello' });
  await see(page, 'voted to pause');
  await see(page, '9 new messages');
  expect(await places('Defend', 'Send', 'Resign')).toEqual(before);

  for (let made = 0; made < 9; made++)
    await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 });
  const release = await holdRequests(page, /\/v1\/(me\/)?matches\?/);
  await page.goto('/');
  const early = await places('Quick match', 'Open tables: look again');
  release();
  await see(page.getByRole('region', { name: 'Your turn' }), 'with Bot');
  await see(page.getByRole('region', { name: 'Your matches' }), 'with Bot');
  expect(await places('Quick match', 'Open tables: look again')).toEqual(early);
});
