import { expect } from 'vitest';
import { openMatch, startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { addConfirmedAddress, askForLink, linkMailedTo } from '../support/mail.ts';
import { breakRequests, failWith } from '../support/network.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

const game = 'battle-royale';

test('a confirmed address gets a link that lands on the match, signed in, and never replaces another account unasked', async () => {
  const { world, visit } = await startApp();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  const page = await visit('/#/account', { as: ada });
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Add address');
  await page.goto(await linkMailedTo(world, 'ada@example.com'));
  await waitForText(page, 'Your address is confirmed');
  await page.goto('/#/account');
  await waitForText(page, 'Get a code');
  world.mail.length = 0;

  const { id } = (await ada.post('/v1/matches', { game, seats: 2 })).body;
  await grace.post(`/v1/matches/${id}/join`);
  await world.pass(600_000);
  const link = await linkMailedTo(world, 'ada@example.com');
  const phone = await visit(link, { viewport: PHONE });
  await press(phone, 'Attack Grace');
  expect(phone.url()).toMatch(new RegExp(`/#/matches/${id}$`));

  const borrowed = await visit(link, { as: grace });
  await waitForText(borrowed, 'You are signed in as Grace');
  await borrowed.keyboard.press('Escape');
  await press(borrowed, 'Attack Ada');
});

test('a mailed link survives a failed request, confirms only once, and offers a new link when it is invalid', async () => {
  const { world, visit } = await startApp({ limits: true });
  const link = await addConfirmedAddress(world, await world.player('Ada'), 'ada@example.com');
  const page = await visit('/');
  const restore = await breakRequests(page, /\/v1\/sessions/, failWith(403, 'unexpected-reply'));
  await page.goto(link);
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await restore();
  await page.reload();
  await waitForText(page, /^You are signed in as Ada/);
  expect(page.url()).not.toContain('emailCode');

  const late = await visit(link.slice(0, -3));
  await waitForText(late, 'This link no longer works');
  await late.goto(await askForLink(world, late, 'ada@example.com', 'Get a new link'));
  await waitForText(late, /^You are signed in as Ada/);
});

test('an invitation creates no account when it is opened, and a guest joins as themselves', async () => {
  const { world, visit, path, players } = await openMatch({ names: ['Ada'], seats: 2, turnSeconds: 86_400 });
  await players[0].post(`${path}/invitations`, { address: 'joan@example.com' });
  const link = await linkMailedTo(world, 'joan@example.com');
  const scanner = await visit(link);
  await waitForText(scanner, 'You are invited');
  await auditScreen(scanner, 'invited');
  expect((await world.dump()).filter(({ sk }) => sk === 'profile')).toHaveLength(1);

  const guest = await world.player('Guest');
  const page = await visit(link, { as: guest });
  await press(page, 'Add the address');
  await press(page, 'Take a seat');
  await waitForText(page.getByRole('list', { name: 'Who is ready' }), 'Guest');
  expect((await guest.get('/v1/me/channels')).body.items).toMatchObject([
    { address: 'joan@example.com', status: 'pending' },
  ]);
});

test("a turn mail's link shows only the controls of play, and says how to get the rest", async () => {
  const { world, visit } = await startApp({ limits: true });
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  await addConfirmedAddress(world, ada, 'ada@example.com');
  const { id } = (await ada.post('/v1/matches', { game, seats: 2 })).body;
  await grace.post(`/v1/matches/${id}/join`);
  await world.pass(600_000);
  const link = await linkMailedTo(world, 'ada@example.com');
  await grace.post(`/v1/matches/${id}/chat`, { text: 'hello' });
  const lobby = (await ada.post('/v1/matches', { game, seats: 2 })).body;

  const page = await visit('/');
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await page.goto(link);
  await press(page, 'Defend');
  await press(page, 'Block or report');
  await page.getByRole('link', { name: 'Sign in to hide their messages' }).waitFor();
  await page.goto(`/#/matches/${lobby.id}`);
  await waitForText(page, 'Invite friends');
  expect(await page.getByLabel('By handle or mail').count()).toBe(0);
  await page.goto('/#/account');
  await waitForText(page, 'This device can only play');
  expect(await page.getByRole('main').getByRole('button').allTextContents()).toEqual(['Sign out']);
  await auditScreen(page, 'play-only');
  expect(refused).toEqual([]);

  await page.getByRole('link', { name: 'Sign in to change your account' }).click();
  await page.goto(await askForLink(world, page, 'ada@example.com'));
  await waitForText(page, 'Get a code');

  // The turn mail's link must not take the full session away again.
  await page.goto(link);
  const zone = async () => (await ada.get('/v1/me')).body.timeZone;
  await dockOf(page).waitFor();
  expect(await zone()).toBeNull();
  await press(page, 'Attack Grace');
  await expect.poll(zone, { timeout: 60_000 }).toBe('Asia/Tokyo');
  await page.goto('/#/account');
  await press(page, 'Get a code');
  await waitForText(page, 'Good until');
});

test("an invitation's new account gets the name that is typed, and the browser's time zone", async () => {
  const { world, visit, path, players } = await openMatch({ names: ['Ada'], seats: 2, turnSeconds: 86_400 });
  await players[0].post(`${path}/invitations`, { address: 'joan@example.com' });
  const page = await visit(await linkMailedTo(world, 'joan@example.com'));
  await page.getByLabel('Your name').fill('Jo');
  await press(page, 'Continue');
  await press(page, 'Take a seat');
  await dockOf(page).waitFor();
  expect(await world.dump()).toContainEqual(expect.objectContaining({ name: 'Jo', timeZone: 'Asia/Tokyo' }));
});

test("a turn mail's link is redeemed on its player's own device only if that has been signed out", async () => {
  const { world, visit } = await startApp();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  await addConfirmedAddress(world, ada, 'ada@example.com');
  const { id } = (await ada.post('/v1/matches', { game, seats: 2, visibility: 'private' })).body;
  const { inviteCode } = await ada.view(id);
  await grace.post(`/v1/matches/${id}/join`, { inviteCode });
  await world.pass(600_000);
  const link = await linkMailedTo(world, 'ada@example.com');
  const page = await visit('/icon.svg', { as: ada });
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(new URL(request.url()).pathname));
  await page.goto(link);
  await dockOf(page).waitFor();
  expect([posts, page.url().includes('emailCode')]).toEqual([[], false]);

  await page.goto('/icon.svg');
  await ada.delete('/v1/me/sessions/current');
  await page.goto(link);
  await waitForText(page, /^You are signed in as Ada/);
  await press(page, 'Attack Grace');
  expect([posts.at(-1), page.url().includes('emailCode')]).toEqual(['/v1/sessions', false]);
  expect(await page.getByText('has been signed out').count()).toBe(0);
});
