import { expect } from 'vitest';
import { ok, playATurn } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel } from '../support/campaign.ts';
import { game, openedId, startFriends } from '../support/invitations.ts';
import { messageBox, noticesOf, press, waitForText } from '../support/page.ts';

/** Grace waits for a rated match. Ada, whose rating is far below hers, then searches too, and gets another lobby. */
async function searchApart(seats) {
  const { world, ada, grace, open } = await startFriends({ limits: false });
  async function beat(winner, loser) {
    const { id } = ok(await winner.post('/v1/matches', { game, seats: 2, rated: true }));
    ok(await loser.post(`/v1/matches/${id}/join`));
    await playATurn(id, [winner, loser]);
    ok(await loser.post(`/v1/matches/${id}/resign`));
    await world.pass();
  }
  for (let round = 0; round < 4; round++) {
    await beat(grace, await world.player());
    await beat(await world.player(), ada);
  }
  const elder = ok(await grace.post('/v1/quick-match', { game, seats, turnSeconds: 60, rated: true }));
  await world.pass(1000);
  const page = await open(ada);
  await press(panel(page, 'Battle Royale'), 'Quick match');
  await page.getByRole('combobox', { name: /^Players/ }).selectOption(String(seats));
  await page.getByLabel('If nobody comes').selectOption('rated');
  await press(page, 'Find a match');
  await waitForText(page, 'The search widens the longer you wait');
  const own = await openedId(page);
  expect(own).not.toBe(elder.id);

  async function widen() {
    for (let step = 0; step < 10 && !(await ada.view(own)).movedTo; step++) await world.pass(10_000);
  }
  return { page, grace, elder, own, widen };
}

test('the page, its address and its chat follow a search that is moved to another lobby', async () => {
  const { page, grace, elder, widen } = await searchApart(4);
  await auditScreen(page, 'rated-search');
  await messageBox(page).fill('Anyone there');
  await page.evaluate(() => {
    window.headings = new Set();
    const note = () => window.headings.add(document.querySelector('h1')?.textContent ?? 'Battle Royale');
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await widen();
  await page.waitForURL(new RegExp(elder.id));
  await waitForText(page, 'Waiting for 2 more players');
  expect(await page.evaluate(() => [...window.headings])).toEqual(['Battle Royale']);
  expect(await noticesOf(page).textContent()).toBe('');
  await press(page, 'Send');
  await waitForText(page.getByRole('log', { name: 'Messages' }), 'Anyone there');
  expect(ok(await grace.get(`/v1/matches/${elder.id}/chat`)).items).toMatchObject([{ text: 'Anyone there' }]);
});

test('the notice of a search follows it into the match that it fills, as does its old link', async () => {
  const { page, elder, own, widen } = await searchApart(2);
  await page.goto('/#/leaderboards');
  await waitForText(noticesOf(page), 'Waiting: 1 of 2');
  await widen();
  await waitForText(noticesOf(page), 'Battle Royale with Grace Your match has started');
  expect(await noticesOf(page).getByRole('link').getAttribute('href')).toBe(`#/matches/${elder.id}`);

  await page.goto('/#/');
  await waitForText(panel(page, 'Your matches'), 'Turn 1');
  expect(await panel(page, 'Your matches').textContent()).not.toContain('Cancelled');
  await page.goto(`/#/matches/${own}`);
  await page.waitForURL(new RegExp(elder.id));
  await press(page, 'Defend');
  expect(await noticesOf(page).textContent()).not.toContain('has started');
});
