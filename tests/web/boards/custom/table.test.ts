import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';
import { startApp } from '../../support/app.ts';
import { auditScreen } from '../../support/audit.ts';
import { DESKTOP, PHONE, test } from '../../support/browser.ts';
import { button, dockOf, press, waitForText, waitForTurn } from '../../support/page.ts';

const MARCHES = { games: 'examples/marches/game.ts', boards: 'examples/marches/boards.ts' };

async function giveOrder(page, army, order) {
  await page.getByLabel(`Army in ${army}`).selectOption(order);
  await waitForText(page, order.replace('march', '→').replace('support', '+'));
}

async function openReplayFile(page, replay) {
  await page.goto('/#/replay');
  await page
    .getByLabel('Replay file')
    .setInputFiles({ name: 'r.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) });
}

test('Marches is set up with entries, and played to its end on its own board, anonymously', async () => {
  const { world, visit } = await startApp(MARCHES);
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const north = await visit('/#/games/marches', { as: ada });
  await north.getByLabel('Seats, with yours').fill('2');
  await north.getByLabel('Names').selectOption('hidden');
  await press(north, 'Add to countries');
  await north.getByText('House rules').click();
  await north.getByLabel('Years').fill('2');
  await auditScreen(north, 'entry-form');
  await press(north, 'Create the match');

  const west = await visit(await north.getByLabel('Invitation link').inputValue(), { as: bo, viewport: PHONE });
  await waitForText(west, 'Anonymous 1');
  await press(west, 'Take a seat');
  await press(west, 'Add to countries');
  await west.getByRole('combobox', { name: 'Countries 1' }).selectOption('West');
  await press(west, 'Join');
  await waitForText(west, /north: Player [12]/);
  await waitForText(north, /west: Player [12]/);

  await giveOrder(north, 'C1', 'march B2');
  await auditScreen(north, 'marches');
  await press(north, 'Seal move');
  await press(west, 'Give no orders');
  await press(west, 'Seal move');
  await giveOrder(north, 'B2', 'support A2');
  await giveOrder(north, 'B1', 'march A2');
  await press(north, 'Seal move');
  await waitForTurn(west, 2);
  await press(west, 'Give no orders');
  await press(west, 'Seal move');

  await waitForText(north, 'You have no move this turn.');
  await waitForText(west, 'An army of Bo was routed at A2.');
  await waitForText(west, /5h 59m|6h 0m/);
  await giveOrder(west, 'A2', 'march A1');
  await press(west, 'Seal move');
  await waitForText(north, 'You win!');
  await waitForText(west, 'Ada wins');
  expect(await west.locator('.map').textContent(), 'the last order is no longer shown').not.toContain('→');

  await west.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(west, 'Verified in this browser.');
  const [{ id }] = ok(await bo.get('/v1/me/matches')).items;
  await openReplayFile(west, ok(await bo.get(`/v1/matches/${id}/replay`)));
  await waitForText(west, 'Verified in this browser.');
  await waitForText(west, 'north: Ada');

  await press(north, 'Play again');
  await press(north, 'Play');
  await waitForText(north, 'Change your entry');
  expect(ok(await ada.get('/v1/me/matches')).items[0].you.entry).toEqual({ countries: ['north'] });
});

test("a board that throws is replaced by a form of the move's schema, and a replay file opens without its rules", async () => {
  const boards = join(await temporaryFolder(), 'boards.js');
  writeFileSync(boards, "export default { marches() { throw new Error('No paint'); } };");
  const { world, startMatch } = await startApp({ ...MARCHES, boards });
  const settings = { game: 'marches', bots: 1, options: { years: 1 }, entry: { countries: ['north'] } };
  const { id, players, pages } = await startMatch(['Ada'], settings);
  const [page] = pages;
  // With another seed the bot could take north first, and the orders below would be illegal.
  expect((await players[0].view(id)).state.countries[0]).toBe('north');
  await waitForText(page, "This game's board failed.");
  expect(page.errors.splice(0).join()).toContain('No paint');

  await press(page, 'Add to orders');
  await page.getByLabel('From').selectOption('C1');
  await press(page, 'Choose this move');
  await waitForText(page, 'No army of yours can march from C1 to A1.');
  await page.getByRole('combobox', { name: /^To/ }).selectOption('C2');
  await auditScreen(page, 'move-form');
  await press(page, 'Choose this move');
  await press(page, 'Seal move');
  await waitForText(page, 'Watch the replay');

  await openReplayFile(page, ok(await world.anyone.get(`/v1/matches/${id}/replay`)));
  await waitForText(page, 'Not verified.');
  await waitForText(page, "This game's board failed.");
  page.errors.length = 0;
});

test.for([
  [DESKTOP, 540],
  [PHONE, 400],
])('at %j the map and the order menus of Marches fit above the move bar', async ([viewport, height]) => {
  const { startMatch } = await startApp(MARCHES);
  const [page] = (await startMatch(['Ada'], { game: 'marches', bots: 3 }, { viewport })).pages;
  await button(page, 'Give no orders').waitFor();
  await page
    .locator('link[href$="/boards/index.css"]')
    .evaluate((link) => link.sheet ?? new Promise((done) => link.addEventListener('load', done)));
  const [table, bar] = [await page.locator('.table').boundingBox(), await dockOf(page).boundingBox()];
  expect(table.height).toBeLessThanOrEqual(height);
  expect(table.y + table.height).toBeLessThanOrEqual(bar.y);
  await page
    .getByLabel(/^Army in/)
    .first()
    .selectOption({ index: 4 });
  await auditScreen(page, 'marches-four');
});
