import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { toDeadline, village } from '../support/hosted-games.ts';
import { temporaryFolder } from '../support/server.ts';
import { ok } from '../support/world.ts';
import { audit, createArcade, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const MARCHES = { games: 'examples/marches/game.ts', boards: 'examples/marches/boards.ts' };

async function order(page, army, words) {
  await page.getByLabel(`Army in ${army}`).selectOption(words);
  await see(page, words.replace('march', '→').replace('support', '+'));
}

async function openFile(page, replay) {
  await page.goto('/#/replay');
  await page
    .getByLabel('Replay file')
    .setInputFiles({ name: 'r.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) });
}

test('Marches is set up with entries, and played to its end on its own board, anonymously', async () => {
  const { world, visit } = await createArcade(MARCHES);
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const north = await visit('/#/games/marches', { as: ada });
  await north.getByLabel('Seats, with yours').fill('2');
  await north.getByLabel('Names').selectOption('hidden');
  await press(north, 'Add to countries');
  await north.getByText('House rules').click();
  await north.getByLabel('Years').fill('2');
  await audit(north, 'entry-form');
  await press(north, 'Create the match');

  const west = await visit(await north.getByLabel('Invitation link').inputValue(), { as: bo, viewport: PHONE });
  await see(west, 'Player 1');
  await press(west, 'Take a seat');
  await press(west, 'Add to countries');
  await west.getByRole('combobox', { name: 'Countries 1' }).selectOption('West');
  await press(west, 'Join');
  await see(west, 'north: Player 1');
  await see(north, 'west: Player 2');

  await order(north, 'C1', 'march B2');
  await audit(north, 'marches');
  await press(north, 'Seal move');
  await press(west, 'Give no orders');
  await press(west, 'Seal move');
  await order(north, 'B2', 'support A2');
  await order(north, 'B1', 'march A2');
  await press(north, 'Seal move');
  await press(west, 'Give no orders');
  await press(west, 'Seal move');

  await see(north, 'You have no move this turn.');
  await see(west, 'An army of Bo was routed at A2.');
  await see(west, /5h 59m|6h 0m/);
  await order(west, 'A2', 'march A1');
  await press(west, 'Seal move');
  await see(north, 'You win!');
  await see(west, 'Ada wins');

  await west.getByRole('link', { name: 'Watch the replay' }).click();
  await see(west, 'Verified in this browser.');
  const [{ id }] = ok(await bo.get('/v1/me/matches')).items;
  await openFile(west, ok(await bo.get(`/v1/matches/${id}/replay`)));
  await see(west, 'Verified in this browser.');
  await see(west, 'north: Ada');

  await press(north, 'Play again');
  await press(north, 'Play');
  await see(north, 'Change your entry');
  expect(ok(await ada.get('/v1/me/matches')).items[0].you.entry).toEqual({ countries: ['north'] });
});

test("a board that throws gives way to a form of the move's schema, and a file opens without its rules", async () => {
  const boards = join(await temporaryFolder(), 'boards.js');
  writeFileSync(boards, "export default { marches() { throw new Error('No paint'); } };");
  const { world, seat } = await createArcade({ ...MARCHES, boards });
  const settings = { game: 'marches', bots: 1, options: { years: 1 }, entry: { countries: ['north'] } };
  const {
    id,
    pages: [page],
  } = await seat(['Ada'], settings);
  await see(page, "This game's board failed.");
  expect(page.faults.splice(0).join()).toContain('No paint');

  await press(page, 'Add to orders');
  await page.getByLabel('From').selectOption('C1');
  await press(page, 'Choose this move');
  await see(page, 'No army of yours can march from C1 to A1.');
  await page.getByRole('combobox', { name: /^To/ }).selectOption('C2');
  await audit(page, 'move-form');
  await press(page, 'Choose this move');
  await press(page, 'Seal move');
  await see(page, 'Watch the replay');

  await openFile(page, ok(await world.anyone.get(`/v1/matches/${id}/replay`)));
  await see(page, 'Not verified.');
  await see(page, "This game's board failed.");
  page.faults.length = 0;
});

test('Werewolf is played to its end, with a secret night, a private room and the dead silenced', async () => {
  const { world, visit } = await createArcade({ games: 'examples/werewolf.ts' });
  const { id, wolves, seer, villagers } = await village(world, { turnSeconds: 2400 });
  const [wolf, victim, sleeper] = await Promise.all(
    [wolves[0], ...villagers.slice(0, 2)].map((as) => visit(`/#/matches/${id}`, { as })),
  );
  const write = (page, text) => page.getByLabel('Message', { exact: true }).fill(text);

  await see(sleeper, 'Who moves is a secret');
  await see(sleeper, 'The rules do not let you speak now.');
  expect(await sleeper.locator('.roster [data-state=hidden]').count()).toBe(6);
  expect(await wolf.getByRole('button', { name: 'Offer a draw' }).count()).toBe(0);
  await write(wolf, 'The first one');
  await press(wolf, 'Send');
  await see(wolf, ', in Wolves');
  await press(wolf, villagers[0].name);
  await press(wolf, 'Seal move');
  await see(wolf, 'You can still change it.');
  await audit(wolf, 'werewolf-night');

  // Dawn breaks in the middle of a sentence.
  await write(wolf, 'And then the seer');
  await toDeadline(world, id);
  await see(victim, 'You are out');
  await see(victim, 'The rules do not let you speak now.');
  await see(wolf, 'Turn 2');
  await press(wolf, 'Send');
  await see(wolf, 'You cannot write there now.');
  await write(sleeper, 'Good morning');
  await press(sleeper, 'Send');
  await see(victim, 'Good morning');
  expect(await sleeper.getByRole('log', { name: 'Messages' }).textContent()).not.toMatch(/first one|seer/);

  async function banish(turn, accused, voters) {
    await see(sleeper, `Turn ${turn}`);
    await press(sleeper, accused.name);
    await press(sleeper, 'Seal move');
    await see(sleeper, 'You can still change it.');
    for (const voter of voters) ok(await voter.move(id, turn, { seat: accused.seat }));
    await toDeadline(world, id);
  }
  await banish(2, wolves[0], [seer]);
  ok(await wolves[1].move(id, 3, { seat: seer.seat }));
  await toDeadline(world, id);
  await banish(4, wolves[1], []);
  await see(victim, 'Your team wins!');
  await write(victim, 'I knew it');
  await press(victim, 'Send');
  await see(wolf, 'I knew it');
});
