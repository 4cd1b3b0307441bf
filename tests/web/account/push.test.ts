import { expect } from 'vitest';
import { HOUR } from '../../../functions/platform/clock.ts';
import { webPushService } from '../../functions/features/notifications/push-services.ts';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { PHONE, test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

/** The test browser cannot reach a real push service, so its subscriptions come from a fake one. */
async function subscribeAt(service, page) {
  await page.exposeFunction('subscribeAt', (key) => service.device(key).subscription);
  await page.evaluate(() => {
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const json = await window.subscribeAt(applicationServerKey);
      return { toJSON: () => json };
    };
  });
}

test('the app is installable, subscribes to pushes, keeps the latest call to move beside chat, and opens its match', async () => {
  const { world, visit, url } = await startApp({ host: 'process', allowLocalWebhooks: true });
  world.restart({ ...world.settings, callWebhook: undefined });
  const service = await webPushService();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const { id } = ok(await ada.post('/v1/matches', { game: 'high-card', seats: 2, turnSeconds: 86_400 }));
  const page = await visit(`/#/matches/${id}`, { as: ada, viewport: PHONE, serviceWorkers: 'allow' });

  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(url + src)).headers.get('content-type')).toBe('image/png');

  await subscribeAt(service, page);
  await press(page, 'Tell me when it is my turn');
  await waitForText(page, 'This device will tell you');
  await page.goto('/#/account');
  await page.getByRole('button', { name: 'Remove This device' }).waitFor();

  ok(await bo.post(`/v1/matches/${id}/join`));
  await world.pass();
  ok(await bo.post(`/v1/matches/${id}/chat`, { text: 'hello' }));
  await world.pass(20 * HOUR);
  const [call, chat, reminder] = service.pushes;
  expect(service.pushes.map(({ type }) => type)).toEqual(['turn.opened', 'chat.posted', 'turn.reminder']);

  // The test browser has no notification tray, so a map by tag stands in for it.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.tray = new Map();
    self.registration.showNotification = async (title, options) => self.tray.set(options.tag, { title, ...options });
    self.registration.getNotifications = async ({ tag }) => (self.tray.has(tag) ? [self.tray.get(tag)] : []);
    ExtendableEvent.prototype.waitUntil = (promise) => {
      self.handled = promise.catch(() => {});
    };
  });
  const trayAfter = (...pushes) =>
    worker.evaluate(async (pushes) => {
      for (const push of pushes) self.dispatchEvent(new PushEvent('push', { data: JSON.stringify(push) }));
      await self.handled;
      return [...self.tray.values()];
    }, pushes);
  expect(await trayAfter(call, chat)).toMatchObject([
    { title: 'High Card with Bo', body: call.body },
    { body: chat.body },
  ]);
  expect(await trayAfter(reminder, call)).toMatchObject([{ body: reminder.body }, { body: chat.body }]);

  await worker.evaluate(() => {
    const [notification] = self.tray.values();
    self.dispatchEvent(
      Object.assign(new ExtendableEvent('notificationclick'), { notification: { ...notification, close() {} } }),
    );
  });
  await page.getByRole('region', { name: 'Your moves' }).waitFor();
});

test('a device whose subscription has ended is turned back on with its choice of notices, and is listed once', async () => {
  const { world, visit } = await startApp({ host: 'process', allowLocalWebhooks: true });
  world.restart({ ...world.settings, callWebhook: undefined });
  const service = Object.assign(await webPushService(), { refusal: [410] });
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const notices = ['turn.opened'];
  ok(await ada.post('/v1/me/channels', { ...service.device(ok(await ada.get('/v1/server')).webPushKey), notices }));
  const { id } = ok(await ada.post('/v1/matches', { game: 'high-card', seats: 2, turnSeconds: 86_400 }));
  ok(await bo.post(`/v1/matches/${id}/join`));
  await world.pass();

  const page = await visit('/#/account', { as: ada, serviceWorkers: 'allow' });
  await subscribeAt(service, page);
  await press(page, 'Turn this device back on');
  await waitForText(page, 'This device will tell you');
  expect(ok(await ada.get('/v1/me/channels')).items).toMatchObject([{ status: 'active', notices }]);
});
