import { expect } from 'vitest';
import { webPushService } from '../../functions/features/notifications/push-services.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

test('the app is installable, subscribes to pushes, shows one, and opens its match', async () => {
  const { world, visit, url } = await startApp({ host: 'process', allowLocalWebhooks: true });
  world.restart({ ...world.settings, callWebhook: undefined });
  const service = await webPushService();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const { id } = ok(await ada.post('/v1/matches', { game: 'high-card', seats: 2 }));
  const page = await visit(`/#/matches/${id}`, { as: ada, viewport: PHONE, serviceWorkers: 'allow' });

  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(url + src)).headers.get('content-type')).toBe('image/png');

  // The test browser cannot reach a real push service, so the subscription comes from a fake one.
  await page.exposeFunction('subscribeAt', (key) => service.device(key).subscription);
  await page.evaluate(() => {
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const json = await window.subscribeAt(applicationServerKey);
      return { toJSON: () => json };
    };
  });
  await press(page, 'Tell me when it is my turn');
  await waitForText(page, 'This device will tell you');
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
  await waitForText(page, 'Your moves');
});
