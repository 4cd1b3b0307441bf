import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { waitForText } from '../support/page.ts';

test('a player who resigned is not shown as sharing a draw, and a lost quest has no first place', async () => {
  const { id, path, page, players, visit } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] });
  await players[0].post(`${path}/resign`);
  for (const player of players.slice(1)) await player.move(id, 1, { type: 'defend' });
  for (const player of players.slice(1)) await player.put(`${path}/votes/draw`);
  await waitForText(page.getByRole('region', { name: 'Result' }), 'Grace and Joan draw');

  const quest = (await players[0].post('/v1/matches', { game: 'dice-combat', seats: 1 })).body;
  await players[0].post(`/v1/matches/${quest.id}/resign`);
  const result = (await visit(`/#/matches/${quest.id}`, { as: players[0] })).getByRole('region', { name: 'Result' });
  await waitForText(result, 'Defeat');
  expect(await result.textContent()).not.toContain('#1');
});

test('a rematch that has started cannot be joined, and a replay says that names are not verified', async () => {
  const { page, path, players } = await openMatch({ names: ['Ada', 'Grace', 'Joan'] }, { clock: true });
  for (const player of players.slice(1)) await player.post(`${path}/resign`);
  const { id } = (await players[1].post(`${path}/rematch`)).body;
  await waitForText(page, 'Join the rematch');
  await players[2].post(`${path}/rematch`);
  await players[1].post(`/v1/matches/${id}/start`);
  await page.clock.fastForward(10_000);
  await waitForText(page, 'Watch the rematch');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(page, 'Names are not checked');
  await page.getByRole('link', { name: 'Back to the match' }).click();
  await waitForText(page, 'You win!');
});

test('the result says how a tie was broken', async () => {
  const { page, path, players } = await openMatch({ options: { endurance: 3, tiebreak: true } });
  await players[1].put(`${path}/turns/1/move`, { move: { type: 'attack', target: 0 } });
  await players[0].put(`${path}/turns/1/move`, { move: { type: 'reach' } });
  const result = page.getByRole('region', { name: 'Result' });
  await waitForText(result, 'Grace wins');
  await waitForText(result, 'the most damage dealt: Grace has 3 and Ada has 0.');
});
