import { expect } from 'vitest';
import { DAY } from '../../../functions/platform/clock.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { linkMailedTo } from '../support/mail.ts';
import { button, pauseTimers, press, waitForText, waitForTurn } from '../support/page.ts';

/** Ada's private lobby with one free seat, and both kinds of link to it. The mail's hold is withdrawn. */
async function invite(config, pageOptions) {
  const { world, visit } = await startApp(config);
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const settings = { game: 'battle-royale', seats: 2, visibility: 'private', turnSeconds: 86_400 };
  const { id, inviteCode, joinUrl } = ok(await ada.post('/v1/matches', settings));
  const path = `/v1/matches/${id}`;
  const invitation = ok(await ada.post(`${path}/invitations`, { address: 'joan@example.com' }));
  const links = { copied: joinUrl, mailed: await linkMailedTo(world, 'joan@example.com') };
  ok(await ada.delete(`${path}/invitations/${invitation.id}`));
  const fill = async () => ok(await bo.post(`${path}/join`, { inviteCode }));
  async function typeName(kind) {
    const page = await visit(links[kind], pageOptions);
    if (kind === 'copied') await press(page, 'Take a seat');
    await page.getByLabel('Your name').fill('Joan');
    return page;
  }
  return {
    world,
    visit,
    links,
    typeName,
    fill,
    finish: () => fill().then(() => bo.post(`${path}/resign`)),
    cancel: () => ada.post(`${path}/cancel`),
    lapse: () => world.pass(15 * DAY),
    accounts: async () => (await world.dump()).filter(({ sk }) => sk === 'profile').length,
  };
}

test.for([
  ['fill', 'This match is full'],
  ['finish', 'This match has finished'],
  ['cancel', 'This match was cancelled'],
  ['lapse', 'did not fill in time'],
])('after a lobby could %s, an invitation says so, makes no account and offers another match', async ([end, text]) => {
  const scene = await invite();
  await scene[end]();
  for (const link of Object.values(scene.links)) {
    const page = await scene.visit(link);
    await waitForText(page, text);
    await button(page, 'Find another match').waitFor();
    if (link === scene.links.mailed) await auditScreen(page, `invitation-${end}`);
  }
  expect(await scene.accounts()).toBe(2);
});

test('a latecomer can watch, also after a reload, or find another match', async () => {
  const { visit, links, fill } = await invite();
  await fill();
  const page = await visit(links.mailed);
  await page.getByRole('link', { name: 'Watch this match' }).click();
  await waitForTurn(page, 1);
  await page.reload();
  await waitForTurn(page, 1);

  await page.goBack();
  await press(page, 'Find another match');
  await page.getByLabel('Your name').fill('Joan');
  await press(page, 'Continue');
  await press(page, 'Find a match');
  await waitForText(page, 'Waiting for 1 more player');
});

test.for(['copied', 'mailed'])('a lobby that fills while a name is typed for a %s invitation says so', async (kind) => {
  const { typeName, fill } = await invite();
  const page = await typeName(kind);
  await fill();
  await waitForText(page, 'This match is full');
  await page.getByLabel('Your name').waitFor({ state: 'detached' });
});

test.for([
  ['copied', 'no account was made'],
  ['mailed', 'This match is full'],
])('a %s invitation makes no account though the page has not heard that its lobby is full', async ([kind, text]) => {
  const { typeName, fill, accounts } = await invite({ live: false, longPolling: false }, { clock: true });
  const page = await typeName(kind);
  await pauseTimers(page);
  await fill();
  await press(page, 'Continue');
  await expect.poll(() => page.clock.runFor(20).then(() => page.getByText(text).count()), { timeout: 60_000 }).toBe(1);
  expect(await accounts()).toBe(2);
});

test('a player who is signed in is told that the match is full, and is not asked about the address', async () => {
  const { world, visit, links, fill } = await invite();
  await fill();
  await waitForText(await visit(links.mailed, { as: await world.player('Cy') }), 'This match is full');
});

test('an invitation whose invite code is cut off shows nothing of the match, and asks for no name', async () => {
  const { visit, links, fill } = await invite();
  await fill();
  const page = await visit(links.mailed.slice(0, -3));
  await waitForText(page, 'This invitation no longer works');
  expect(await page.getByRole('main').textContent()).not.toMatch(/Battle|Ada|full|Your name/);
});
