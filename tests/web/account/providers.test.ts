import { expect } from 'vitest';
import { secondDevice } from '../../support/accounts.ts';
import { startIssuer } from '../../support/issuer.ts';
import { identitiesOf } from '../../support/providers.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

async function startWithProvider() {
  const { world, visit } = await startApp({ host: 'process' });
  const issuer = await startIssuer({ now: () => Math.max(Date.now(), world.clock.now()) });
  const oidc = [
    { issuer: issuer.url, audience: 'ios', webClientId: 'web', name: 'Example' },
    { issuer: `${issuer.url}/native`, audience: 'ios' },
  ];
  world.restart({ ...world.settings, config: { ...world.settings.config, oidc } });
  return { world, visit, issuer };
}

test('a guest is asked before a provider is added, and signs in with it on another device', async () => {
  const { world, visit, issuer } = await startWithProvider();
  const phone = await visit('/#/sign-in', { viewport: PHONE });
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'The sign-in with Example was cancelled.');
  expect(await phone.getByRole('button', { name: /^Sign in with/ }).count()).toBe(1);
  await auditScreen(phone, 'provider');
  Object.assign(issuer, { user: { sub: 'ada' }, forgedState: 'another' });
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'The sign-in with Example failed.');
  issuer.forgedState = undefined;

  const ada = await world.player('Guest Ada');
  const desk = await visit('/#/account', { as: ada });
  await press(desk, 'Add Example');
  await waitForText(desk, 'This device is signed in as Guest Ada.');
  await auditScreen(desk, 'add-identity');
  await press(desk, 'Cancel');
  await waitForText(desk, 'Add a way to get back');
  expect(await identitiesOf(ada)).toEqual([]);
  await press(desk, 'Add Example');
  await press(desk, 'Add it to this account');
  await waitForText(desk, 'You can sign in with Example.');
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'You are signed in as Guest Ada.');

  const rival = await visit('/#/account', { as: await world.player('Bo') });
  await press(rival, 'Add Example');
  await press(rival, 'Add it to this account');
  await press(rival, 'Sign in as Guest Ada');
  await waitForText(rival, 'You are signed in as Guest Ada.');
});

test("someone who signs in on a borrowed device is asked for a name, and leaves its owner's account alone", async () => {
  const { world, visit, issuer } = await startWithProvider();
  issuer.user = { nickname: undefined };
  const bo = await world.player('Bo');
  const laptop = await secondDevice(world, bo);
  const page = await visit('/#/sign-in', { as: bo, viewport: PHONE });
  await press(page, 'Sign in with Example');
  await waitForText(page, 'Add Example to this account?');
  await press(page, 'Sign in with Example');
  await waitForText(page, 'Choose a name');
  await auditScreen(page, 'choose-name');
  await page.keyboard.press('Escape');

  await page
    .getByRole('button', { name: /against bots/ })
    .first()
    .click();
  await page.getByLabel('Your name').fill('Countess');
  await press(page, 'Continue');
  await page.waitForURL(/matches/);
  await page.getByRole('link', { name: 'Countess: your account' }).waitFor();
  expect(await identitiesOf(laptop)).toEqual([]);
});

test('after a lockdown the provider is asked for a fresh sign-in, and an identity can be removed', async () => {
  const { world, visit, issuer } = await startWithProvider();
  issuer.user = {};
  const { token } = (await world.anyone.post('/v1/sessions', { idToken: await issuer.token() })).body;
  await world.caller(token).post('/v1/me/lockdown');
  const page = await visit('/#/account', { viewport: PHONE });
  const prompts = [];
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname === '/authorize') prompts.push(searchParams.get('prompt'));
  });
  await press(page, 'Sign in with Example');
  await waitForText(page, 'You can sign in with Example.');
  expect(prompts).toEqual([null, 'login']);
  await auditScreen(page, 'identities');

  await press(page, 'Remove Example');
  await waitForText(page, 'This device stays signed in');
  await auditScreen(page, 'remove-identity');
  await press(page, 'Remove it');
  await waitForText(page, 'Add a way to get back');
});

test('a sign-in that fails at the provider, and then asks for a name, still returns to the invitation', async () => {
  const { world, visit, issuer } = await startWithProvider();
  const bo = await world.player('Bo');
  const { joinUrl } = (await bo.post('/v1/matches', { game: 'battle-royale', seats: 2, visibility: 'private' })).body;
  const page = await visit(joinUrl);
  await press(page, 'Take a seat');
  await press(page, 'Sign in with Example');
  await waitForText(page, 'was cancelled');
  issuer.user = { nickname: undefined };
  await press(page, 'Sign in with Example');
  await page.getByLabel('Your name').fill('Countess');
  await press(page, 'Continue');
  await waitForText(page, 'Waiting for 1 more player');
});
