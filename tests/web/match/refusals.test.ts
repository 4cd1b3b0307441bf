import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { test } from '../support/browser.ts';
import { openForm } from '../support/form.ts';
import { button, noticesOf, press, waitForNoText, waitForText, waitForTurn } from '../support/page.ts';

const REFUSED = 'Pledge with Bo Your move in turn 1 was refused. You have too few coins.';

async function openRefusedMove() {
  const table = await openForm();
  await table.page.getByLabel('Coins').fill('99');
  await press(table.page, 'Seal move');
  await waitForText(noticesOf(table.page), REFUSED);
  return table;
}

test('a refusal goes once a corrected move counts', async () => {
  const { id, page, players } = await openRefusedMove();
  await players[1].move(id, 1, { coins: 1 });
  await page.getByLabel('Coins').fill('9');
  await press(page, 'Seal move');
  await waitForTurn(page, 2);
  await waitForNoText(page, 'in turn 1');
});

test('a refusal goes once the move is corrected on another device', async () => {
  const { world, id, page, players } = await openRefusedMove();
  await (await secondDevice(world, players[0])).move(id, 1, { coins: 9 }, { revision: world.clock.now() + 600_000 });
  await waitForNoText(page, 'in turn 1');
});

test('a refusal shows on the home page but in no other match, and after the turn says what was played', async () => {
  const { world, id, page, players, start } = await openRefusedMove();
  await page.goto('/#/');
  await waitForText(noticesOf(page), REFUSED);
  await page.goto(`/#/matches/${await start()}`);
  await button(page, 'Choose this move').waitFor();
  expect(await noticesOf(page).textContent()).toBe('');

  await players[1].move(id, 1, { coins: 1 });
  await world.pass(301_000);
  await page.goto(`/#/matches/${id}`);
  await waitForText(noticesOf(page), 'Your move in turn 1 did not count: “Coins 0” was played for you.');
  await press(page, 'Choose this move');
  await waitForNoText(page, 'did not count');
});
