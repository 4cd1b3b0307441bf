import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { giveName, panel, startCampaign, takeSeat } from '../support/campaign.ts';
import { linkMailedTo } from '../support/mail.ts';
import { holdRequests } from '../support/network.ts';
import { button, dockOf, noticesOf, press, waitForText } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

const SEATS = 'Seats that need a player';

test('a visitor finds a vacant seat on the home page, looks, chooses one of two, and plays it', async () => {
  const { id, visit, players, offer, playTurn } = await startCampaign({ title: 'The <b>Long</b> War' });
  await playTurn();
  await offer(1);
  await offer(2);
  const page = await visit('/', { viewport: PHONE });
  await waitForText(panel(page, SEATS), '2 seats on offer');
  await auditScreen(page, 'home-vacant');
  await panel(page, SEATS).getByText('The <b>Long</b> War').click();
  await waitForText(dockOf(page), '2 seats need a player.');
  await auditScreen(page, 'vacant-visitor');

  await press(page, 'Take a seat');
  await page.getByLabel('Which seat').selectOption('In place of Joan');
  await auditScreen(page, 'take-seat');
  await press(page, 'Take this seat');
  await giveName(page, 'Sam');
  await press(page, 'Go to the board');
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await eventually(async () => (await players[0].view(id)).players.slice(1)).toMatchObject([
    { name: 'Grace', vacant: true },
    { name: 'Sam', vacant: false, ready: true },
  ]);
});

test('the home page offers no seat to those who have or had one in that match, or are its master', async () => {
  const { world, visit, players, master, offer, substitute } = await startCampaign({ gameMaster: true });
  await offer(0);
  await offer(1);
  await substitute('Sam', 0);
  for (const [as, count] of [
    [await world.player('Cy'), 1],
    [players[0], 0],
    [players[2], 0],
    [master, 0],
  ]) {
    const page = await visit('/#/leaderboards', { as });
    const listed = page.waitForResponse(/status=vacant/);
    await page.goto('/#/');
    await (await listed).finished();
    // Another list is read after that one, so the page has dealt with both when it shows.
    const again = page.waitForResponse(/status=active/);
    await press(page, 'In play, to watch: look again');
    await again;
    await waitForText(panel(page, 'In play, to watch'), 'on offer');
    expect(await panel(page, SEATS).count(), as.name).toBe(count);
  }
});

test('an invitation to a private match leads to its vacant seat, and opening it takes none', async () => {
  const { world, id, players, open, offer } = await startCampaign({ visibility: 'private' });
  const page = await open(await world.player('Sam'));
  await waitForText(page, 'This match is full');
  await offer(1);
  await waitForText(dockOf(page), "Grace's seat needs a player.");
  await page.reload();
  await press(page, 'Take a seat');
  await press(page, 'Close');
  expect((await players[0].view(id)).players[1].name).toBe('Grace');
  await takeSeat(page);
  await waitForText(page, "You have Grace's seat");
});

test('a mailed invitation lets a newcomer look first, and still gives their account its address', async () => {
  const { world, visit } = await startApp();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const settings = { game: 'battle-royale', seats: 2, visibility: 'private', turnSeconds: 86_400 };
  const { id, inviteCode } = ok(await ada.post('/v1/matches', settings));
  ok(await bo.post(`/v1/matches/${id}/join`, { inviteCode }));
  ok(await bo.put(`/v1/matches/${id}/vacancy`));
  ok(await ada.post(`/v1/matches/${id}/invitations`, { address: 'joan@example.com' }));
  const link = await linkMailedTo(world, 'joan@example.com');

  const page = await visit(link, { viewport: PHONE });
  await waitForText(page, 'a seat needs a player');
  await auditScreen(page, 'invitation-vacant');
  await press(page, 'Look at the match first');
  await takeSeat(page);
  await giveName(page, 'Joan');
  await waitForText(page, "You have Bo's seat");
  const [, emailCode] = /emailCode=([^&]+)/.exec(link);
  expect(ok(await world.anyone.post('/v1/email-codes/preview', { emailCode })).player).toMatchObject({ name: 'Joan' });
});

test.for([
  ['with an account', /^Too late: someone else took that seat, or its player kept it.$/],
  ['with none', 'No account was made.'],
])('a visitor %s who loses the race is told so, and is given no other seat', async ([kind, text]) => {
  const { world, id, players, open, offer, substitute } = await startCampaign();
  await offer(1);
  await offer(2);
  const page = await open(kind === 'with none' ? undefined : await world.player('Cy'));
  await press(page, 'Take a seat');
  await substitute('Sam', 1);
  await press(page, 'Take this seat');
  if (kind === 'with none') await giveName(page, 'Cy');
  await waitForText(page, text);
  expect((await players[0].view(id)).players.map(({ name }) => name)).toEqual(['Ada', 'Sam', 'Joan']);

  await substitute('Tom', 2);
  await waitForText(noticesOf(page), 'No seat is on offer any more.');
  await waitForText(dockOf(page), 'You are watching.');
});

test('a tap in a lobby that has started meanwhile does not take a vacant seat', async () => {
  const { world, path, id, players, open, substitute } = await startCampaign({ names: ['Ada'], seats: 2 });
  const page = await open(await world.player('Cy'));
  await button(page, 'Take a seat').waitFor();
  const release = await holdRequests(page, /\/v1\/matches\//);
  await press(page, 'Take a seat');
  const bo = await substitute('Bo');
  ok(await bo.put(`${path}/vacancy`));
  release();
  await waitForText(noticesOf(page), 'The match has just started.');
  expect((await players[0].view(id)).players[1].name).toBe('Bo');
});
