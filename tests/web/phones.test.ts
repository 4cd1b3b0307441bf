import { expect } from 'vitest';
import { webPushService } from '../functions/features/notifications/push-services.ts';
import { startIssuer } from '../support/issuer.ts';
import { ok } from '../support/world.ts';
import { audit, createArcade, PHONE, press, see, test, useBrowser } from './browser.ts';

useBrowser();

test('a guest adds a provider, and signs in with it on another device', async () => {
  const { world, visit } = await createArcade({ host: 'process' });
  const issuer = await startIssuer({ now: () => Math.max(Date.now(), world.clock.now()) });
  const oidc = [
    { issuer: issuer.url, audience: 'ios', webClientId: 'web', name: 'Example' },
    { issuer: `${issuer.url}/native`, audience: 'ios' },
  ];
  world.restart({ ...world.settings, config: { ...world.settings.config, oidc } });

  const phone = await visit('/#/sign-in', { viewport: PHONE });
  await press(phone, 'Sign in with Example');
  await see(phone, 'The sign-in with Example was cancelled.');
  expect(await phone.getByRole('button', { name: /^Sign in with/ }).count()).toBe(1);
  await audit(phone, 'provider');
  Object.assign(issuer, { user: { sub: 'ada' }, forgedState: 'another' });
  await press(phone, 'Sign in with Example');
  await see(phone, 'The sign-in with Example failed.');
  issuer.forgedState = undefined;

  const desk = await visit('/#/account', { as: await world.player('Guest Ada') });
  await press(desk, 'Add Example');
  await see(desk, 'You can sign in with Example.');
  await press(phone, 'Sign in with Example');
  await see(phone, 'You are signed in as Guest Ada.');

  const rival = await visit('/#/account', { as: await world.player('Bo') });
  await press(rival, 'Add Example');
  await press(rival, 'Sign in as Guest Ada');
  await see(rival, 'You are signed in as Guest Ada.');
});

test('the app is installable, subscribes to pushes, shows one, and opens its match', async () => {
  const { world, visit, url } = await createArcade({ host: 'process', allowLocalWebhooks: true });
  world.restart({ ...world.settings, callWebhook: undefined });
  const service = await webPushService();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const { id } = ok(await ada.post('/v1/matches', { game: 'high-card', seats: 2 }));
  const page = await visit(`/#/matches/${id}`, { as: ada, viewport: PHONE });

  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(url + src)).headers.get('content-type')).toBe('image/png');

  // A browser with no network has no push service, so its subscription comes from the stand-in.
  await page.exposeFunction('subscribeAt', (key) => service.device(key).subscription);
  await page.evaluate(() => {
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const json = await window.subscribeAt(applicationServerKey);
      return { toJSON: () => json };
    };
  });
  await press(page, 'Tell me when it is my turn');
  await see(page, 'This device will tell you');
  await page.goto('/#/account');
  await page.getByRole('button', { name: 'Remove This device' }).waitFor();

  ok(await bo.post(`/v1/matches/${id}/join`));
  await world.pass();
  expect(service.pushes).toHaveLength(1);
  const [worker] = page.context().serviceWorkers();
  const shown = await worker.evaluate(async (data) => {
    let notification;
    self.registration.showNotification = async (title, options) => {
      notification = { title, ...options };
    };
    ExtendableEvent.prototype.waitUntil = (promise) => promise.catch(() => {});
    self.dispatchEvent(new PushEvent('push', { data }));
    self.dispatchEvent(
      Object.assign(new ExtendableEvent('notificationclick'), { notification: { ...notification, close() {} } }),
    );
    return notification;
  }, JSON.stringify(service.pushes[0]));
  expect(shown).toMatchObject({ title: 'High Card with Bo', tag: id });
  await see(page, 'Your moves');
});
