import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { openMatch } from '../support/app.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const logOf = (page) => page.getByRole('log', { name: 'Turns' });
const savedIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('turnseal.turns') ?? '[]'));

test('a returning device tells the turns as a new one does, in the words of the game, and reads one fewer', async () => {
  const { id, page, players, visit } = await openMatch({ game: 'high-card', turnSeconds: 86_400 });
  const turnsRead = [];
  page.on('request', (request) => turnsRead.push(...(request.url().match(/(?<=turns\/)\d+$/) ?? [])));
  for (const turn of [1, 2]) {
    await eventually(async () => (await savedIn(page))[0]?.turns.at(-1).turn).toBe(turn - 1);
    await page.goto('/icon.svg');
    for (const player of players) {
      const [move] = ok(await player.get(`/v1/matches/${id}/legal-moves`)).items;
      ok(await player.move(id, turn, move));
    }
    await page.goto(`/#/matches/${id}`);
    await waitForText(logOf(page), `Turn ${turn}`);
  }
  expect(turnsRead).toEqual([]);

  const fresh = await visit(`/#/matches/${id}`, { as: players[0] });
  await waitForText(logOf(fresh), 'Turn 2');
  for (const each of [page, fresh]) {
    await press(each, 'Earlier turns');
    await waitForText(logOf(each), 'The start');
  }
  await eventually(() => logOf(page).textContent()).toBe(await logOf(fresh).textContent());
});

test('the turns that a device keeps go when their player signs out', async () => {
  const { page, players } = await openMatch({ turnSeconds: 86_400 });
  await eventually(() => savedIn(page)).toHaveLength(1);
  ok(await players[0].delete('/v1/me/sessions/current'));
  await page.reload();
  await waitForText(page, 'This device has been signed out');
  expect(await savedIn(page)).toEqual([]);
});
