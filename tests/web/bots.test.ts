import { expect } from 'vitest';
import { atTable, createArcade, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

async function arrive() {
  const { world, visit } = await createArcade({ limits: true });
  const ada = await world.player('Ada');
  const page = await visit('/', { as: ada, viewport: PHONE });
  async function opened() {
    await page.waitForURL(/matches/);
    return ada.view(/matches\/([^/?]+)/.exec(page.url())[1]);
  }
  return { page, opened };
}

test('the level is remembered for every way to start, and friendly matches break ties', async () => {
  const { page, opened } = await arrive();
  const friendly = { botLevel: 'hard', options: { tiebreak: true } };
  await page.getByLabel('Bot level').selectOption('Hard');
  await page.reload();
  await press(page.getByRole('region', { name: 'Battle Royale' }), 'Play against bots');
  expect(await opened()).toMatchObject(friendly);

  await page.goto('/#/games/turn-royale');
  await press(page, 'Create the match');
  expect(await opened()).toMatchObject(friendly);

  await page.goto('/#/');
  await press(page.getByRole('region', { name: 'Turn Royale' }), 'Quick match');
  await page.getByRole('dialog').getByLabel('Bot level').selectOption('Easy');
  await press(page, 'Find a match');
  expect(await opened()).toMatchObject({ ...friendly, botLevel: 'easy' });
  await see(page, 'easy bots');
});

test.for([
  ['Rankings', 'Rated: no bots, usual rules'],
  ['Tiebreak', 'Off'],
])('with %s, a match has no tiebreak', async ([label, choice]) => {
  const { page, opened } = await arrive();
  await page.goto('/#/games/battle-royale');
  await page.getByText('House rules').click();
  await page.getByLabel(label).selectOption(choice);
  await press(page, 'Create the match');
  expect((await opened()).options).not.toHaveProperty('tiebreak');
});

test('the result says how a tie was broken', async () => {
  const { page, path, players } = await atTable({ options: { endurance: 3, tiebreak: true } });
  await players[1].put(`${path}/turns/1/move`, { move: { type: 'attack', target: 0 } });
  await players[0].put(`${path}/turns/1/move`, { move: { type: 'reach' } });
  const result = page.getByRole('region', { name: 'Result' });
  await see(result, 'Grace wins');
  await see(result, 'A tie even in health less fatigue, broken by who dealt the most damage.');
});
