import { writeFileSync } from 'node:fs';
import { constants } from 'node:http2';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { runCommand } from '../../../support/command.ts';
import { say } from '../../../support/games.ts';
import { channelsOf, notifyingWorld, startMatch } from '../../../support/notifications.ts';
import { serve, temporaryFolder } from '../../../support/server.ts';
import { ok, outcome } from '../../../support/world.ts';
import { apnsService, fcmError, fcmService, webPushService } from './push-services.ts';

const SERVICES = { webpush: webPushService, fcm: fcmService, apns: apnsService };

/** Ada has a device, and a match with Bo has just opened its first turn. Nothing is sent until time passes. */
async function scene(type, settings) {
  const world = await notifyingWorld();
  const service = await SERVICES[type](world.clock);
  const config = { ...world.settings.config, ...(service.config && { [type]: service.config }) };
  world.restart({ ...world.settings, config, callWebhook: undefined, pushSecret: async () => service.secret });
  const device = service.device(ok(await world.anyone.get('/v1/server')).webPushKey);
  const register = async (player) => ok(await player.post('/v1/me/channels', device));
  const match = await startMatch(world, (player, seat) => seat === 0 && register(player), settings);
  async function pushes(milliseconds) {
    await world.pass(milliseconds);
    return service.pushes.splice(0);
  }
  return { world, service, device, register, pushes, id: match.id, ada: match.players[0], bo: match.players[1] };
}

test('a push has the title on one line, and the news of a lost seat replaces the call to move', async () => {
  const { world, pushes, id, ada } = await scene('fcm', { title: 'Spring\n\u202ewar' });
  const [call] = await pushes();
  expect(call.title).toBe('Words “Spring war”');
  ok(await ada.put(`/v1/matches/${id}/vacancy`));
  ok(await (await world.player('Cy')).post(`/v1/matches/${id}/join`));
  expect(await pushes()).toMatchObject([
    { type: 'seat.taken', tag: call.tag, body: expect.stringMatching(/^A substitute has taken your seat/) },
  ]);
});

test('a ruling makes one push, with no note, which a phone keeps if the notice that it stands for is kept', async () => {
  const { world, register, pushes, id, ada, bo } = await scene('fcm');
  ok(await bo.post(`/v1/matches/${id}/resign`));
  const match = ok(await bo.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400, gameMaster: true }));
  const path = `/v1/matches/${match.id}`;
  await register(ada);
  await pushes();
  for (const player of [ada, await world.player('Cy')]) ok(await player.post(`${path}/join`));
  const [call] = await pushes();
  const told = [];
  for (const type of ['pause', 'resume', 'abort']) {
    ok(await bo.post(`${path}/rulings`, { type, note: 'private-note' }));
    told.push(...(await pushes()));
  }
  expect(told.map(({ type, tag, seconds }) => [type, tag === call.tag, seconds > 0])).toEqual([
    ['ruling.made', false, false],
    ['ruling.made', false, true],
    ['ruling.made', true, true],
  ]);
  expect(JSON.stringify(told)).not.toContain('private-note');
});

describe.each(Object.keys(SERVICES))('%s', (type) => {
  test('a push says which match wants what, expires with its turn, and holds no move', async () => {
    const { world, pushes, id, ada, bo } = await scene(type);
    const [first] = await pushes();
    expect(first).toMatchObject({
      title: 'Words with Bo',
      body: expect.stringMatching(/^Your move in turn 1\. /),
      matchId: id,
      type: 'turn.opened',
      seconds: 86_400,
    });
    expect(first.tag).not.toContain(id);

    world.restart();
    ok(await bo.move(id, 1, say('sealed-word')));
    ok(await bo.post(`/v1/matches/${id}/chat`, { text: 'sealed-word' }));
    const later = await pushes(19 * HOUR);
    ok(await ada.move(id, 1, say('a')));
    later.push(...(await pushes()));
    expect(later).toMatchObject([
      { type: 'chat.posted' },
      { type: 'turn.reminder', seconds: 6 * 3600 },
      { type: 'turn.opened' },
    ]);
    expect(JSON.stringify(later)).not.toContain('sealed-word');
  });

  test('only a later call to move, or the end, replaces a call to move', async () => {
    const { pushes, id, ada, bo } = await scene(type);
    const path = `/v1/matches/${id}`;
    const [call] = await pushes();
    const later = [];
    async function after(reply, milliseconds) {
      ok(await reply);
      later.push(...(await pushes(milliseconds)));
    }
    await after(bo.post(`${path}/chat`, { text: 'hello' }));
    for (const kind of ['pause', 'resume', 'extend']) {
      const body = kind === 'extend' ? { seconds: 3600, deadline: (await bo.view(id)).deadline } : undefined;
      for (const voter of [bo, ada]) await after(voter.put(`${path}/votes/${kind}`, body));
    }
    await after(bo.move(id, 1, say('b')), 20 * HOUR);
    await after(ada.move(id, 1, say('a')));
    await after(bo.post(`${path}/resign`));
    await after(bo.post(`${path}/rematch`));

    const typesOf = (some) => [...new Set(some.map((push) => push.type))].sort();
    const others = later.filter(({ tag }) => tag !== call.tag);
    expect(typesOf(later.filter(({ tag }) => tag === call.tag))).toEqual([
      'match.finished',
      'turn.opened',
      'turn.reminder',
    ]);
    expect(typesOf(others)).toEqual([
      'chat.posted',
      'match.paused',
      'match.resumed',
      'rematch.offered',
      'turn.extended',
      'vote.called',
    ]);
    // A phone's service has room for one waiting notification, and a browser's for one of each tag.
    const waiting = others.filter(({ seconds, collapseKey }) => seconds > 0 || collapseKey);
    const calls = others.filter(({ body }) => body.includes('Make your move'));
    expect(typesOf(calls)).toEqual(['match.resumed', 'turn.extended']);
    expect(waiting).toEqual(type === 'webpush' ? others : calls);
  });

  test('a call that is retried does not replace the reminder that overtook it', async () => {
    const { service, pushes } = await scene(type, { turnSeconds: 760 });
    service.refusal = [503];
    await pushes(5 * MINUTE);
    service.refusal = undefined;
    // The reminder comes after 570 seconds, and the call's fifth attempt after 566 to 754.
    const later = await pushes(7.6 * MINUTE);
    expect(later.at(-1).type).toBe('turn.reminder');
  });

  test('an outage is tried again, and a dead token turns its channel off until it is added again', async () => {
    const { service, pushes, register, ada } = await scene(type);
    service.refusal = [503];
    await pushes();
    expect(await channelsOf(ada)).toMatchObject([
      { type, status: 'active', current: true, lastFailure: { reason: 'HTTP 503' } },
    ]);
    service.refusal = undefined;
    service.hangUp();
    expect(await pushes(5 * MINUTE)).toHaveLength(1);

    service.refusal = service.dead;
    await pushes(DAY);
    service.refusal = undefined;
    expect([await pushes(DAY), await channelsOf(ada)]).toMatchObject([[], [{ status: 'gone' }]]);
    await register(ada);
    expect(await channelsOf(ada)).toMatchObject([{ status: 'active' }]);
  });

  test('a push is sent again at once after a reset, but only once', async () => {
    const { service, pushes, id, ada, bo } = await scene(type);
    // With Firebase, the first request is the one for a token.
    service.faults.push(service.reset);
    expect(await pushes()).toHaveLength(1);
    service.faults.push(service.reset, service.reset);
    ok(await bo.post(`/v1/matches/${id}/chat`, { text: 'hello' }));
    expect([await pushes(), service.faults]).toEqual([[], []]);
    expect(await channelsOf(ada)).toMatchObject([{ lastFailure: { reason: 'ECONNRESET' } }]);
  });

  test('a burst on a new connection arrives at the first attempt, as do pushes after a freeze', async () => {
    const { world, service, ada, bo } = await scene(type);
    async function burst(matches) {
      for (let n = 0; n < matches; n++) {
        const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400 }));
        ok(await bo.post(`/v1/matches/${id}/join`));
      }
      const isRipe = ({ dueAt }) => dueAt <= world.clock.now();
      while (world.queue.some(isRipe))
        await Promise.all(
          world.queue
            .splice(0)
            .filter(isRipe)
            .map((wakeUp) => wake(world.services, wakeUp)),
        );
      return new Set(service.pushes.splice(0).map(({ matchId }) => matchId)).size;
    }
    expect(await burst(29)).toBe(30);
    for (const matches of [1, 30]) {
      service.purge();
      expect(await burst(matches)).toBe(matches);
    }
    expect(world.logs).toEqual([]);
  });

  test('a device moves to the account that registers it, and ends with its session', async () => {
    const { world, pushes, register, ada, bo } = await scene(type);
    const { code } = ok(await bo.post('/v1/me/link-codes'));
    const phone = world.caller(ok(await world.anyone.post('/v1/sessions', { linkCode: code })).token);
    await register(phone);
    expect([await channelsOf(ada), await channelsOf(bo)]).toMatchObject([[], [{ current: false }]]);
    expect(new Set((await pushes(19 * HOUR)).map(({ title }) => title))).toEqual(new Set(['Words with Ada']));

    ok(await bo.delete('/v1/me/sessions'));
    expect([await pushes(DAY), await channelsOf(bo)]).toEqual([[], []]);
    expect((await world.dump()).filter(({ sk }) => sk.includes('device'))).toEqual([]);
  });

  test('long names and a long turn stay within what the service takes, and a deleted account leaves no token', async () => {
    const names = ['Ada', ...Array(3).fill('a'.padEnd(64, '\u0001'))];
    const { world, pushes, ada } = await scene(type, { names, turnSeconds: 30 * 86_400 });
    expect(await pushes()).toMatchObject([{ seconds: 28 * 86_400 }]);
    ok(await ada.delete('/v1/me'));
    await world.pass(HOUR);
    expect((await world.dump()).filter(({ sk }) => sk.includes('device'))).toEqual([]);
  });
});

test.each([
  ['webpush', [404], 'gone', 1],
  ['webpush', [429], 'active', 0],
  ['fcm', fcmError(400, 'INVALID_ARGUMENT', { errorCode: 'INVALID_ARGUMENT' }), 'gone', 1],
  [
    'fcm',
    fcmError(
      400,
      'INVALID_ARGUMENT',
      { errorCode: 'INVALID_ARGUMENT' },
      { fieldViolations: [{ field: 'message.data' }] },
    ),
    'active',
    1,
  ],
  ['fcm', fcmError(404, 'NOT_FOUND'), 'active', 1],
  ['fcm', fcmError(401, 'UNAUTHENTICATED'), 'active', 4],
  ['apns', [400, { reason: 'BadDeviceToken' }], 'active', 1],
  ['apns', [403, { reason: 'ExpiredProviderToken' }], 'active', 4],
])('%s answering %j leaves the channel %s after %i attempts', async (type, refusal, status, attempts) => {
  const { world, service, ada } = await scene(type);
  service.refusal = refusal;
  await world.pass(5 * MINUTE);
  expect(await channelsOf(ada)).toMatchObject([{ status }]);
  expect((await world.dump()).filter(({ sk }) => sk === 'delivery')).toMatchObject([{ attempts }]);
});

test("Apple's connection and token, and Google's, serve many pushes and are renewed in time", async () => {
  for (const type of ['apns', 'fcm']) {
    const { service, pushes } = await scene(type, { turnSeconds: 60, missedTurnLimit: null, options: { turns: 200 } });
    expect((await pushes(65 * MINUTE)).length).toBeGreaterThan(126);
    expect(service.grants ?? service.bearers.size).toBe(2);
    if (type === 'apns') expect(service.sockets).toHaveLength(1);
  }
});

test.each([
  ['refuses its stream', ({ stream }) => stream.close(constants.NGHTTP2_REFUSED_STREAM)],
  ['closes the connection', ({ stream }) => stream.session.destroy()],
])('a push is sent again at once when Apple %s', async (_name, fault) => {
  const { service, pushes } = await scene('apns');
  service.faults.push(fault);
  expect(await pushes()).toHaveLength(1);
});

test('a bad device is refused, as is a service that is not set up', async () => {
  const { world, device, service, ada } = await scene('webpush');
  const { subscription } = device;
  const add = async (body) => ada.post('/v1/me/channels', body);
  const pathOf = async (change) =>
    (await add({ ...device, subscription: { ...subscription, ...change } })).body.errors[0].path;
  expect(await pathOf({ keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } })).toBe('subscription.keys.p256dh');
  expect(await pathOf({ keys: { ...subscription.keys, auth: 'short' } })).toBe('subscription.keys.auth');
  expect(outcome(await add({ type: 'apns', token: '../1' }))).toBe('422 invalid-request');
  expect(outcome(await add({ type: 'fcm', token: 'abc' }))).toBe('409 push-off');

  // The guard holds when a channel is added, and again when it is called.
  world.restart({ ...world.settings, config: { ...world.settings.config, allowLocalWebhooks: false } });
  expect(await pathOf({})).toBe('subscription.endpoint');
  await world.pass();
  expect([service.sockets, await channelsOf(ada)]).toMatchObject([
    [],
    [{ lastFailure: { reason: 'NOT_PUBLIC_HTTPS' } }],
  ]);
});

test("a local server pushes to a studio's user through all three, set up by flags", async () => {
  const folder = await temporaryFolder();
  const services = [await webPushService(), await fcmService(Date), await apnsService(Date)];
  const [, fcm, apns] = services;
  const [account, p8, key] = [join(folder, 'account.json'), join(folder, 'key.p8'), 'k'.repeat(32)];
  writeFileSync(account, `\uFEFF${fcm.secret}`);
  writeFileSync(p8, apns.secret);
  const flags = `--allow-local-webhooks --no-guests --service-key ${key} --service-key ${key}2 --fcm-service-account ${account} --fcm-endpoint ${fcm.url}
    --apns-key ${p8} --apns-key-id KEY --apns-team-id TEAM --apns-topic com.example.game --apns-endpoint ${apns.url}`;
  const { request, stop } = await serve(join(folder, 'data'), ...flags.split(/\s+/));
  const { player, token } = (
    await request('POST', '/v1/service/sessions', { token: key, body: { externalId: '1', name: 'Ada' } })
  ).body;
  const { webPushKey } = (await request('GET', '/v1/server')).body;
  for (const service of services) await request('POST', '/v1/me/channels', { token, body: service.device(webPushKey) });
  await request('POST', '/v1/service/matches', {
    token: `${key}2`,
    body: { game: 'battle-royale', players: [{ playerId: player.id }], bots: 1 },
  });
  await vi.waitFor(
    () => expect(services.map(({ pushes }) => pushes[0]?.title)).toEqual(Array(3).fill('Battle Royale with Bot 1')),
    60_000,
  );
  expect((await stop('SIGINT')).code).toBe(0);

  const refused = async (...wrong) => (await runCommand('serve', '--port', '0', '--data', folder, ...wrong)).stderr;
  expect(await refused('--fcm-service-account', p8)).toBe(
    `turnseal: --fcm-service-account: ${p8} is not the JSON key of a service account.\n`,
  );
  expect(await refused('--service-key', 'too-short')).toMatch(/^turnseal: --service-key: Expected 32(?!.*too-short)/);
});

test('a Web Push endpoint in another spelling is the same device', async () => {
  const { device, pushes, ada } = await scene('webpush');
  const endpoint = `${device.subscription.endpoint.replace('http', 'HTTP')}#again`;
  ok(await ada.post('/v1/me/channels', { ...device, subscription: { ...device.subscription, endpoint } }));
  expect(await channelsOf(ada)).toHaveLength(1);
  expect(await pushes()).toHaveLength(1);
});
