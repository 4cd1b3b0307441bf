import { expect } from 'vitest';
import v1 from '../../../../examples/empire/v1.ts';
import { ok } from '../../../support/world.ts';
import { startApp } from '../../support/app.ts';
import { auditScreen } from '../../support/audit.ts';
import { DESKTOP, PHONE, test } from '../../support/browser.ts';
import { button, dockOf, press, waitForText, waitForTurn } from '../../support/page.ts';
import { eventually } from '../../support/poll.ts';

const EMPIRE = { games: 'examples/empire/game.ts', boards: 'examples/empire/boards.ts' };

const star = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const amountOf = (page, from, to) => page.getByLabel(`Ships from ${from} to ${to}`);

async function send(page, ships, from, to) {
  await star(page, from).click();
  await star(page, to).click();
  await amountOf(page, from, to).fill(`${ships}`);
  await amountOf(page, from, to).press('Enter');
}

test.for([PHONE, DESKTOP])('at %j a player of seven gives two dozen orders, with the map in view', async (viewport) => {
  const { startMatch } = await startApp(EMPIRE);
  const { id, players, pages } = await startMatch(['Ada'], { game: 'empire', bots: 6 }, { viewport });
  const [[ada], [page]] = [players, pages];
  await button(page, 'No orders').waitFor();
  await page
    .locator('link[href$="/boards/index.css"]')
    .evaluate((link) => link.sheet ?? new Promise((done) => link.addEventListener('load', done)));
  await auditScreen(page, 'empire-start');
  const [map, bar] = [await page.locator('.map').boundingBox(), await dockOf(page).boundingBox()];
  expect(map.y + map.height).toBeLessThanOrEqual(bar.y);

  const targets = (await ada.view(id)).state.stars.slice(1, 26).map(({ name }) => name);
  for (const to of targets) await send(page, 1, 'Vega', to);
  await press(page, 'Cancel the order from Vega to Altair');
  await send(page, 7, 'Vega', 'Rigel');
  await waitForText(dockOf(page), 'Send 30 ships in 24 fleets');
  await auditScreen(page, 'empire-orders');
  await press(page, 'Seal move');

  await waitForTurn(page, 2);
  await waitForText(page, /In flight: 7 to Rigel in 1 turn/);
  const { orders } = (await ada.view(id)).lastTurn.moves[0].move;
  expect(orders.map(({ to }) => to).sort()).toEqual(targets.slice(1).sort());
  await auditScreen(page, 'empire-next');
});

test('the board draws the fleets of both versions', async () => {
  const { world, visit } = await startApp(EMPIRE);
  const fixed = world.settings;
  world.restart({ ...fixed, games: [v1] });
  const { id, players } = await world.match({ game: 'empire', seats: 4, bots: 3 });
  const [ada] = players;
  ok(await ada.move(id, 1, { orders: [{ ships: 5, from: 'Vega', to: 'Sirius' }] }));
  await eventually(async () => (await ada.view(id)).turn).toBe(2);
  world.restart(fixed);

  const page = await visit(`/#/matches/${id}`, { as: ada });
  await waitForText(page, 'In flight: 5 to Sirius in 2 turns.');
  await send(page, 2, 'Vega', 'Sirius');
  await press(page, 'Seal move');
  await waitForText(page, 'In flight: 7 to Sirius in 1 turn.');
  expect((await ada.view(id)).rulesVersion).toBe(2);
});
