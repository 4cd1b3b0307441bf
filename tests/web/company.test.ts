import { expect } from 'vitest';
import { playATurn } from '../support/world.ts';
import { audit, createArcade, gone, linkMailedTo, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

const game = 'battle-royale';

async function introduce(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Continue');
}

async function say(page, text) {
  await page.getByLabel('Message', { exact: true }).fill(text);
  await press(page, 'Send');
  await see(page.getByRole('log', { name: 'Messages' }), text);
}

test('a host sets up a private match, and friends come by link and by mail', async () => {
  const { world, visit } = await createArcade();
  const host = await visit('/#/games/battle-royale');
  await host.getByLabel('Seats').fill('3');
  await host.getByLabel('Time for a turn').selectOption('daily');
  await host.getByText('House rules').click();
  await host.getByLabel('Endurance').fill('33');
  await audit(host, 'new-match');
  await press(host, 'Create the match');
  await introduce(host, 'Ada');

  const friend = await visit(await host.getByLabel('Invitation link').inputValue(), { viewport: PHONE });
  await press(friend, 'Take a seat');
  await introduce(friend, 'Grace');
  await see(host, 'Waiting for 1 more player');
  await host.getByLabel('Or by mail').fill('joan@example.com');
  await press(host, 'Invite');
  await audit(host, 'lobby');

  const mailed = await visit(await linkMailedTo(world, 'joan@example.com'));
  await press(mailed, 'Continue');
  await press(mailed, 'Take a seat');
  expect(mailed.url()).not.toContain('emailCode');
  await see(host.getByRole('list', { name: 'Who is ready' }), 'Joan');
  await friend.getByRole('img', { name: 'Fatigue 0, health 33 of 33' }).first().waitFor();

  expect(host.url()).toContain('inviteCode=');
  const stranger = await visit(host.url().split('?')[0]);
  await see(stranger, 'This match is private');
  await audit(stranger, 'dead-end');
});

test('settings that do not go together are explained, and the form keeps them', async () => {
  const { world, visit } = await createArcade();
  const page = await visit('/#/games/battle-royale', { as: await world.player() });
  await page.getByLabel('Bots among them').fill('2');
  await page.getByLabel('Rankings').selectOption('yes');
  await press(page, 'Create the match');
  await see(page.locator('.field', { hasText: 'Rankings' }).getByRole('alert'), /^A rated match needs/);
  expect(await page.getByLabel('Bots among them').inputValue()).toBe('2');
});

test('a sealed move can be changed and withdrawn, and others see only that the player is ready', async () => {
  const { seat, visit } = await createArcade();
  const { id, players, pages } = await seat(['Ada', 'Grace'], { game });
  const spectator = await visit(`/#/matches/${id}`);
  const adaIs = (state) => spectator.getByTitle(`Ada: ${state}`).waitFor();
  await press(pages[0], 'Attack Grace');
  await press(pages[0], 'Seal move');
  await adaIs('ready');
  await see(spectator, 'You are watching');
  expect(await spectator.locator('.table').getByRole('button').count()).toBe(0);
  await audit(spectator, 'spectator');

  await press(pages[0], 'Defend');
  await see(pages[0], 'You can still change it');
  expect((await players[0].view(id)).you).toMatchObject({ move: { type: 'defend' }, ready: true });
  await press(pages[0], 'Withdraw');
  await adaIs('thinking');
  expect((await players[0].view(id)).you.move).toBeNull();
});

test("the countdown follows the server's clock, and players vote to extend, pause, resume and draw", async () => {
  const { pages } = await (await createArcade()).seat(['Ada', 'Grace'], { game, turnSeconds: 7500 });
  const [ada, grace] = pages;
  await see(ada.getByRole('timer'), /2h [45]m/);
  await press(ada, 'Ask for time');
  await see(grace, 'Ada voted to add 125 minutes');
  await audit(grace, 'vote');
  await press(grace, 'Agree');
  await see(ada.getByRole('timer'), /4h (9|10)m/);
  await press(ada, 'Vote to pause');
  await see(grace, 'Ada voted to pause');
  await press(grace, 'Agree');
  await see(ada, 'Paused until');
  await press(ada, 'Vote to resume');
  await see(grace, 'Ada voted to resume');
  await press(grace, 'Agree');
  await grace.getByRole('timer').waitFor();
  await press(ada, 'Offer a draw');
  await press(ada.getByRole('dialog'), 'Offer a draw');
  await press(grace, 'Agree');
  await press(grace, 'Agree to a draw');
  await see(ada.getByRole('region', { name: 'Result' }), 'A draw');
});

test('names and chat that look like markup stay text, and a message can be private, reported and blocked', async () => {
  const { seat, visit } = await createArcade();
  const name = '<img src=x onerror=alert(1)>';
  const text = `<script>alert(2)</script><a href="//example.com">${'W'.repeat(120)}</a>`;
  const { players, pages } = await seat(['Ada', name, `\u202E${'W'.repeat(30)}`], { game });
  const [ada, rogue, third] = pages;
  await rogue.getByLabel('Send to').selectOption({ label: 'Only Ada' });
  await say(rogue, text);
  await say(third, 'Good luck, all');
  await see(ada, text);
  await see(ada, `${name}, only to you`);
  await see(ada, 'Good luck, all');
  expect(await ada.locator('main').locator('img, script, a[href*=example]').count()).toBe(0);
  expect(await third.getByText(text).count()).toBe(0);
  await audit(ada, 'chat');

  for (const action of ['Report this message', 'Hide all their messages']) {
    await ada.getByRole('button', { name: 'Block or report' }).first().click();
    await press(ada, action);
  }
  await gone(ada, text);
  const account = await visit('/#/account', { as: players[0] });
  await press(account, 'Unblock');
  await account.getByRole('button', { name: 'Unblock' }).waitFor({ state: 'detached' });
  await ada.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await see(ada, text);
});

test('a rated quick match leads to the rankings, and to a rematch', async () => {
  const { world, visit } = await createArcade();
  const pages = [];
  const players = [await world.player('Ada'), await world.player('Grace')];
  for (const player of players) {
    const page = await visit('/', { as: player });
    await press(page.getByRole('region', { name: 'Battle Royale' }), 'Quick match');
    await page.getByLabel('If nobody comes').selectOption('rated');
    if (pages.push(page) === 1) await audit(page, 'quick-match');
    await press(page, 'Find a match');
  }
  const [ada, grace] = pages;
  const onlooker = await visit('/#/leaderboards');
  await see(onlooker, 'Nobody has finished');
  await playATurn(grace.url().split(/[/?]/)[5], players);
  await press(grace, 'Resign');
  await press(grace.getByRole('dialog'), 'Resign');
  await see(ada, 'You win!');
  await world.pass();
  await see(ada.getByRole('region', { name: 'Result' }), '+138');
  await press(ada, 'Play again');
  await see(ada, 'Waiting for 1 more player');
  await press(grace, 'Join the rematch');
  await see(ada, 'Attack, defend');

  await world.pass();
  await ada.getByRole('link', { name: 'Rankings' }).click();
  await see(ada.getByRole('row').nth(1), 'Ada');
  await audit(ada, 'rankings');
  await see(onlooker.getByRole('row').nth(1), 'Ada');
  await ada.getByRole('link', { name: 'Turnseal' }).click();
  await see(ada.getByRole('region', { name: 'Your turn' }), 'with Grace');
  await audit(ada, 'home-signed-in');
});

test('a confirmed address gets a link that lands on the match, signed in, and never replaces another account unasked', async () => {
  const { world, visit } = await createArcade();
  const [ada, grace] = [await world.player('Ada'), await world.player('Grace')];
  const page = await visit('/#/account', { as: ada });
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Add address');
  await page.goto(await linkMailedTo(world, 'ada@example.com'));
  await see(page, 'Your address is confirmed');
  await see(page, 'Everyone moves at once');
  world.mail.length = 0;

  const { id } = (await ada.post('/v1/matches', { game, seats: 2 })).body;
  await grace.post(`/v1/matches/${id}/join`);
  await world.pass(600_000);
  const link = await linkMailedTo(world, 'ada@example.com');
  const phone = await visit(link, { viewport: PHONE });
  await press(phone, 'Attack Grace');
  expect(phone.url()).toMatch(new RegExp(`/#/matches/${id}$`));

  const borrowed = await visit(link, { as: grace });
  await see(borrowed, 'You are signed in as Grace');
  await borrowed.keyboard.press('Escape');
  await press(borrowed, 'Attack Ada');
});

test('a token that the server does not know is forgotten, and the home page shows no error for it', async () => {
  const { visit } = await createArcade();
  const page = await visit('/', { as: { id: 'gone', name: 'Ada', token: 'from-another-data-folder' } });
  await see(page, 'This device has been signed out');
  await page.locator('.pending').first().waitFor({ state: 'detached' });
  expect(await page.getByRole('region', { name: 'Open tables' }).textContent()).toContain('Nobody is waiting');
});

test('an account is renamed, carried to another device by a code, and deleted', async () => {
  const { world, visit } = await createArcade();
  const first = await visit('/#/account', { as: await world.player('Ada') });
  await first.getByLabel('Name', { exact: true }).fill('Countess');
  await press(first, 'Save');
  await see(first, 'Saved.');
  await press(first, 'Get a code');
  const code = await first.locator('output').textContent();
  await audit(first, 'account');

  const second = await visit('/#/sign-in');
  await second.getByLabel('Code').fill('wrong');
  await press(second, 'Sign in');
  await second.getByRole('alert').waitFor();
  await audit(second, 'sign-in');
  await second.getByLabel('Code').fill(code);
  await press(second, 'Sign in');
  await second.getByRole('link', { name: 'Countess' }).click();
  await press(second, 'Delete my account');
  await press(second.getByRole('dialog'), 'Delete my account');
  await see(second, 'Everyone moves at once');

  await world.pass(60_000);
  await first.reload();
  await see(first, 'This device has been signed out');
});

test('with no socket and no held requests, a page still follows its match, and outlasts a lost connection', async () => {
  const { seat } = await createArcade({ longPolling: false, live: false });
  const { id, players, pages } = await seat(['Ada', 'Grace'], { game, turnSeconds: 10 });
  await see(pages[0], 'Attack, defend');
  await pages[0].context().setOffline(true);
  await see(pages[0], 'The connection is lost');
  for (const turn of [1, 2]) {
    await players[0].move(id, turn, { type: 'reach' });
    await players[1].move(id, turn, { type: 'defend' });
  }
  await pages[0].context().setOffline(false);
  await pages[0].locator('.turn', { hasText: 'Turn 3' }).waitFor();
  expect(await pages[0].getByText(/^Ada takes the/).count()).toBe(2);
});

test('the app and the API reference each work under their content security policy', async () => {
  const { url, visit } = await createArcade();
  const { headers } = await fetch(url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  const page = await visit();
  await page.getByRole('link', { name: 'Build on the API' }).click();
  await see(page, 'Create a guest account');
});
