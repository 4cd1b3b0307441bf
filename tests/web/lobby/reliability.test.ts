import { expect } from 'vitest';
import { test } from '../support/browser.ts';
import { panel } from '../support/campaign.ts';
import { openedId, startFriends } from '../support/invitations.ts';
import { press, waitForText } from '../support/page.ts';

test('a lobby shows the reliability that it asks for, and tells a newcomer why they fall short', async () => {
  const { ada, grace, open } = await startFriends();
  const page = await open(ada, '/#/games/battle-royale');
  await waitForText(page, 'under 3 counted matches, counts as 80% at most');
  await page.getByLabel('Reliability of others').selectOption('90');
  await page.getByLabel('Who may join or watch').selectOption('public');
  await press(page, 'Create the match');
  await waitForText(page, 'reliability 90% or more');

  const newcomer = await open(grace);
  await panel(newcomer, 'Open tables').getByText('Reliability 90%+').click();
  await press(newcomer, 'Take a seat');
  await waitForText(newcomer, 'a reliability of 90%, and yours counts as 80%. A player with fewer than 3 matches');
});

test('a quick match may ask for reliability', async () => {
  const { ada, open } = await startFriends();
  const page = await open(ada);
  await press(panel(page, 'Battle Royale'), 'Quick match');
  await page.getByLabel('Reliability of others').selectOption('80');
  await press(page, 'Find a match');
  expect((await ada.view(await openedId(page))).minReliability).toBe(80);
});
