import { expect } from 'vitest';
import { atTable, audit, createArcade, gone, noticesOf, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const game = 'battle-royale';

async function search(page, rivals) {
  await press(page.getByRole('region', { name: 'Battle Royale' }), 'Quick match');
  await page.getByLabel('If nobody comes').selectOption(rivals);
  await press(page, 'Find a match');
  await see(page, 'Waiting for 1 more player');
}

test('a search shows on every screen, can be stopped, says when it starts, and offers another when it lapses', async () => {
  const { world, visit } = await createArcade({ limits: true });
  const ada = await world.player();
  const page = await visit('/', { as: ada, viewport: PHONE });
  await search(page, 'rated');
  await page.goBack();
  await audit(page, 'searching');
  await press(page, 'Stop');
  await gone(page, 'Waiting for Battle Royale:');
  expect((await ada.get('/v1/me/matches')).body.items.filter(({ you }) => you)).toEqual([]);

  await search(page, 'rated');
  await world.pass(11 * 60_000);
  await press(page, 'Search again');
  await press(page, 'Find a match');
  await see(page, 'Bots take the free seats');
  await page.goto('/#/leaderboards');
  await page.reload();
  await see(page, 'Waiting for Battle Royale: 1 of 2 seats taken');
  await world.pass(16_000);
  await see(page, 'Your Battle Royale match has started');
  await press(page, 'Play');
  await see(page, 'Attack, defend');
});

test('"Your turn" has the most urgent first, with what stands out, and a seal leads to the next match', async () => {
  const { world, id, path, page, players } = await atTable({ turnSeconds: 1200, rated: true });
  const later = (await players[0].post('/v1/matches', { game: 'turn-royale', seats: 2, bots: 1, turnSeconds: 86_400 }))
    .body;
  await players[0].move(id, 1, { type: 'defend' }, { ready: false });
  await players[1].put(`${path}/votes/pause`);
  await world.pass();
  await see(page.locator('.stage'), 'Rated');
  await page.goto('/');
  const rows = page.getByRole('region', { name: 'Your turn' }).getByRole('link');
  await rows.nth(1).waitFor();
  expect(await rows.first().textContent()).toMatch(/with Grace.*Urgent.*Rated.*Draft saved.*Vote to pause/);
  await audit(page, 'your-turn');
  await rows.first().click();
  await press(page, 'Seal move');
  await page.getByRole('link', { name: 'Next match' }).click();
  await page.waitForURL(new RegExp(later.id));
});

test('a whisper, a resignation and a lapsed offer are told in view', async () => {
  const { id, path, page, players } = await atTable({ names: ['Ada', 'Grace', 'Joan'] });
  await players[1].post(`${path}/chat`, { text: 'Truce?', to: 0 });
  await players[2].post(`${path}/resign`);
  await players[1].put(`${path}/votes/draw`);
  for (const text of ['Grace has whispered to you', 'Joan has resigned', 'voted to draw'])
    await see(noticesOf(page), text);
  await press(page, 'Read');
  await gone(page, 'new message');
  await audit(page, 'notices');

  await page.goto('/');
  for (const player of players.slice(0, 2)) await player.move(id, 1, { type: 'defend' });
  await page.goto(`/#/matches/${id}`);
  await see(page, 'The vote to draw lapsed when turn 1 ended');
  expect(await page.getByText('new message').count()).toBe(0);
});

test('a stranger finds a public match in play, and watches it', async () => {
  const { world, visit } = await createArcade();
  await world.match({ game });
  const page = await visit('/');
  await page.getByRole('region', { name: 'In play, to watch' }).getByRole('link').click();
  await see(page, 'You are watching');
});
