import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { staffFeature } from '../../functions/features/staff/index.ts';
import { startConsole } from '../../tools/console/server.ts';
import { temporaryFolder } from '../support/server.ts';
import { backendOf, SERVICE_KEY, withBackend } from '../support/staff.ts';
import { createWorld, ok } from '../support/world.ts';

async function openConsole() {
  const world = await createWorld(withBackend);
  const page = await temporaryFolder();
  await writeFile(join(page, 'index.html'), '<title>Console</title>');
  const { link, stop } = await startConsole(world.services, { port: 0, operator: 'Sam', store: 'a table', page });
  onTestFinished(stop);
  const { origin, host, hash } = new URL(link);
  // `fetch` would not send another Host.
  const send = (method, path, { key, headers, body } = {}) =>
    new Promise((resolve, reject) => {
      const all = { ...(key && { authorization: `Bearer ${key}` }), ...headers };
      request(origin + path, { method, headers: all }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  const redeem = (extra) => send('POST', '/session', { body: hash.split('=')[1], ...extra });
  return { world, origin, host, send, redeem };
}

test('its link is on loopback and works once, even for two at the same moment', async () => {
  const { origin, send, redeem } = await openConsole();
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  for (const body of ['', 'undefined', 'wrong']) expect((await redeem({ body })).status).toBe(401);
  const replies = await Promise.all([redeem(), redeem()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
  const { key } = JSON.parse(replies.find(({ status }) => status === 200).text);
  expect((await send('GET', '/v1/service/attention', { key })).status).toBe(200);
  for (const body of ['', 'undefined', key]) expect((await redeem({ body })).status).toBe(401);
});

test('it refuses another Host or Origin, also with the key, and such a request does not use up the link', async () => {
  const { origin, host, send, redeem } = await openConsole();
  const strangers = [
    { host: `rebound.example:${host.split(':')[1]}` },
    { host: '127.0.0.1:1' },
    { origin: 'https://elsewhere.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const headers of strangers) expect((await redeem({ headers })).status).toBe(403);
  const { key } = JSON.parse((await redeem({ headers: { origin } })).text);
  for (const headers of strangers) {
    for (const path of ['/', '/v1/service/attention'])
      expect((await send('GET', path, { key, headers })).status).toBe(403);
  }
  const own = await send('GET', '/v1/service/attention', { key, headers: { origin } });
  expect([own.status, own.headers['access-control-allow-origin']]).toEqual([200, undefined]);
  expect((await send('GET', '/')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
});

test("it serves the staff's routes to its own key alone, and no other route", async () => {
  const { send, redeem } = await openConsole();
  const { key } = JSON.parse((await redeem()).text);
  for (const route of ENDPOINTS) {
    const statusWith = async (given) =>
      (await send(route.method.toUpperCase(), route.path.replace(/\{\w+\}/g, '1'), { key: given })).status;
    if (staffFeature.routes.includes(route))
      expect([await statusWith(), await statusWith(SERVICE_KEY)]).toEqual([401, 401]);
    else expect([404, 405]).toContain(await statusWith(key));
  }
});

test('the audit log names whoever started it, whatever the page says', async () => {
  const { world, send, redeem } = await openConsole();
  const { key } = JSON.parse((await redeem()).text);
  const { id } = await world.player();
  const body = JSON.stringify({ by: 'Someone else', why: 'Abuse' });
  expect((await send('PUT', `/v1/service/players/${id}/mute`, { key, body })).status).toBe(204);
  expect(ok(await backendOf(world).get('/v1/service/audit')).items).toMatchObject([{ by: 'Sam', via: 'console' }]);
});
