import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startWorkbench } from '../../../tools/workbench/server.ts';
import { seedDealing } from '../../support/hosted-games.ts';
import { temporaryFolder } from '../../support/server.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { newPage, PHONE, test } from '../support/browser.ts';
import { dockOf, press, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';
import { buildOnce } from '../support/server.ts';

const WEREWOLF = { games: 'examples/werewolf.ts' };
const AUCTION = { games: 'examples/starter/game.ts' };

const logOf = (page) => page.getByRole('log', { name: 'Turns' });
const pressMove = (page, name) => page.locator('.table').getByRole('button', { name, disabled: false }).first().click();

async function werewolfAs(role, pageOptions) {
  const app = await startApp(WEREWOLF);
  const settings = { game: 'werewolf', bots: 6, seed: seedDealing(role) };
  const { pages, ...match } = await app.startMatch(['Nina'], settings, { viewport: PHONE, ...pageOptions });
  return { ...app, ...match, page: pages[0] };
}

test("with no boards file, a wolf's night is asked for and told in the game's words, and ends when sealed", async () => {
  const { page } = await werewolfAs('wolf');
  await waitForText(dockOf(page), 'You are a wolf. Choose your prey.');
  await waitForText(logOf(page), 'Nina is a wolf.');
  await pressMove(page, /^Hunt Bot/);
  await waitForText(dockOf(page), /Hunt Bot \d/);
  await auditScreen(page, 'werewolf-wolf');
  await press(page, 'Seal move');
  await waitForText(logOf(page), /^Nina hunted Bot \d\.$/);
  await waitForText(dockOf(page), 'Vote to banish a suspect.');
  expect(await logOf(page).textContent()).not.toMatch(/Nina:|Hunted:/);
});

test("the seer's finding, the vote and the ending are told, and the replay tells the wolves' part too", async () => {
  const { page, id, players } = await werewolfAs('seer');
  await pressMove(page, 'Watch Bot 1');
  await press(page, 'Seal move');
  await waitForText(logOf(page), /^Nina learnt that Bot 1 is a (wolf|villager)\.$/);
  await pressMove(page, /^Banish Bot/);
  await auditScreen(page, 'werewolf-day');
  await press(page, 'Seal move');
  await waitForText(logOf(page), /^Nina.* voted against Bot \d\.$/);
  expect(await logOf(page).textContent()).not.toContain('hunted');

  await players[0].post(`/v1/matches/${id}/resign`);
  await eventually(async () => (await players[0].view(id)).status).toBe('finished');
  await waitForText(page, /so the village is (theirs|safe)\./);
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await press(page, 'Next turn');
  await page
    .getByRole('listitem')
    .filter({ hasText: /^Bot \d hunted/ })
    .first()
    .waitFor();
  await auditScreen(page, 'werewolf-replay');
});

test('a day and the night that follows it at once are both revealed', async () => {
  const { page } = await werewolfAs('villager', { reducedMotion: 'no-preference' });
  await pressMove(page, /^Banish Bot/);
  await page.evaluate(() => {
    window.captions = '';
    const record = () => {
      window.captions += document.querySelector('[aria-label="Your move"]')?.textContent;
    };
    new MutationObserver(record).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await press(page, 'Seal move');
  await eventually(() => page.evaluate(() => window.captions)).toMatch(/The village .*The wolves ate/);
  expect(await page.evaluate(() => window.captions)).not.toMatch(/(?<!Banish )Bot \d You can still/);
});

test('the story follows the names: an alias, then the real name, then none', async () => {
  const { startMatch } = await startApp(AUCTION);
  const { id, players, pages } = await startMatch(['Ada', 'Bo'], {
    game: 'auction',
    anonymous: true,
    options: { prizes: 2 },
  });
  async function boWins(turn) {
    ok(await players[0].move(id, turn, { coins: 0 }));
    ok(await players[1].move(id, turn, { coins: 1 }));
  }
  await waitForTurn(pages[0], 1);
  await boWins(1);
  await waitForText(logOf(pages[0]), /^Player \d wins the prize\.$/);
  await boWins(2);
  await eventually(() => logOf(pages[0]).getByText('Bo wins the prize.').count()).toBe(2);
  ok(await players[1].delete('/v1/me'));
  await pages[0].reload();
  await waitForText(logOf(pages[0]), 'Former player wins the prize.');
});

test('words that are slow to come do not hold up the match, and show when they do', async () => {
  const { startMatch } = await startApp(AUCTION);
  const [page] = (await startMatch(['Ada'], { game: 'auction', bots: 1 })).pages;
  await press(page, 'Bid 10');
  const held = [];
  await page.route(/\/(story|prompt)/, (route) => held.push(route));
  await press(page, 'Seal move');
  await waitForText(logOf(page), /^Won: (Ada|Bot 1)\.$/);
  await waitForText(page, 'Coins 0');
  await eventually(() => held.length).toBe(2);
  for (const route of held) await route.continue();
  await waitForText(logOf(page), 'wins the prize.');
  await waitForText(page, 'Bid 0');
});

test("a game with a form for its moves offers seats by name, and labels the chosen move in the game's words", async () => {
  const games = join(await temporaryFolder(), 'game.ts');
  writeFileSync(
    games,
    `import game from ${JSON.stringify(resolve(WEREWOLF.games))};
     export default { ...game, legalMoves: undefined, randomMove: (state, seat, dice) => dice.pick(game.legalMoves(state, seat)) };`,
  );
  const { startMatch } = await startApp({ games });
  const [page] = (await startMatch(['Nina'], { game: 'werewolf', bots: 6, seed: seedDealing('seer') })).pages;
  await page.getByRole('combobox').filter({ hasText: 'Bot 2' }).selectOption({ label: 'Bot 2' });
  await press(page, 'Choose this move');
  await waitForText(dockOf(page), 'Watch Bot 2');
});

test('a built-in game asks the server for no words', async () => {
  const { startMatch } = await startApp();
  const [page] = (await startMatch(['Ada'], { game: 'battle-royale', bots: 1 })).pages;
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForTurn(page, 2);
  const requested = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(requested.filter((url) => url.endsWith('/move'))).not.toEqual([]);
  expect(requested.filter((url) => /\/v1\/.*\/(story|prompt)/.test(url))).toEqual([]);
});

test('the workbench shows each seat the same words', async () => {
  const { url, stop } = await startWorkbench({ ...WEREWOLF, port: 0, page: await buildOnce('web/workbench') });
  onTestFinished(stop);
  const page = await newPage();
  await page.goto(url);
  const wolf = page.getByRole('region', { name: /^Seat/ }).filter({ hasText: 'Choose your prey.' });
  await wolf
    .getByRole('button', { name: /^Hunt Seat/ })
    .first()
    .click();
  await press(page, 'Play the turn');
  await waitForText(page.getByRole('region', { name: 'Spectator' }), /^The wolves ate Seat \d/);
  expect(await page.getByText(/^Seat \d hunted Seat \d\.$/).count()).toBe(1);
});
