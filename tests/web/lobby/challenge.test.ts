import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { giveName, panel } from '../support/campaign.ts';
import { openedId, startFriends } from '../support/invitations.ts';
import { addConfirmedAddress, linkMailedTo } from '../support/mail.ts';
import { button, dockOf, noticesOf, openNotices, press, waitForText, waitForTurn } from '../support/page.ts';
import { eventually } from '../support/poll.ts';

test('a player finds a friend by handle, challenges them and moves first, and the friend accepts', async () => {
  const { world, ada, grace, open } = await startFriends();
  ok(await ada.patch('/v1/me', { handle: 'ada' }));
  const page = await open(ada);
  await page.getByRole('link', { name: 'Challenge a friend' }).click();
  for (const [handle, answer] of [
    ['nobody', 'Nobody has that handle'],
    ['ada', 'That is your own handle'],
    ['a/b c', 'Give only the letters A to Z'],
    [' @Grace_H', 'Challenge Grace'],
  ]) {
    await page.getByLabel('Their handle').fill(handle);
    await press(page, 'Find');
    await waitForText(page, answer);
  }
  await page.getByLabel('Move first').check();
  await page.getByLabel('Rankings').selectOption('yes');
  await auditScreen(page, 'challenge');
  await press(page, 'Send the challenge');
  await press(page, 'Defend');
  await press(page, 'Seal move');
  await button(page, 'Sealed').waitFor();
  await waitForText(page.getByRole('list', { name: 'Invited' }), 'Grace');
  await auditScreen(page, 'challenge-sent');
  const expected = { visibility: 'private', seats: 2, heldSeats: 1, rated: true, turnSeconds: 86_400 };
  expect(await ada.view(await openedId(page))).toMatchObject(expected);

  await world.pass();
  const friend = await open(grace);
  await press(friend, 'Accept Battle Royale from Ada');
  await press(friend, 'Attack Ada');
  await press(friend, 'Seal move');
  await waitForTurn(page, 2);
});

test('a recent opponent is challenged to another game', async () => {
  const { ada, grace, open, host } = await startFriends();
  const { path, inviteCode } = await host();
  ok(await grace.post(`${path}/join`, { inviteCode }));
  const page = await open(ada, '/#/challenge');
  await waitForText(page, '@grace_h');
  await auditScreen(page, 'challenge-whom');
  await press(page, 'Challenge Grace');
  await page.getByRole('combobox', { name: /^Game/ }).selectOption('Turn Royale');
  await page.getByText('More settings').click();
  await page.getByLabel('Bots among them').fill('1');
  await press(page, 'Send the challenge');
  await waitForText(page, 'Leave a seat for your friend');
  await auditScreen(page, 'challenge-settings');
  await page.getByLabel('Seats, with yours').fill('3');
  await press(page, 'Send the challenge');
  await waitForText(page, 'A seat is held for an invited player');
  const { items } = ok(await grace.get('/v1/me/invitations'));
  expect(items).toMatchObject([{ match: { game: 'turn-royale', status: 'waiting', seats: 3, bots: 1 } }]);
});

test('a visitor with no account gives a name as they send a challenge', async () => {
  const { grace, open } = await startFriends();
  const page = await open(undefined, `/#/challenge/${grace.id}`);
  await press(page, 'Send the challenge');
  await giveName(page, 'Joan');
  await waitForText(page, 'A seat is held');
  expect(ok(await grace.get('/v1/me/invitations')).items).toMatchObject([{ from: { name: 'Joan' } }]);
});

test('a challenge that cannot be sent says why, and leaves no lobby open', async () => {
  const { ada, grace, open } = await startFriends();
  ok(await ada.put(`/v1/me/blocks/${grace.id}`));
  const page = await open(ada, `/#/challenge/${grace.id}`);
  await press(page, 'Send the challenge');
  await waitForText(page, 'You have blocked them');
  expect(ok(await ada.get('/v1/me/matches?status=open')).items).toEqual([]);
  await page.goto(`/#/challenge/${ada.id}`);
  await waitForText(page, 'That is you');
  await page.goto(`/#/challenge/${grace.id.slice(0, -3)}`);
  await waitForText(page, 'No such player');
});

test('a challenger who moved first and was declined invites another, and then calls it off', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  const joan = await world.player('Joan');
  ok(await joan.patch('/v1/me', { handle: 'joan' }));
  const { id, path, address } = await host({ startNow: true }, { playerId: grace.id });
  const page = await open(ada, address);
  await waitForText(page.getByRole('list', { name: 'Invited' }), 'Grace');
  await openNotices(page);
  await press(page, 'Close this notice');

  const friend = await open(grace, address);
  await waitForText(dockOf(friend), 'You are invited');
  await auditScreen(friend, 'invited-in-play');
  await press(friend, 'Decline');
  await press(friend, 'Decline it');
  await waitForText(friend, 'No match is waiting for your move');
  await world.pass();
  await waitForText(noticesOf(page), 'Grace declined the invitation');
  await openNotices(page);
  await auditScreen(page, 'challenge-declined');

  await press(noticesOf(page), 'Invite');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('By handle or mail').fill('@joan');
  await auditScreen(page, 'invite-dialog');
  await press(dialog, 'Invite');
  await waitForText(dialog, 'No other seat is free');
  await press(dialog, 'Withdraw the invitation to Joan');
  await dialog.getByLabel('By handle or mail').waitFor();
  expect(ok(await ada.get(`${path}/invitations`)).items).toEqual([]);
  await press(dialog, 'Close');

  await press(panel(page, 'Waiting for 1 more player'), 'Call off');
  await press(page, 'Call it off');
  await eventually(async () => (await ada.view(id)).status).toBe('cancelled');
});

test('a match is not called off, and so lost, if the friend accepts while the question is open', async () => {
  const { ada, grace, open, host } = await startFriends();
  const { id, path, address } = await host({ startNow: true }, { playerId: grace.id });
  const page = await open(ada, address);
  await press(panel(page, 'Waiting for 1 more player'), 'Call off');
  ok(await grace.post(`${path}/join`));
  await press(page, 'Call it off');
  await waitForText(page, 'Someone has just joined');
  expect((await ada.view(id)).status).toBe('active');
});

test('a link that only plays answers invitations, and is offered no way to send one', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  await addConfirmedAddress(world, grace, 'grace@example.com');
  const { address } = await host({ seats: 3 }, { playerId: grace.id });
  const link = await linkMailedTo(world, 'grace@example.com');
  await host({ title: 'Another' }, { playerId: grace.id });
  const page = await open(undefined, '/');
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await page.goto(link);
  await press(page, 'Take a seat');
  await page.getByLabel('Invitation link').waitFor();
  expect(page.url()).toContain(address);
  expect(await page.getByLabel('By handle').count()).toBe(0);

  await page.goto('/#/');
  await press(page, 'Decline Another from Ada');
  await press(page, 'Decline it');
  await waitForText(page, 'You have declined');
  expect(await page.getByRole('link', { name: 'Challenge a friend' }).count()).toBe(0);
  await page.goto(`/#/challenge/${ada.id}`);
  await page.getByRole('link', { name: 'Sign in to challenge' }).waitFor();
  expect(refused).toEqual([]);
});
