import { expect } from 'vitest';
import { startIssuer } from '../../support/issuer.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

test('a guest adds a provider, and signs in with it on another device', async () => {
  const { world, visit } = await startApp({ host: 'process' });
  const issuer = await startIssuer({ now: () => Math.max(Date.now(), world.clock.now()) });
  const oidc = [
    { issuer: issuer.url, audience: 'ios', webClientId: 'web', name: 'Example' },
    { issuer: `${issuer.url}/native`, audience: 'ios' },
  ];
  world.restart({ ...world.settings, config: { ...world.settings.config, oidc } });

  const phone = await visit('/#/sign-in', { viewport: PHONE });
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'The sign-in with Example was cancelled.');
  expect(await phone.getByRole('button', { name: /^Sign in with/ }).count()).toBe(1);
  await auditScreen(phone, 'provider');
  Object.assign(issuer, { user: { sub: 'ada' }, forgedState: 'another' });
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'The sign-in with Example failed.');
  issuer.forgedState = undefined;

  const desk = await visit('/#/account', { as: await world.player('Guest Ada') });
  await press(desk, 'Add Example');
  await waitForText(desk, 'You can sign in with Example.');
  await press(phone, 'Sign in with Example');
  await waitForText(phone, 'You are signed in as Guest Ada.');

  const rival = await visit('/#/account', { as: await world.player('Bo') });
  await press(rival, 'Add Example');
  await press(rival, 'Sign in as Guest Ada');
  await waitForText(rival, 'You are signed in as Guest Ada.');
});
