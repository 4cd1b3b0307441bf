import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../client/index.ts';
import { createApp } from '../../functions/app/api.ts';
import { createWorld } from '../support/world.ts';
import { createNetwork, FAULTS } from './proxy.ts';

const defend = { type: 'defend' };

test('two clients play a match to its end over a bad network, and each sees every turn once', async () => {
  const network = await createNetwork();
  const { id, players } = await network.world.match({ options: { endurance: 8 } });
  const faults = Object.values(FAULTS).flatMap((fault) => [fault, FAULTS.pass]);
  network.choose = () => faults[network.requests.length % faults.length];

  async function play({ token }, seat) {
    const client = network.client({ token, retries: 20 });
    const seen = [];
    for await (const match of client.watch(id)) {
      seen.push(...match.newTurns.map(({ turn }) => turn));
      if (match.status === 'active' && !match.you.ready) await client.move(match, { type: 'attack', target: 1 - seat });
    }
    return seen;
  }
  expect(await Promise.all(players.map(play))).toEqual([
    [1, 2],
    [1, 2],
  ]);
  const { turns } = (await players[0].get(`/v1/matches/${id}/replay`)).body;
  expect(turns.flatMap(({ moves }) => moves.map(({ source }) => source))).toEqual(Array(4).fill('player'));
});

test('a watch outlasts an outage, reports it, and then gives the turns that it missed', async () => {
  const network = await createNetwork();
  const { id, players, client } = await network.match({}, { retries: 0 });
  const connections = [];
  const watch = client.watch(id, { onConnection: (connected) => connections.push(connected) });
  expect((await watch.next()).value).toMatchObject({ turn: 1, newTurns: [] });
  for (const turn of [1, 2, 3]) for (const player of players) await player.move(id, turn, defend);
  network.plan.push(FAULTS.dropRequest, FAULTS.badGateway, FAULTS.cutReply);
  const { value } = await watch.next();
  expect(value.newTurns.map(({ turn, state }) => [turn, state.round])).toEqual([
    [1, 2],
    [2, 3],
    [3, 4],
  ]);
  expect(connections).toEqual([false, true]);
});

test('a watch ends quietly when it is aborted, and throws when it is refused', async () => {
  const network = await createNetwork();
  const { id, client } = await network.match({ visibility: 'private' });
  const stopper = new AbortController();
  const watch = client.watch(id, { signal: stopper.signal });
  await watch.next();
  const held = watch.next();
  await network.world.clock.someoneSleeps();
  stopper.abort();
  expect((await held).done).toBe(true);
  await expect(network.client().watch(id).next()).rejects.toMatchObject({ code: 'invite-required' });
});

test.for([
  ['a server that does not hold requests', () => new Response(null, { status: 304, headers: { 'retry-after': '20' } })],
  ['a server that is overloaded', () => new Response(null, { status: 503, headers: { 'retry-after': '20' } })],
])('a watch follows the Retry-After of %s', async ([, reply]) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const askedAt = [];
  async function fetch() {
    if (askedAt.push(Date.now()) === 1) return reply();
    return Response.json({ status: 'cancelled' });
  }
  const update = createClient({ baseUrl: 'http://127.0.0.1', fetch }).watch('id').next();
  while (askedAt.length < 2) await vi.advanceTimersToNextTimerAsync();
  expect((await update).value.status).toBe('cancelled');
  expect(Math.floor((askedAt[1] - askedAt[0]) / 1000)).toBe(20);
});

test("a watch that was told to wait asks again at once after the client's own move", async () => {
  const network = await createNetwork({ config: { longPolling: false } });
  const { id, client, match } = await network.match();
  network.choose = () => (forward, response) =>
    FAULTS.pass(
      () => forward().then((reply) => ({ ...reply, headers: { ...reply.headers, 'retry-after': '3600' } })),
      response,
    );
  const watch = client.watch(id);
  await watch.next();
  const next = watch.next();
  await client.move(match, defend);
  expect((await next).value.you.move).toEqual(defend);
});

test('a server that is stopping has a watch come back in a second, however long the turn', async () => {
  const world = await createWorld();
  const { id } = await world.match({ turnSeconds: 86_400 });
  const request = new Request(`http://127.0.0.1/v1/matches/${id}?wait=25`);
  const reply = await createApp(world.services).fetch(request, { stopping: AbortSignal.abort() });
  expect(reply.headers.get('retry-after')).toBe('1');
});
