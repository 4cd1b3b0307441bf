import { expect } from 'vitest';
import { secondDevice } from '../support/accounts.ts';
import { atTable, audit, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

test('an attack that would exhaust warns first, and two Sams differ in the chat and its dialog', async () => {
  const { path, page, players } = await atTable({ names: ['Ada', 'Sam', 'Sam'], options: { endurance: 3 } });
  await press(page, 'Attack and fall: Sam (3)');
  await see(page, 'Exhaust yourself to attack Sam (3)');
  await audit(page, 'exhausting');
  await players[1].post(`${path}/chat`, { text: 'Not me' });
  await press(page, 'Block or report');
  await see(page.getByRole('dialog'), 'Block or report Sam (2)');
});

test('the generic board gives points with names', async () => {
  const { page } = await atTable({ game: 'high-card' });
  await page.getByRole('term').filter({ hasText: 'Grace' }).waitFor();
});

test('a resigner is not told of a draw that is not theirs, and a lost quest has no first place', async () => {
  const { id, path, page, players, visit } = await atTable({ names: ['Ada', 'Grace', 'Joan'] });
  await players[0].post(`${path}/resign`);
  for (const player of players.slice(1)) await player.move(id, 1, { type: 'defend' });
  for (const player of players.slice(1)) await player.put(`${path}/votes/draw`);
  await see(page.getByRole('region', { name: 'Result' }), 'Grace and Joan draw');

  const quest = (await players[0].post('/v1/matches', { game: 'dice-combat', seats: 1 })).body;
  await players[0].post(`/v1/matches/${quest.id}/resign`);
  const result = (await visit(`/#/matches/${quest.id}`, { as: players[0] })).getByRole('region', { name: 'Result' });
  await see(result, 'Defeat');
  expect(await result.textContent()).not.toContain('#1');
});

test("on a phone, long names leave the dock small, and a replay's words are beside its controls", async () => {
  const names = ['A', 'B', 'C'].map((letter) => `${letter} long name `.repeat(6).slice(0, 64));
  const { id, path, page, players, world } = await atTable({ names });
  const laptop = await secondDevice(world, players[0]);
  await laptop.move(id, 1, { type: 'attack', target: 1 });
  await see(page, 'You can still change it');
  expect((await page.locator('.dock').boundingBox()).height).toBeLessThan(PHONE.height / 8);
  for (const player of players.slice(1)) await player.move(id, 1, { type: 'defend' });
  for (const player of players.slice(1)) await player.post(`${path}/resign`);
  await page.goto(`/#/matches/${id}/replay`);
  await press(page, 'Next turn');
  await see(page.getByRole('region', { name: 'Replay controls' }), 'blocks');
  await audit(page, 'replay-caption');
});
