import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { panel, takeSeat } from '../support/campaign.ts';
import { startFriends } from '../support/invitations.ts';
import { button, dockOf, press, waitForNoText, waitForText } from '../support/page.ts';

/** Opens the home page, and waits until its socket is subscribed, which makes it read its invitations again. */
async function openLiveHome(open, player) {
  const page = await open(player, '/health');
  let reads = 0;
  const isLive = page.waitForResponse((response) => response.url().includes('/v1/me/invitations') && ++reads === 2);
  await page.goto('/');
  await isLive;
  return page;
}

test('an invitation appears on the home page with no poll, and declining it tells the host', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  const [page, hostPage] = [await openLiveHome(open, grace), await openLiveHome(open, ada)];
  const { id } = await host({ rated: true }, { playerId: grace.id });
  await world.pass();
  await waitForText(panel(page, 'Your turn'), 'Ada invites you to Battle Royale');
  await auditScreen(page, 'invitation-home');
  expect(await page.title()).toContain('(1)');

  await press(page, 'Decline Battle Royale from Ada');
  await press(page, 'Decline it');
  await waitForNoText(page, 'Ada invites you');
  expect((await ada.view(id)).heldSeats).toBe(0);
  await world.pass();
  await waitForText(hostPage, 'Grace declined the invitation');
});

test('accepting an invitation that was withdrawn says so, and takes it off the list', async () => {
  const { ada, grace, open, host } = await startFriends();
  const { path } = await host({}, { playerId: grace.id });
  const page = await openLiveHome(open, grace);
  const [{ id }] = ok(await ada.get(`${path}/invitations`)).items;
  ok(await ada.delete(`${path}/invitations/${id}`));
  await press(page, 'Accept Battle Royale from Ada');
  await waitForText(page, 'That invitation no longer stands');
  await waitForNoText(page, 'Ada invites you');
});

test('an invited player joins a private lobby from its page, with no invite code', async () => {
  const { grace, open, host } = await startFriends();
  const { address } = await host({}, { playerId: grace.id });
  const page = await open(grace, address);
  await button(page, 'Decline').waitFor();
  await auditScreen(page, 'invited-lobby');
  await press(page, 'Take a seat');
  await waitForText(dockOf(page), 'Attack, defend');
});

test('an invited player takes the held seat of a private match that has started', async () => {
  const { grace, open, host } = await startFriends();
  const { address } = await host({ startNow: true }, { playerId: grace.id });
  const page = await open(grace, address);
  await takeSeat(page);
  await waitForText(dockOf(page), 'Attack, defend');
});

test('an invitation to a game with entries asks for one', async () => {
  const { grace, open, host } = await startFriends({ games: 'examples/marches/game.ts' });
  const { id } = await host({ game: 'marches' }, { playerId: grace.id });
  const page = await open(grace);
  await page.getByRole('button', { name: /^Accept/ }).click();
  await page.getByRole('combobox', { name: /^Your entry/ }).selectOption('Bring none');
  await press(page.getByRole('dialog'), 'Join');
  await page.waitForURL(new RegExp(id));
  expect((await grace.view(id)).you.seat).toBe(1);
});

test('a substitute is told whose seat it is before they accept', async () => {
  const { world, ada, grace, open, host } = await startFriends();
  const { id, path, inviteCode } = await host();
  const joan = await world.player('Joan');
  ok(await joan.post(`${path}/join`, { inviteCode }));
  ok(await joan.put(`${path}/vacancy`));
  ok(await ada.post(`${path}/invitations`, { playerId: grace.id }));
  const page = await open(grace);
  await waitForText(page, 'As a substitute');
  await press(page, 'Accept Battle Royale from Ada');
  await waitForText(page, 'In place of Joan');
  await press(page, 'Take this seat');
  await page.waitForURL(new RegExp(id));
  expect((await grace.view(id)).you.seat).toBe(1);
});
