import { expect } from 'vitest';
import { secondDevice } from '../support/accounts.ts';
import {
  atTable,
  audit,
  breakRequests,
  createArcade,
  failWith,
  gone,
  holdRequests,
  PHONE,
  press,
  see,
  test,
  useBrowser,
} from './browser.ts';

useBrowser();

const MOVES = /\/move/;
const defend = { type: 'defend' };

test('an edit that has not arrived looks unsent, outlasts a reload, and is sent when it can be', async () => {
  const { page, moveOf } = await atTable();
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await see(page, 'You can still change it');

  const mend = await breakRequests(page, MOVES);
  await press(page, 'Withdraw');
  await see(page, 'Not sent yet. Still counts: Defend.');
  await press(page, 'Attack Grace');
  await press(page, 'Seal move');
  await page.reload();
  await see(page, 'Not sent yet. Still counts: Defend.');
  expect(await page.getByRole('button', { name: 'Sealed' }).count()).toBe(0);
  await audit(page, 'unsent');

  await mend();
  await see(page, 'You can still change it');
  expect(await moveOf(0)).toEqual({ type: 'attack', target: 1 });
});

test('an edit that came too late leaves a message, on any screen and after a reload', async () => {
  const { id, page, players, world } = await atTable();
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 1, defend);
  const mend = await breakRequests(page, MOVES, failWith(503, 'unavailable'));
  await press(page, 'Withdraw');
  await see(page, 'Not sent yet');
  await page.getByRole('link', { name: 'Rankings' }).click();
  await players[1].move(id, 1, defend);
  await mend();
  const message = 'Your withdrawal in turn 1 did not count. It reached the server after the turn had ended.';
  await see(page, message);
  await page.reload();
  await see(page, message);
  await press(page, 'Close this notice');
  await gone(page, message);
});

test('an edit that is sent late does not undo a newer one from another device', async () => {
  const { id, page, players, world, moveOf } = await atTable();
  const release = await holdRequests(page, MOVES);
  await press(page, 'Defend');
  await see(page, 'Not sent yet. No move counts.');
  await players[0].move(id, 1, { type: 'reach' }, { revision: world.clock.now() + 60_000 });
  release();
  await see(page, 'You changed the move on another device');
  expect(await moveOf(0)).toEqual({ type: 'reach' });
});

test('a stalled link shows wherever the page is scrolled to, with no tap, until it is mended', async () => {
  const { page } = await atTable();
  await page.getByLabel('Link for spectators').scrollIntoViewIfNeeded();
  const release = await holdRequests(page, /\/(health|v1)/);
  const notice = page.getByRole('alert').filter({ hasText: 'The connection is lost' });
  expect((await notice.boundingBox()).y).toSatisfy((y) => y > 0 && y < PHONE.height);
  release();
  await notice.waitFor({ state: 'detached' });
});

test('the home page says so when it cannot tell whose turn it is', async () => {
  const { page } = await atTable();
  const mend = await breakRequests(page, /awaiting/, failWith(429, 'rate-limited'));
  await page.goto('/');
  const panel = page.getByRole('region', { name: 'Your turn' });
  await see(panel, 'That was too much too soon');
  await mend();
  await press(panel, 'Try again');
  await see(panel, 'with Grace');
});

test('a used code goes, a rename reaches the other device, and saving there keeps it', async () => {
  const { world, visit } = await createArcade({ limits: true });
  const ada = await world.player('Ada');
  const page = await visit('/#/account', { as: ada });
  await press(page, 'Get a code');
  await world.anyone.post('/v1/sessions', { linkCode: await page.locator('output').textContent() });
  await gone(page, 'Good until');

  await ada.patch('/v1/me', { name: 'Countess' });
  const zones = page.getByLabel('Time zone');
  expect(await zones.inputValue()).toBe('');
  for (const zone of ['UTC', 'Europe/Kyiv', 'Asia/Kolkata']) await zones.selectOption(zone);
  await press(page, 'Save');
  await page.getByRole('link', { name: 'Countess' }).waitFor();
  expect((await ada.get('/v1/me')).body).toMatchObject({ name: 'Countess', timeZone: 'Asia/Kolkata' });
});

test('a rematch that has started cannot be joined, and a replay does not vouch for names', async () => {
  const { page, path, players } = await atTable({ names: ['Ada', 'Grace', 'Joan'] });
  for (const player of players.slice(1)) await player.post(`${path}/resign`);
  const { id } = (await players[1].post(`${path}/rematch`)).body;
  await see(page, 'Join the rematch');
  await players[2].post(`${path}/rematch`);
  await players[1].post(`/v1/matches/${id}/start`);
  await see(page, 'Watch the rematch');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await see(page, 'Names are not checked');
  await page.getByRole('link', { name: 'Back to the match' }).click();
  await see(page, 'You win!');
});
