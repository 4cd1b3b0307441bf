import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { panel, startCampaign } from '../support/campaign.ts';
import { addConfirmedAddress, linkMailedTo } from '../support/mail.ts';
import { button, dockOf, messageBox, noticesOf, press, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const EMPIRE = { games: 'examples/empire/game.ts' };

async function rule(page, control, action, note) {
  await press(panel(page, 'Your controls'), control);
  if (note) await page.getByLabel('Note').fill(note);
  await press(page.getByRole('dialog'), action);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('a master sets up a match with a title, runs its lobby with no seat, and finds it on the home page', async () => {
  const { world, visit } = await startApp();
  const mira = await world.player('Mira');
  const page = await visit('/#/games/battle-royale', { as: mira, viewport: PHONE });
  await page.getByLabel('Title').fill('Spring <i>League</i>');
  await page.getByLabel('After three missed turns').selectOption('The seat is offered');
  await page.getByText('For organisers').click();
  await page.getByLabel('I am the game master').check();
  await page.getByLabel('Pause', { exact: true }).uncheck();
  await auditScreen(page, 'new-campaign');
  await press(page, 'Create the match');
  await page.getByRole('heading', { name: 'Spring <i>League</i>' }).waitFor();
  await waitForText(page, 'You are the game master.');
  const [, id] = /matches\/([^/?]+)/.exec(page.url());
  const { inviteCode, ...match } = await mira.view(id);
  expect(match).toMatchObject({ you: null, onMissedLimit: 'substitute', allowedVotes: ['extend', 'draw'] });
  expect(await button(page, 'Take a seat').count()).toBe(0);
  expect(await button(page, 'Start early').isDisabled()).toBe(true);

  for (const name of ['Ada', 'Grace', 'Troll'])
    ok(await (await world.player(name)).post(`/v1/matches/${id}/join`, { inviteCode }));
  await press(page, 'Remove Troll');
  await press(page, 'Remove them');
  await messageBox(page).fill('Welcome, all');
  await press(page, 'Send');
  await waitForText(page.getByRole('log', { name: 'Messages' }), 'Game master');
  await auditScreen(page, 'master-lobby');
  await press(page, 'Start with 2');
  await waitForText(dockOf(page), 'You are the game master.');
  await eventually(() => page.title()).toBe('Spring <i>League</i> · Turnseal');
  await page.reload();
  await waitForText(dockOf(page), 'You are the game master.');

  await page.goto('/#/');
  await waitForText(panel(page, 'Your matches'), 'Spring <i>League</i> · Battle Royale with Ada and Grace');
  await waitForText(panel(page, 'Your matches'), 'You are the game master');
  await auditScreen(page, 'home-master');
});

test('a master can cancel an empty lobby', async () => {
  const { id, master, open } = await startCampaign({ gameMaster: true, names: [], seats: 2 });
  const page = await open(master);
  await press(page, 'Cancel the match');
  await press(page.getByRole('dialog'), 'Cancel the match');
  await eventually(async () => (await master.view(id)).status).toBe('cancelled');
});

test('each ruling takes effect, and a player is told of it and finds it in the log with its note', async () => {
  const { world, id, players, master, open } = await startCampaign({ gameMaster: true, title: 'Spring League' });
  const [page, ada] = [await open(master), await open(players[0])];
  const before = await master.view(id);
  await rule(page, 'Add time', 'Extend the turn');
  await waitForText(noticesOf(ada), 'The game master added 1 hour to the turn.');
  expect(Date.parse((await master.view(id)).deadline) - Date.parse(before.deadline)).toBe(3_600_000);

  await rule(page, 'Pause', 'Pause the match', 'Back on <b>Monday</b>');
  await waitForText(noticesOf(ada), 'The game master paused the match. “Back on <b>Monday</b>”');
  await waitForText(panel(ada, 'Rulings'), 'Back on <b>Monday</b>');
  expect(await button(ada, 'Vote to resume').count()).toBe(0);
  await auditScreen(page, 'master');
  await auditScreen(ada, 'ruled');
  await rule(page, 'Resume', 'Resume the match');
  await button(ada, 'Vote to pause').waitFor();

  await press(page, 'Offer a seat');
  await page.getByLabel('Whose seat').selectOption('Grace');
  await press(page, 'Offer the seat');
  await waitForText(panel(ada, 'Rulings'), "Offered Grace's seat.");
  await panel(page, 'Find a substitute').getByLabel('By handle or mail').fill('sam@example.com');
  await press(page, 'Invite');
  expect(await linkMailedTo(world, 'sam@example.com')).toContain(id);
  expect(await button(page, 'Take a seat').count()).toBe(0);
  expect(await button(page, 'Amend').count()).toBe(0);
  expect(await panel(ada, 'Your controls').count()).toBe(0);

  await press(page, 'Abort');
  await waitForText(page.getByRole('dialog'), 'This cannot be undone.');
  expect((await master.view(id)).status).toBe('active');
  await page.getByLabel('Note').fill('We start afresh.');
  await press(page, 'Abort the match');
  await waitForText(ada, 'The game master ended it.');
  await waitForText(panel(ada, 'Rulings'), 'We start afresh.');
  await auditScreen(ada, 'aborted');
});

test('an amendment is made in a form, and its content shows to the players only after the end', async () => {
  const settings = { game: 'empire', gameMaster: true, names: ['Ada', 'Grace'], options: { turns: 2 } };
  const { players, master, open, playTurn } = await startCampaign(settings, EMPIRE);
  const [page, ada] = [await open(master), await open(players[0])];
  await press(page, 'Amend');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Seat').selectOption('Grace');
  await dialog.getByRole('spinbutton', { name: 'Ships' }).fill('17');
  await dialog.getByLabel('Note').fill('x'.repeat(1001));
  await press(dialog, 'Amend the game');
  await waitForText(dialog, 'Write up to 1,000 characters');
  await dialog.getByLabel('Note').fill('For the lost orders');
  await auditScreen(page, 'amend');
  await press(dialog, 'Amend the game');
  await waitForText(panel(page, 'Rulings'), /Grace.*17/);
  await waitForText(panel(ada, 'Rulings'), "which follows this turn's moves");

  await playTurn({ orders: [] });
  await waitForText(panel(ada, 'Rulings'), 'Amended the game.');
  expect(await panel(ada, 'Rulings').textContent()).not.toMatch(/Grace/);
  await playTurn({ orders: [] });
  await waitForText(panel(ada, 'Rulings'), /Grace.*17/);
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await press(page, 'Next turn');
  await waitForText(panel(page, 'Turn 1'), /The game master's amendment: .*Grace.*17/);
});

test.for([false, true])('the master is marked in the chat, and can whisper (anonymous: %s)', async (anonymous) => {
  const { path, id, players, master, open } = await startCampaign({ gameMaster: true, anonymous });
  const [page, ada] = [await open(master), await open(players[0])];
  const { seat } = (await players[0].view(id)).you;
  await page.getByLabel('Send to').selectOption({ index: seat + 1 });
  await messageBox(page).fill('Please move');
  await press(page, 'Send');
  ok(await players[1].post(`${path}/chat`, { text: 'Game on' }));
  const message = (scope, hasText) => scope.locator('.chat-message', { hasText });
  await waitForText(message(ada, 'Please move'), /Mira.*Game master.*only to you/);
  expect(await message(ada, 'Game on').textContent()).not.toContain('Game master');
  await message(page, 'Game on').waitFor();
});

test('only the votes that a match allows are offered', async () => {
  const { players, open } = await startCampaign({ allowedVotes: ['extend'] });
  const page = await open(players[0]);
  const offered = (on) => panel(on, 'This match').locator('.button-grid button').allTextContents();
  await eventually(() => offered(page)).toEqual(['Ask for time', 'Hand over seat', 'Resign']);

  const other = await startCampaign({ allowedVotes: ['pause'] });
  for (const player of other.players.slice(1)) ok(await player.put(`${other.path}/votes/pause`));
  const paused = await other.open(other.players[0]);
  await eventually(() => offered(paused)).toEqual(['Vote to resume', 'Hand over seat', 'Resign']);
});

test('a master whose session only plays is told how to sign in, and gets the controls back after it', async () => {
  const { world, visit, id, master } = await startCampaign({ gameMaster: true });
  await addConfirmedAddress(world, master, 'mira@example.com');
  ok(await master.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1, turnSeconds: 86_400 }));
  await world.pass(600_000);
  const page = await visit(await linkMailedTo(world, 'mira@example.com'), { viewport: PHONE });
  await waitForTurn(page, 1);
  await page.goto(`/#/matches/${id}`);
  await waitForText(panel(page, 'Your controls'), 'only lets you watch and chat');
  expect(await button(page, 'Abort').count()).toBe(0);
  await page.getByRole('link', { name: 'Sign in to make rulings' }).click();
  await page.getByLabel('Code').fill(ok(await master.post('/v1/me/link-codes')).code);
  await press(panel(page, 'From another device'), 'Sign in');
  await rule(page, 'Pause', 'Pause the match');
});
