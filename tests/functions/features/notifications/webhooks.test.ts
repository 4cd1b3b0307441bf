import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import { channelsOf, HOOK, hook, notifyingWorld, receiver, startMatch } from '../../../support/notifications.ts';
import { expectToFit } from '../../../support/openapi.ts';
import { ok } from '../../../support/world.ts';

const overLoopback = (settings) => notifyingWorld({ callWebhook: undefined, ...settings });
const answering = (status) => (response) => response.writeHead(status()).end();
const firstOnly = (url) => (player, seat) => seat === 0 && hook(player, url);
const typesOf = (calls) => calls.map(({ body }) => JSON.parse(body).type);

test("a call verifies with the Standard Webhooks library, and only with its channel's secret", async () => {
  // The library compares the timestamp with the real time.
  const world = await overLoopback({ start: new Date().toISOString() });
  const server = await receiver();
  const secrets = [];
  const { id, players } = await startMatch(world, async (player, seat) =>
    secrets.push((await hook(player, `${server.url}/${seat}`)).secret),
  );
  await world.pass();

  const { body, headers } = server.calls.find(({ path }) => path === '/hook/1');
  const payload = new Webhook(secrets[1]).verify(body, headers);
  const { deadline } = await world.anyone.view(id);
  expect(payload).toEqual({
    type: 'turn.opened',
    timestamp: new Date(Date.parse(deadline) - DAY).toISOString(),
    data: { matchId: id, game: 'words', playerId: players[1].id, seat: 1, turn: 1, deadline, awaiting: true },
  });
  expectToFit(['components', 'schemas', 'Notification'], payload);
  expect(() => new Webhook(secrets[0]).verify(body, headers)).toThrow('No matching signature');
});

test('a failed call is retried within 5 seconds, then ever more slowly for days, under one id', async () => {
  const times = [];
  const server = await receiver(answering(() => times.push(world.clock.now()) && 500));
  const world = await overLoopback();
  const { players } = await startMatch(world, firstOnly(server.url), { turnSeconds: 30 * 86_400 });
  // The first retry needs no sweep.
  await world.deliver();
  world.clock.jump(5 * SECOND - 1);
  await world.deliver();
  expect(times).toHaveLength(2);

  await world.pass(20 * DAY);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const untilDaily = gaps.slice(0, -2);
  expect(untilDaily).toEqual(untilDaily.toSorted((a, b) => a - b));
  expect((times.at(-1) - times[0]) / DAY).toSatisfy((days) => days > 3 && days < 4.2);
  expect(new Set(server.calls.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  expect(server.calls.map(({ headers }) => Number(headers['webhook-timestamp']))).toEqual(
    times.map((time) => Math.floor(time / SECOND)),
  );
  expect(world.logs.filter(({ level }) => level === 'error')).toMatchObject([{ message: 'A delivery was given up' }]);
  expect(await channelsOf(players[0])).toMatchObject([{ status: 'active', lastFailure: { reason: 'HTTP 500' } }]);
});

test('a call that gets through on a retry is not made again, and clears the failure', async () => {
  const server = await receiver(answering(() => (server.calls.length < 3 ? 503 : 200)));
  const world = await overLoopback();
  const { players } = await startMatch(world, firstOnly(server.url));
  await world.pass(60 * MINUTE);
  expect(server.calls).toHaveLength(3);
  expect(await channelsOf(players[0])).toMatchObject([{ lastFailure: null }]);
});

test("410 turns that channel off, and leaves the player's others on", async () => {
  const [gone, kept] = [await receiver(answering(() => 410)), await receiver()];
  const world = await overLoopback();
  const { players } = await startMatch(world, async (player, seat) => {
    if (seat === 0) for (const { url } of [gone, kept]) await hook(player, url);
  });
  await world.pass(DAY);
  expect(typesOf(gone.calls)).toEqual(['turn.opened']);
  expect(typesOf(kept.calls)).toEqual(['turn.opened', 'turn.reminder', 'turn.opened']);
  expect(await channelsOf(players[0])).toMatchObject([{ status: 'gone' }, { status: 'active' }]);
});

test('a webhook that answered 410 is turned back on by its owner alone, in time for the open turn', async () => {
  const server = await receiver(answering(() => (server.calls.length === 1 ? 410 : 204)));
  const world = await overLoopback();
  let added;
  const { players } = await startMatch(world, async (player) => {
    added ??= await hook(player, server.url);
  });
  await world.pass(MINUTE);
  expect(await channelsOf(players[0])).toMatchObject([{ status: 'gone' }]);
  const path = `/v1/me/channels/${added.id}/resume`;
  expect((await players[1].post(path)).body.code).toBe('webhook-not-found');
  const { secret, ...shown } = added;
  for (let times = 0; times < 2; times++) expect(ok(await players[0].post(path))).toEqual(shown);
  expect((await world.dump()).find(({ id }) => id === added.id).secret).toBe(secret);
  await world.pass(DAY);
  expect(typesOf(server.calls)).toEqual(['turn.opened', 'turn.reminder', 'turn.opened']);
  expect(await channelsOf(players[0])).toMatchObject([{ status: 'active' }]);
});

test('a URL gets one call, however it is spelt and however many requests race to add it', async () => {
  const world = await notifyingWorld();
  const url = 'https://example.com/~ada/a%2Fb';
  const spellings = [url, 'HTTPS://Example.COM.:443/x/../%7eada/a%2fb', `${url}?`, `${url}#mine`];
  await startMatch(world, async (player, seat) => {
    if (seat > 0) return;
    const add = (url) => player.post('/v1/me/channels', { type: 'webhook', url }, { app: world.instance().app });
    const added = (await Promise.all(spellings.map(add))).map(ok);
    expect(new Set(added.map(({ secret }) => secret)).size, 'no secret is shown again').toBe(spellings.length);
    for (const other of [`${url}/`, `${url}?key=1`, 'https://example.com/~ada/a/b']) ok(await add(other));
  });
  await world.pass(MINUTE);
  expect(world.webhooks).toHaveLength(4);
});

/** Starts a match whose first player has added one URL twice. */
async function withTwins(world, url) {
  const twins = [];
  const { players } = await startMatch(world, async (player, seat) => {
    while (seat === 0 && twins.length < 2) twins.push(await hook(player, url));
  });
  return { twins, ada: players[0] };
}

test('a URL that was added twice gets one call, which verifies with either secret', async () => {
  const server = await receiver();
  const world = await overLoopback({ start: new Date().toISOString() });
  const { twins } = await withTwins(world, server.url);
  await world.pass();
  expect(server.calls).toHaveLength(1);
  const [{ body, headers }] = server.calls;
  for (const { secret } of twins) expect(new Webhook(secret).verify(body, headers).type).toBe('turn.opened');
});

test('such twins go off together, and a call that waits outlasts the deletion of one', async () => {
  const answers = [410, 500];
  const server = await receiver(answering(() => answers.shift() ?? 204));
  const world = await overLoopback();
  const { twins, ada } = await withTwins(world, server.url);
  await world.pass();
  expect(await channelsOf(ada)).toMatchObject([{ status: 'gone' }, { status: 'gone' }]);
  for (const { id } of twins) ok(await ada.post(`/v1/me/channels/${id}/resume`));
  expect(await channelsOf(ada)).toMatchObject([{ status: 'active' }, { status: 'active' }]);

  await world.pass((DAY * 3) / 4);
  ok(await ada.delete(`/v1/me/channels/${twins[0].id}`));
  await world.pass(MINUTE);
  expect(typesOf(server.calls)).toEqual(['turn.opened', 'turn.reminder', 'turn.reminder']);
});

test('a redirect is a failure, and is not followed', async () => {
  const elsewhere = await receiver();
  const server = await receiver((response) => response.writeHead(307, { location: elsewhere.url }).end());
  const world = await overLoopback();
  await startMatch(world, firstOnly(server.url));
  await world.pass(5 * SECOND);
  expect([server.calls.length, elsewhere.connections]).toEqual([2, 0]);
});

test('a move waits for no webhook: its request makes no call and writes no delivery', async () => {
  const world = await notifyingWorld();
  const { id, players } = await startMatch(world, (player) => hook(player));
  for (const player of players) ok(await player.move(id, 1, say('yes')));
  expect((await world.anyone.view(id)).turn).toBe(2);
  expect(world.webhooks).toEqual([]);
  expect((await world.dump()).filter(({ sk }) => sk === 'delivery')).toEqual([]);
  await world.deliver();
  expect(world.webhooks.map(({ data }) => data.turn)).toEqual([2, 2]);
});

test("the deployment's webhook hears for every player, signed with its own secret, in a live match too", async () => {
  const server = await receiver();
  const world = await overLoopback({ start: new Date().toISOString(), config: { webhookUrl: server.url } });
  const { players } = await world.match({ seats: 3, bots: 1, turnSeconds: 30 });
  await world.pass();
  const verifier = new Webhook(await world.services.webhookSecret());
  const told = server.calls.map(({ body, headers }) => verifier.verify(body, headers).data.playerId);
  expect(told.sort()).toEqual(players.map(({ id }) => id).sort());
});

test("a 410 from the deployment's webhook is retried, and raises no alarm if that mends it", async () => {
  let status = 410;
  const server = await receiver(answering(() => status));
  const world = await overLoopback({ config: { webhookUrl: server.url } });
  await startMatch(world, () => undefined);
  await world.pass();
  const refused = server.calls.map(({ headers }) => headers['webhook-id']);
  expect(refused).toHaveLength(2);
  expect(world.metrics.filter(({ name }) => name === 'DeliveryFailures')).toEqual([]);

  status = 204;
  world.restart();
  await world.pass(5 * SECOND);
  const retried = server.calls.slice(2).map(({ headers }) => headers['webhook-id']);
  expect(retried.sort()).toEqual(refused.sort());
});

test('when the last two die together, the webhook says draw', async () => {
  const world = await notifyingWorld();
  const { id, players } = await startMatch(world, firstOnly(HOOK), {
    game: 'battle-royale',
    options: { endurance: 3 },
  });
  for (const [seat, player] of players.entries()) ok(await player.move(id, 1, { type: 'attack', target: 1 - seat }));
  await world.pass();
  expect(world.webhooks).toMatchObject([
    { type: 'match.finished', data: { deadline: null, result: { ranks: [1, 1], winners: [], draw: true } } },
  ]);
});
