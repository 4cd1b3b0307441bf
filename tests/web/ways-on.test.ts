import { expect } from 'vitest';
import { linkCodeOf, secondDevice } from '../support/accounts.ts';
import { unsubscribePath } from '../support/notifications.ts';
import {
  atTable,
  audit,
  breakRequests,
  createArcade,
  failWith,
  linkMailedTo,
  press,
  see,
  test,
  useBrowser,
} from './browser.ts';

useBrowser();

async function confirmed(world, player, address) {
  await player.post('/v1/me/channels', { type: 'email', address });
  const link = await linkMailedTo(world, address);
  await world.anyone.post('/v1/sessions', { emailCode: link.split('=')[1] });
  world.mail.length = 0;
  return link;
}

test('a device that was signed out is told so, and signs in to the same match', async () => {
  const { world, page, players } = await atTable({ visibility: 'private' });
  const other = await secondDevice(world, players[0]);
  await other.delete('/v1/me/sessions');
  await world.pass(6000);
  await page.goto(page.url().split('?')[0]);
  await page.reload();
  await see(page, 'You are signed out');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Code').fill(await linkCodeOf(other));
  await press(page, 'Sign in');
  await see(page, 'Attack, defend');
});

test('a kicked player is told so, and the old link still seats a newcomer', async () => {
  const { visit, id, path, players } = await atTable({ visibility: 'private', seats: 3 });
  const { joinUrl } = await players[0].view(id);
  const kicked = await visit(joinUrl, { as: players[1] });
  await see(kicked, 'Waiting for 1 more');
  await players[0].post(`${path}/kick`, { playerId: players[1].id });
  await see(kicked, 'The host removed you from this match');

  const newcomer = await visit(joinUrl);
  await press(newcomer, 'Give a name to join');
  await newcomer.getByLabel('Your name').fill('Joan');
  await press(newcomer, 'Continue');
  await press(newcomer, 'Take a seat');
  await see(newcomer, 'Waiting for 1 more');
});

test('a mailed link outlasts a network cut, confirms only once, and when it is dead leads to a new one', async () => {
  const { world, visit } = await createArcade({ limits: true });
  const link = await confirmed(world, await world.player('Ada'), 'ada@example.com');
  const page = await visit('/');
  const mend = await breakRequests(page, /\/v1\/sessions/, failWith(403, 'unexpected-reply'));
  await page.goto(link);
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await mend();
  await page.reload();
  await see(page, /^You are signed in as Ada/);
  expect(page.url()).not.toContain('emailCode');

  const late = await visit(link.slice(0, -3));
  await see(late, 'This link no longer works');
  await late.getByRole('link', { name: 'Get a new link' }).click();
  await late.getByLabel('Email address').waitFor();
});

test('an invitation makes nothing when it is opened, and a guest joins as themselves', async () => {
  const { world, visit, path, players } = await atTable({ names: ['Ada'], seats: 2, turnSeconds: 86_400 });
  await players[0].post(`${path}/invitations`, { address: 'joan@example.com' });
  const link = await linkMailedTo(world, 'joan@example.com');
  const scanner = await visit(link);
  await see(scanner, 'You are invited');
  await audit(scanner, 'invited');
  expect((await world.dump()).filter(({ sk }) => sk === 'profile')).toHaveLength(1);

  const guest = await world.player('Guest');
  const page = await visit(link, { as: guest });
  await press(page, 'Add the address');
  await press(page, 'Take a seat');
  await see(page.getByRole('list', { name: 'Who is ready' }), 'Guest');
  expect((await guest.get('/v1/me/channels')).body.items).toMatchObject([
    { address: 'joan@example.com', status: 'active' },
  ]);
});

test('a turn mail only plays until a fresh sign-in, and its time zone is set by a move, not by opening it', async () => {
  const { world, visit } = await createArcade({ limits: true, playOnlyLinks: true });
  const ada = await world.player('Ada');
  await confirmed(world, ada, 'ada@example.com');
  await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 });
  const page = await visit(await linkMailedTo(world, 'ada@example.com'));
  const zone = async () => (await ada.get('/v1/me')).body.timeZone;
  await see(page, 'Attack, defend');
  expect(await zone()).toBeNull();
  await press(page, 'Defend');
  await expect.poll(zone, { timeout: 60_000 }).toBe('Asia/Tokyo');

  await page.goto('/#/account');
  await page.getByRole('link', { name: 'Sign in to change your account' }).click();
  world.mail.length = 0;
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Send a link');
  await page.goto(await linkMailedTo(world, 'ada@example.com'));
  await see(page, 'Everyone moves at once');
  await page.goto('/#/account');
  await press(page, 'Get a code');
  await see(page, 'Good until');
});

test('a lost device is locked out, and an address that has unsubscribed can be turned on', async () => {
  const { world, visit } = await createArcade({ limits: true });
  const ada = await world.player('Ada');
  await confirmed(world, await secondDevice(world, ada), 'finder@example.com');
  await confirmed(world, ada, 'ada@example.com');
  await world.anyone.post('/v1/email-codes', { address: 'ada@example.com' });
  await linkMailedTo(world, 'ada@example.com');
  const stop = unsubscribePath(world.mail.at(-1));
  const page = await visit(stop.slice(0, -4), { as: ada });
  await see(page, 'This link is cut off');
  await page.goto(stop);
  await press(page, 'Unsubscribe');
  await see(page, 'You are unsubscribed');

  await page.goto('/#/account');
  await press(page, 'Turn mail on');
  await see(page, 'Open the link in our mail');
  await press(page, 'I have lost a device');
  await press(page, 'Lock it out');
  await see(page, 'Removed: finder@example.com');
});
