import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { addConfirmedAddress, askForLink, linkMailedTo } from '../support/mail.ts';
import { dockOf, press, waitForText } from '../support/page.ts';

const address = 'ada@example.com';
const settings = { game: 'battle-royale', seats: 2, visibility: 'private', turnSeconds: 86_400 };

/** Goes from this page to the sign-in form, and opens the mailed link in another browser. */
async function signInByMail({ world, visit }, scope, page) {
  await scope.getByRole('link', { name: 'Sign in', exact: true }).click();
  return visit(await askForLink(world, page, address));
}

test.for(['copied', 'mailed'])('signing in by mail from a %s invitation returns to its lobby', async (kind) => {
  const app = await startApp();
  const { world, visit } = app;
  await addConfirmedAddress(world, await world.player('Ada'), address);
  const bo = await world.player('Bo');
  const { id, joinUrl } = ok(await bo.post('/v1/matches', settings));
  if (kind === 'mailed') ok(await bo.post(`/v1/matches/${id}/invitations`, { address: 'work@example.com' }));
  const page = await visit(kind === 'copied' ? joinUrl : await linkMailedTo(world, 'work@example.com'));
  if (kind === 'copied') await press(page, 'Take a seat');
  const other = await signInByMail(app, page.getByRole(kind === 'copied' ? 'dialog' : 'main'), page);
  await press(other, 'Take a seat');
  await dockOf(other).waitFor();
  expect((await bo.view(id)).players[1].name).toBe('Ada');
});

test('signing in by mail returns to a private match, and to its replay', async () => {
  const app = await startApp();
  const { id, path, players } = await app.world.match(settings);
  await addConfirmedAddress(app.world, players[0], address);
  const page = await app.visit(`/#/matches/${id}`);
  await waitForText(page, 'This match is private');
  await auditScreen(page, 'private-match');
  await waitForText(dockOf(await signInByMail(app, page.getByRole('main'), page)), 'Attack, defend');

  ok(await players[1].post(`${path}/resign`));
  const replay = await app.visit(`/#/matches/${id}/replay`);
  await waitForText(await signInByMail(app, replay.getByRole('banner'), replay), 'Verified in this browser');
});

test('a destination outside the app is dropped, and the sign-in still works', async () => {
  const { world, visit, url } = await startApp();
  await addConfirmedAddress(world, await world.player('Ada'), address);
  const page = await visit(`/#/sign-in?next=${encodeURIComponent('//127.0.0.1:9/a b')}`);
  await auditScreen(page, 'sign-in');
  await page.goto(await askForLink(world, page, address));
  await waitForText(page, 'Everyone moves at once');
  expect(page.url()).toBe(`${url}/#/`);
});

test('a code that is typed on the account page opens the account', async () => {
  const { world, visit } = await startApp();
  const { code } = ok(await (await world.player('Ada')).post('/v1/me/link-codes'));
  const page = await visit('/#/account');
  await page.getByLabel('Code').fill(code);
  await press(page, 'Sign in');
  await waitForText(page, 'You are signed in as Ada');
  expect(page.url()).toMatch(/#\/account$/);
  await waitForText(page, 'Get a code');
});

test('a newcomer who opens the sign-in page from an invitation can go back to it', async () => {
  const { world, visit } = await startApp();
  const page = await visit(ok(await (await world.player('Bo')).post('/v1/matches', settings)).joinUrl);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'go back to your invitation' }).click();
  await waitForText(page, 'Take a seat');
});
