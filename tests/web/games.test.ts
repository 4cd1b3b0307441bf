import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { audit, createArcade, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const offered = (page, name) => page.locator('.table').getByRole('button', { name, disabled: false }).first();

/** What a player does on the board, before sealing it. */
const CHOOSE = {
  'battle-royale': (page, { turn }) => offered(page, turn === 1 ? 'Reach for it' : /^Attack/).click(),
  async 'turn-royale'(page, { state, you }) {
    const { x, y } = state.players[you.seat];
    const toward = (from) => from + Math.sign(5 - from);
    await tapCell(page, toward(x), toward(y));
  },
  'dice-combat': (page, { turn }) => offered(page, turn === 1 ? 'Greataxe' : /^Strike/).click(),
  'high-card': (page) => offered(page, /^Card \d/).click(),
};

async function tapCell(page, x, y) {
  const grid = page.getByRole('img', { name: /^A grid/ });
  const cell = (await grid.boundingBox()).width / 11;
  await grid.click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });
}

/** Every move is made in a browser. The API is only read, to know whose move it is. */
async function playOut({ id, players, pages }, onTurn) {
  for (let match = await players[0].view(id); !match.result; match = await players[0].view(id)) {
    for (const [seat, page] of pages.entries()) {
      if (!match.players[seat].toMove) continue;
      await page.locator('.turn', { hasText: new RegExp(`^Turn ${match.turn}$`) }).waitFor();
      await CHOOSE[match.game](page, await players[seat].view(id));
      if (seat === 0) await onTurn?.(match.turn);
      await press(page, 'Seal move');
    }
    await expect
      .poll(async () => (await players[0].view(id)).lastTurn.turn, { timeout: 60_000 })
      .toBeGreaterThanOrEqual(match.turn);
  }
  return players[0].view(id);
}

test.for(Object.keys(CHOOSE))('a desktop and a phone play %s to its end, and open its replay', async (game) => {
  const { seat } = await createArcade();
  const table = await seat(['Ada', 'Grace'], { game });
  const [ada] = table.pages;
  const { result, turn } = await playOut(table, (n) => n <= 2 && audit(ada, `${game}-${n}`));

  for (const [seat, page] of table.pages.entries()) {
    const verdict = result.draw ? 'A draw' : result.winners.includes(seat) ? 'You win!' : /(Ada|Grace) wins/;
    await see(page.getByRole('region', { name: 'Result' }), verdict);
  }
  await audit(ada, `${game}-result`);

  await ada.getByRole('link', { name: 'Watch the replay' }).click();
  await see(ada, game === 'high-card' ? 'turnseal verify' : 'Verified in this browser');
  for (let n = 1; n <= turn; n++) {
    await press(ada, 'Next turn');
    await see(ada, `Turn ${n} of ${turn}`);
  }
  await press(ada, 'Previous turn');
  await audit(ada, `${game}-replay`);
});

test('a newcomer is playing against bots after one button and a name', async () => {
  const page = await (await createArcade()).visit();
  await audit(page, 'home');
  await press(page.getByRole('region', { name: 'Dice Combat' }), 'Play solo');
  await page.getByLabel('Your name').fill('Ada');
  await audit(page, 'welcome');
  await page.keyboard.press('Enter');
  await offered(page, 'Storm staff').click();
  await press(page, 'Seal move');
  await offered(page, /^Frost/).click();
  await see(page, 'Cast frost at Giant rat');
  await audit(page, 'quest');
  await press(page, 'Seal move');
  await see(page, /Ada casts frost/);
});

test('a break in a match against bots costs no turn', async () => {
  const { world, visit } = await createArcade();
  const ada = await world.player('Ada');
  const page = await visit('/', { as: ada });
  await press(page.getByRole('region', { name: 'Battle Royale' }), 'Play against bots');
  await see(page, 'Attack, defend');
  await world.pass(3_600_000);
  expect((await ada.get('/v1/me/matches')).body.items).toMatchObject([{ turn: 1 }]);
});

test('the family theme shows its own cards', async () => {
  const { pages } = await (await createArcade()).seat(['Ada'], {
    game: 'battle-royale',
    bots: 3,
    options: { theme: 'family' },
  });
  await see(pages[0], 'Pool Noodle');
  await audit(pages[0], 'family');
});

test('Turn Royale is played by keyboard alone, and an unsealed path counts at the deadline', async () => {
  const { world, seat } = await createArcade();
  const { id, players, pages } = await seat(['Ada'], { game: 'turn-royale', bots: 3 });
  const [[ada], [page]] = [players, pages];
  const { x, y } = (await ada.view(id)).state.players[0];
  const [across, along] = [x === 0 ? 'Right' : 'Left', y === 0 ? 'Down' : 'Up'];
  await see(page, 'Tap a cell');
  for (const key of [`Arrow${across}`, `Arrow${across}`, 'Backspace', `Arrow${along}`]) await page.keyboard.press(key);
  await see(page, 'Saved as a draft');
  await audit(page, 'turn-royale-path');
  await world.pass(600_000);
  const move = { steps: [across.toLowerCase(), along.toLowerCase()], attack: 'any' };
  expect((await ada.view(id)).lastTurn.moves[0]).toEqual({ seat: 0, source: 'player', move });

  await page.locator('.turn', { hasText: 'Turn 2' }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.turn', { hasText: 'Turn 3' }).waitFor();
});

test('a grid too large for a phone is shown around the player, and a tap lands on its cell', async () => {
  const { id, players, pages } = await (await createArcade()).seat(
    ['Ada'],
    { game: 'turn-royale', bots: 39, options: { size: 41 } },
    { viewport: PHONE },
  );
  const { x, y } = (await players[0].view(id)).state.players[0];
  const inFrame = (index) => index - Math.max(0, Math.min(30, index - 5));
  const step = x < 40 ? 1 : -1;
  await tapCell(pages[0], inFrame(x) + step, inFrame(y));
  await see(pages[0], 'Saved as a draft');
  expect((await players[0].view(id)).you.move.steps).toEqual([step > 0 ? 'right' : 'left']);
  await audit(pages[0], 'turn-royale-large');
});

test('a turn is revealed blow by blow, and the result waits for the last of them', async () => {
  const { seat } = await createArcade();
  const { id, players, pages } = await seat(
    ['Ada', 'Grace'],
    { game: 'battle-royale', options: { endurance: 6 } },
    { reducedMotion: 'no-preference' },
  );
  const [page] = pages;
  await see(page, 'Attack, defend');
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector('.outcome h2, .dock b').textContent.trim());
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await players[0].move(id, 1, { type: 'attack', target: 1 });
  await players[1].move(id, 1, { type: 'attack', target: 0 });
  await page.getByRole('region', { name: 'Result' }).waitFor();
  expect((await page.evaluate(() => [...window.shown])).join(' ')).toMatch(
    /Ada hits Grace for 3\. Grace hits Ada for 3\. Ada is out, exhausted: fatigue 3 has reached health 3\. Grace is out.* A draw$/,
  );
});

test('a downloaded replay verifies, and an altered one or another file is refused', async () => {
  const { seat, visit } = await createArcade();
  const table = await seat(['Ada'], { game: 'battle-royale', bots: 1, options: { maxRounds: 2 } });
  await playOut(table);
  const page = await visit(`/#/matches/${table.id}/replay`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const altered = JSON.parse(text);
  altered.turns[1].state.players[0].health += 1;

  await page.goto('/#/replay');
  const open = (content) =>
    page
      .getByLabel('Replay file')
      .setInputFiles({ name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await open('a shopping list');
  await see(page, 'This is not a replay');
  await open(JSON.stringify(altered));
  await see(page, 'Turn 1 differs');
  await audit(page, 'replay-file');
  await open(`\uFEFF${text}`);
  await see(page, 'Verified in this browser');
});
