import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { giveName, panel, takeSeat } from '../support/campaign.ts';
import { startFriends } from '../support/invitations.ts';
import { button, dockOf, press, waitForNoText, waitForText } from '../support/page.ts';

const invitedOn = (page) => page.getByRole('list', { name: 'Invited' });

async function invite(page, invitee) {
  await page.getByLabel('By handle or mail').fill(invitee);
  await press(page, 'Invite');
}

test('players invite by handle, by mail and from recent opponents, and the sender or the host withdraws', async () => {
  const { world, ada, open, host } = await startFriends();
  const [joan, sam] = [await world.player('Joan'), await world.player('Sam')];
  const earlier = await host();
  ok(await joan.post(`${earlier.path}/join`, { inviteCode: earlier.inviteCode }));
  const { path, address, inviteCode } = await host({ seats: 5 });
  ok(await sam.post(`${path}/join`, { inviteCode }));
  const [page, guest] = [await open(ada, address), await open(sam, address)];

  await invite(guest, 'grace_h');
  await waitForText(invitedOn(page), 'Invited by Sam. A seat is held.');
  await page.getByText('Recent opponents').click();
  await button(page, 'Invite Joan').waitFor();
  await auditScreen(page, 'lobby-inviting');
  await press(page, 'Invite Joan');
  await waitForText(page, 'They are all here, or invited');
  await invite(page, 'Kim@example.com');
  await waitForText(invitedOn(page), 'kim@example.com');
  await waitForText(page, 'No other seat is free');
  await auditScreen(page, 'lobby-held');

  await waitForText(invitedOn(guest), 'Someone, by mail');
  expect(await invitedOn(guest).getByRole('button').count()).toBe(1);
  await press(page, 'Withdraw the invitation to Grace');
  await waitForNoText(invitedOn(guest), 'Grace');
  await waitForText(guest, '2 seats are held for invited players');
});

test('a stranger is not offered a held seat of a lobby, even with its link, and may sign in if they are the one invited', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  const { address, joinUrl, path } = await host({ visibility: 'public' }, { playerId: grace.id });
  const page = await open(await world.player('Joan'), address);
  await waitForText(page, 'A seat is held for an invited player');
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);

  const linked = await open(undefined, joinUrl);
  await linked.getByRole('main').getByRole('link', { name: 'sign in' }).waitFor();
  expect(await linked.getByRole('main').getByRole('button').count()).toBe(0);

  ok(await grace.post(`${path}/decline`));
  await press(page, 'Take a seat');
  await waitForText(dockOf(page), 'Attack, defend');
  expect(ok(await ada.get(path)).players[1].name).toBe('Joan');
});

test('a stranger is not offered a held seat of a match that has started', async () => {
  const { grace, open, host } = await startFriends();
  const { address, path } = await host({ visibility: 'public', startNow: true }, { playerId: grace.id });
  const page = await open(undefined, address);
  await waitForText(dockOf(page), 'A seat is held for an invited player');
  expect(await button(page, 'Take a seat').count()).toBe(0);
  expect(await page.getByRole('list', { name: 'Who is ready' }).textContent()).toMatch(/held$/);
  await auditScreen(page, 'held-in-play');
  ok(await grace.post(`${path}/decline`));
  await button(page, 'Take a seat').waitFor();
});

test.for([false, true])(
  'no account is made for a seat that has just been held for another, with startNow %s',
  async (startNow) => {
    const { world, ada, grace, open, host } = await startFriends();
    const { joinUrl, path } = await host({ startNow });
    const page = await open(undefined, joinUrl);
    await (startNow ? takeSeat(page) : press(page, 'Take a seat'));
    ok(await ada.post(`${path}/invitations`, { playerId: grace.id }));
    await giveName(page, 'Joan');
    await waitForText(page, 'held for an invited player, so no account was made');
    expect((await world.dump()).filter(({ sk }) => sk === 'profile')).toHaveLength(2);
  },
);

test('an invitation to a substitute is not said to hold a seat, and goes when it is declined', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  const { path, address, inviteCode } = await host();
  const joan = await world.player('Joan');
  ok(await joan.post(`${path}/join`, { inviteCode }));
  ok(await joan.put(`${path}/vacancy`));
  const page = await open(ada, address);
  await invite(page, 'grace_h');
  await waitForText(invitedOn(page), 'Invited. No seat is held.');
  expect(await panel(page, 'Find a substitute').textContent()).not.toContain('Join code');
  await auditScreen(page, 'substitute-invited');
  ok(await grace.post(`${path}/decline`));
  await world.pass();
  await waitForText(page, 'Grace declined');
  await waitForNoText(page, 'No seat is held');
});

test('an anonymous lobby shows neither who invited nor whom', async () => {
  const { world, grace, open, host } = await startFriends();
  const { path, address, inviteCode } = await host({ seats: 3, anonymous: true }, { playerId: grace.id });
  const joan = await world.player('Joan');
  ok(await joan.post(`${path}/join`, { inviteCode }));
  const page = await open(joan, address);
  await waitForText(invitedOn(page), 'Someone');
  expect(await page.getByRole('main').textContent()).not.toMatch(/Ada|Grace|Withdraw/);
  const invitee = await open(grace);
  await waitForText(invitee, 'You are invited to Battle Royale');
  expect(await panel(invitee, 'Your turn').textContent()).not.toContain('Ada');
});
