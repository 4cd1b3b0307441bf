import { expect } from 'vitest';
import { DAY } from '../../../functions/platform/clock.ts';
import { ok } from '../../support/world.ts';
import { openHome } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { DEFEND, giveName, panel, startCampaign, takeSeat } from '../support/campaign.ts';
import { button, dockOf, messageBox, noticesOf, press, waitForNoText, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test('a player is told the cost, offers their seat, gets the link, and keeps the seat by a tap or a move', async () => {
  const { id, players, open, offer, joinUrl } = await startCampaign({ rated: true, visibility: 'private' });
  const [page, rival] = [await open(players[0]), await open(players[1])];
  const isVacant = async () => (await players[0].view(id)).players[0].vacant;
  await press(page, 'Hand over seat');
  await waitForText(page.getByRole('dialog'), 'rated as if you came last');
  await auditScreen(page, 'hand-over');
  expect(await isVacant()).toBe(false);
  await press(page, 'Offer my seat');
  expect(await page.getByRole('dialog').getByLabel('Invitation link').inputValue()).toBe(joinUrl);
  await auditScreen(page, 'handed-over');
  await press(page, 'Close');
  await waitForText(noticesOf(page), 'Your seat is on offer. A new move keeps it.');
  await waitForText(noticesOf(rival), "Ada's seat needs a player.");
  await waitForText(rival.getByRole('list', { name: 'Who is ready' }), 'on offer');
  expect(await button(page, 'Vote to pause').isDisabled()).toBe(true);
  await auditScreen(page, 'own-vacancy');

  await press(page, 'Keep my seat');
  await waitForNoText(noticesOf(page), 'on offer');
  expect(await isVacant()).toBe(false);
  await offer(0);
  await waitForText(noticesOf(page), 'on offer');
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForNoText(noticesOf(page), 'on offer');
});

test('in a secret turn, the notice says that a move does not keep the seat', async () => {
  const names = ['Ada', 'Grace', 'Joan', 'Kay', 'Lin'];
  const { id, players, open, offer } = await startCampaign(
    { game: 'werewolf', names },
    { games: 'examples/werewolf.ts' },
  );
  const views = await Promise.all(players.map((player) => player.view(id)));
  const seat = views.findIndex((view, own) => view.secretTurn && view.players[own].toMove);
  await offer(seat);
  const page = await open(players[seat]);
  for (const place of [noticesOf(page), dockOf(page)]) await waitForText(place, 'A secret move does not keep it.');
});

test('the others see who took over, and past turns keep the name of whoever played them', async () => {
  const { world, players, open, offer, substitute, playTurn } = await startCampaign();
  await offer(1);
  await playTurn(DEFEND, [players[0], players[2]]);
  await world.pass(DAY);
  const page = await open(players[0]);
  await substitute('Sam');
  await waitForText(noticesOf(page), 'Sam took over from Grace.');
  await waitForText(page.getByRole('list', { name: 'Who is ready' }), 'for Grace');
  await waitForText(panel(page, 'Seats that changed hands'), /Grace in turn 1\s*Sam from turn 2/);
  await waitForText(panel(page, 'What happened'), 'Grace did not move: the seat was on offer.');
  expect(await panel(page, 'What happened').textContent()).not.toContain('Sam');
  await auditScreen(page, 'substituted');
});

test('a whisper for a player neither goes to their substitute, nor is shown as if it had', async () => {
  const { path, players, open, offer, substitute } = await startCampaign();
  const page = await open(players[0]);
  await page.getByLabel('Send to').selectOption('Only Grace');
  await messageBox(page).fill('Shall we?');
  await press(page, 'Send');
  await eventually(() => messageBox(page).inputValue()).toBe('');
  await messageBox(page).fill('Our secret pact');
  await offer(1);
  const sam = await substitute('Sam');
  await waitForText(noticesOf(page), 'Sam took over');
  await press(page, 'Send');
  await waitForText(page, 'You cannot write there now.');
  await page.getByLabel('Send to').selectOption('Only Sam');
  await messageBox(page).fill('Welcome');
  await press(page, 'Send');
  await waitForText(page.locator('.chat-message', { hasText: 'Welcome' }), 'only to Sam');
  await waitForText(page.locator('.chat-message', { hasText: 'Shall we?' }), 'only to Grace');
  expect(ok(await sam.get(`${path}/chat`)).items.map(({ text }) => text)).toEqual(['Welcome']);
});

test('a match that starts now says for whom it waits and until when, and has no clock or votes', async () => {
  const { page, openedMatch } = await openHome();
  await page.goto('/#/games/battle-royale');
  await page.getByLabel('Seats').fill('3');
  await page.getByText('For organisers').click();
  await page.getByLabel('Start now').check();
  await press(page, 'Create the match');
  const { joinUrl } = await openedMatch();
  await waitForText(noticesOf(page), /Waiting for 2 more players, until .*\d/);
  await waitForText(page.getByRole('list', { name: 'Who is ready' }), 'Empty seat');
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await waitForText(dockOf(page), 'You can still change it. Waiting for 2 more players.');
  expect(await page.getByRole('timer').count()).toBe(0);
  expect(await button(page, 'Vote to pause').count()).toBe(0);
  await auditScreen(page, 'start-now');
  await press(noticesOf(page), 'Invite');
  expect(await page.getByRole('dialog').getByLabel('Invitation link').inputValue()).toBe(joinUrl);
});

test('the first player of an empty seat goes straight to the board, and starts the clock', async () => {
  const { open } = await startCampaign({ names: ['Ada'], seats: 2, startNow: true });
  const page = await open();
  await takeSeat(page);
  await giveName(page, 'Bo');
  await button(page, 'Seal move').waitFor();
  await page.getByRole('timer').waitFor();
  await button(page, 'Vote to pause').waitFor();
});

test('a match that started now and did not fill says so', async () => {
  const { world, players, open } = await startCampaign({ names: ['Ada'], seats: 2, startNow: true });
  await world.pass(15 * DAY);
  const page = await open(players[0]);
  await waitForText(page, 'not all of them were taken');
  await page.goto('/#/');
  await waitForText(panel(page, 'Your matches'), 'Cancelled');
  expect(await panel(page, 'Your matches').textContent()).not.toContain('Former player');
});
