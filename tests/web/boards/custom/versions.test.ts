import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'vitest';
import auction from '../../../../examples/starter/game.ts';
import { temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';
import { startApp } from '../../support/app.ts';
import { test } from '../../support/browser.ts';
import { press, waitForText } from '../../support/page.ts';

const GAMES = `
  import first from ${JSON.stringify(resolve('examples/starter/game.ts'))};
  export const games = [first, { ...first, rulesVersion: 2, describe: () => 'Sold!', describeMove: () => 'Offer' }];`;

/** Starts a match of two turns on version 1, and plays one. The server then gets version 2, and these boards. */
async function upgradeDuringMatch(boardsByKey) {
  const folder = await temporaryFolder();
  const [games, boards] = ['games.ts', 'boards.ts'].map((name) => join(folder, name));
  writeFileSync(games, GAMES);
  writeFileSync(
    boards,
    `${GAMES}
     const draw = (title) => (element, { rulesVersion }) => { element.textContent = title + ' draws ' + rulesVersion; };
     export default ${boardsByKey};`,
  );
  const { world, visit } = await startApp({ games, boards });
  const upgraded = world.settings;
  world.restart({ ...upgraded, games: [auction] });
  const old = await world.match({ game: 'auction', seats: 2, bots: 1, options: { prizes: 2 } });
  const [ada] = old.players;
  ok(await ada.move(old.id, 1, { coins: 0 }));
  world.restart(upgraded);
  const fresh = await world.match({ game: 'auction', seats: 2, bots: 1 });
  return { ...old, ada, page: await visit(`/#/matches/${old.id}`, { as: ada }), fresh };
}

test('a match, its replay and its file get the board and the words of their own version', async () => {
  const { id, path, ada, page, fresh } = await upgradeDuringMatch(`{ auction: draw('New'), 'auction@1': draw('Old') }`);
  async function expectVersion1() {
    await waitForText(page, 'Old draws 1');
    await page.getByRole('listitem').filter({ hasText: 'wins the prize.' }).first().waitFor();
    expect(await page.content()).not.toContain('Sold!');
  }
  await expectVersion1();

  ok(await ada.move(id, 2, { coins: 0 }));
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await waitForText(page, 'Verified in this browser.');
  await press(page, 'Next turn');
  await expectVersion1();

  await page.goto('/#/replay');
  const buffer = Buffer.from((await ada.get(`${path}/replay`)).text);
  await page.getByLabel('Replay file').setInputFiles({ name: 'r.json', mimeType: 'application/json', buffer });
  await press(page, 'Next turn');
  await expectVersion1();

  await page.goto(`/#/matches/${fresh.id}`);
  await waitForText(page, 'New draws 2');
});

test('a board given with no version leaves an older match to the plain layout, in its own words', async () => {
  const { page } = await upgradeDuringMatch(`{ auction: draw('New') }`);
  await press(page, 'Bid 2');
  expect(await page.content()).not.toContain('New draws');
  await press(page, 'Seal move');
  await waitForText(page, 'Watch the replay');
});
