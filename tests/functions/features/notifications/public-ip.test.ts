import { expect, test } from 'vitest';
import { codeOf } from '../../../../functions/features/notifications/deliveries/delivery-error.ts';
import { isPublicIp, whyUncallable } from '../../../../functions/features/notifications/webhooks/public-ip.ts';
import { postWebhook } from '../../../../functions/features/notifications/webhooks/webhook-call.ts';
import { channelsOf, hook, notifyingWorld, receiver, startMatch } from '../../../support/notifications.ts';
import { outcome } from '../../../support/world.ts';

// The first three tests only parse text. The others reach loopback servers of their own, and nothing else.

test.each([
  ...['0.0.0.0', '127.0.0.1', '10.1.2.3', '172.31.0.1', '192.168.0.1', '169.254.0.1', '100.64.0.1', '198.18.0.1'],
  ...['192.0.2.1', '224.0.0.1', '240.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fd00::1', 'ff02::1'],
  ...['::ffff:10.0.0.1', '::10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1', '2001:db8::1', 'nonsense', ''],
])('%j is not a public address', (address) => {
  expect(isPublicIp(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '2a00::1'])('%s is a public address', (address) => {
  expect(isPublicIp(address)).toBe(true);
});

test('a URL must be HTTPS, and must not spell a private address in any way', () => {
  const hosts = [
    '127.1',
    '0x7f.1',
    '2130706433',
    '[::1]',
    '[::ffff:7f00:1]',
    'localhost',
    'a.LOCALHOST.',
    'a@10.0.0.1',
  ];
  for (const host of hosts) expect(whyUncallable(`https://${host}/`, false), host).toMatch('public address');
  for (const url of ['http://example.com/', 'ftp://example.com/', 'example.com', 'https://', '']) {
    expect(whyUncallable(url, false), url).toMatch('https://');
  }
  expect(whyUncallable('https://example.com:8443/hook?a=1', false)).toBeUndefined();
  expect(whyUncallable('file:///hook', true)).toMatch('https://');
});

const call = (url, allowLocal, patience) =>
  postWebhook({ url, headers: {}, body: '{}', allowLocal }, patience).then(({ status }) => status, codeOf);

test('no connection is made to loopback, by address or by a name that leads there, unless that is allowed', async () => {
  const server = await receiver();
  for (const origin of ['http://127.0.0.1', 'https://127.0.0.1', 'http://localhost', 'https://localhost']) {
    expect(await call(`${origin}:${server.port}/`, false), origin).toBe('NOT_PUBLIC_HTTPS');
  }
  expect(server.connections).toBe(0);
  expect(await call(server.url, true)).toBe(200);
});

test('a receiver that never answers, hangs up, or never ends its answer does not hold a call for ever', async () => {
  expect(await call((await receiver(() => undefined)).url, true, 1)).toBe('ETIMEDOUT');
  expect(await call((await receiver((response) => response.destroy())).url, true)).toBe('ECONNRESET');
  expect(await call((await receiver((response) => response.write('and on'))).url, true)).toBe(200);
});

test('a local webhook is refused when it is added, and again when it is called if the server no longer allows it', async () => {
  const server = await receiver();
  const world = await notifyingWorld({ callWebhook: undefined });
  const { players } = await startMatch(world, (player) => hook(player, server.url));
  world.restart({ ...world.settings, config: {} });
  await world.pass();

  expect(server.connections).toBe(0);
  expect(await channelsOf(players[0])).toMatchObject([{ lastFailure: { reason: 'NOT_PUBLIC_HTTPS' } }]);
  const refusal = await players[0].post('/v1/me/channels', { type: 'webhook', url: server.url });
  expect([outcome(refusal), refusal.body.errors[0].path]).toEqual(['422 invalid-request', 'url']);
});
