import { expect } from 'vitest';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel } from '../support/campaign.ts';
import { openedId, startFriends } from '../support/invitations.ts';
import { press, waitForText } from '../support/page.ts';

const games = 'tests/web/support/rated-games.ts';
const choicesOf = (page, label) => page.getByLabel(label).locator('option').allTextContents();

test("a rated match has one of the game's rated sets of options, and no house rules", async () => {
  const { ada, open } = await startFriends({ games });
  const page = await open(ada, '/#/games/either');
  await page.getByText('House rules').click();
  await page.getByLabel('Hand size').first().fill('7');
  await page.getByLabel('Rankings').selectOption('yes');
  expect(await choicesOf(page, 'Rated rules')).toEqual(['The usual rules', 'Hand size: 3']);
  expect(await page.getByText('House rules').count()).toBe(0);
  await page.getByLabel('Rated rules').selectOption('Hand size: 3');
  await auditScreen(page, 'rated-options');
  await press(page, 'Create the match');
  expect(await ada.view(await openedId(page))).toMatchObject({ rated: true, options: { handSize: 3 } });
  await waitForText(page, 'rated · Hand size: 3');
});

test('a rated quick match has the rated options, though they are not the defaults', async () => {
  const { ada, open } = await startFriends({ games });
  const page = await open(ada);
  await press(panel(page, 'Long'), 'Quick match');
  await page.getByLabel('If nobody comes').selectOption('rated');
  await page.getByLabel('Rated rules').waitFor();
  expect(await choicesOf(page, 'Rated rules')).toEqual(['Hand size: 9']);
  await press(page, 'Find a match');
  expect(await ada.view(await openedId(page))).toMatchObject({ rated: true, options: { handSize: 9 } });
});

test('a game with no rated options offers no rated match', async () => {
  const { ada, open } = await startFriends({ games });
  const page = await open(ada);
  await press(panel(page, 'Casual'), 'Quick match');
  await page.getByLabel('If nobody comes').waitFor();
  expect((await choicesOf(page, 'If nobody comes')).join()).not.toContain('rated');
  await page.goto('/#/games/casual');
  await page.getByLabel('Bots among them').waitFor();
  expect(await page.getByLabel('Rankings').count()).toBe(0);
});
