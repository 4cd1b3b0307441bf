import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { ENDPOINTS } from '../../../functions/app/features.ts';
import { DAY } from '../../../functions/platform/clock.ts';
import { openApiYaml } from '../../../tools/openapi/document.ts';
import { say, withWords } from '../../support/games.ts';
import { document, expectToFit } from '../../support/openapi.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

const keyed = (key) => ({ headers: { 'idempotency-key': key } });

describe('openapi.yaml', () => {
  test('is what the routes generate; if not, run `npm run openapi`', () => {
    expect(readFileSync('openapi.yaml', 'utf8')).toBe(openApiYaml());
  });

  test('has examples that fit their schemas, and one for every body', () => {
    for (const { body, example, operationId } of ENDPOINTS.filter((route) => route.body)) {
      expect(body.safeParse(example).error, operationId).toBeUndefined();
    }
    for (const [name, { examples = [] }] of Object.entries(document.components.schemas)) {
      for (const example of examples) expectToFit(['components', 'schemas', name], example);
    }
  });
});

describe('Idempotency-Key', () => {
  test('the same key and body give the same result for 24 hours, and another body gets 422', async () => {
    const [ada, bob] = [await world.player(), await world.player()];
    const create = (caller, body = { game: 'words', seats: 2 }) => caller.post('/v1/matches', body, keyed('k'));
    const first = await create(ada);
    ok(await bob.post(`/v1/matches/${first.body.id}/join`));

    expect(await create(ada, '{ "seats": 2, "game": "words" }')).toMatchObject({ status: 201, body: first.body });
    expect(outcome(await create(ada, { game: 'words', seats: 3 }))).toBe('422 idempotency-key-reused');
    expect(ok(await create(bob)).id).not.toBe(first.body.id);
    world.clock.jump(DAY);
    expect(ok(await create(ada)).id).not.toBe(first.body.id);
  });

  test('copies that arrive together create one match', async () => {
    const ada = await world.player();
    const copies = [1, 2, 3, 4].map(() =>
      ada.post('/v1/matches', { game: 'words', seats: 2 }, { ...keyed('k'), ...world.instance() }),
    );
    expect(new Set((await Promise.all(copies)).map((reply) => JSON.stringify(ok(reply)))).size).toBe(1);
    expect(ok(await ada.get('/v1/me/matches')).items).toHaveLength(1);
  });

  test('a repeated sign-up gives the same player with a fresh token, and needs a random UUID', async () => {
    const key = randomUUID();
    const signUp = (given) => world.anyone.post('/v1/players', { name: 'Ada' }, keyed(given));
    const [first, second] = [ok(await signUp(key)), ok(await signUp(key))];
    expect(second.player).toEqual(first.player);
    expect(second.token).not.toBe(first.token);
    for (const { token } of [first, second]) ok(await world.caller(token).get('/v1/me/matches'));
    expect(ok(await signUp(`"${key}"`)).player).toEqual(first.player);
    expect((await signUp('1')).body.errors).toMatchObject([{ path: 'Idempotency-Key' }]);
  });
});

describe('the match view', () => {
  test('gets 304 until what this caller sees changes', async () => {
    const { id, path, players } = await world.match({ game: 'words', seats: 3 });
    const etag = (await players[0].get(path)).headers.get('etag');
    const again = async (tag = etag) => (await players[0].get(path, { headers: { 'if-none-match': tag } })).status;
    expect([await again(), await again(`"other", W/${etag}`)]).toEqual([304, 304]);
    ok(await players[1].move(id, 1, say('a')));
    expect(await again()).toBe(200);
  });

  test('is held until the turn resolves, not until someone moves', async () => {
    const { id, path, players } = await world.match({ game: 'words' });
    const held = world.anyone.get(`${path}?wait=20&afterTurn=1`);
    await world.clock.someoneSleeps();
    for (const player of players) ok(await player.move(id, 1, say('a')));
    const reply = await held;
    expect([reply.body.turn, reply.headers.get('retry-after')]).toEqual([2, null]);
    expect(ok(await world.anyone.get(`${path}?wait=20&afterTurn=1`)).turn).toBe(2);
  });

  test('is held until the status changes, also when another process changes it', async () => {
    const ada = await world.player();
    const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 2 }));
    const held = ada.get(`/v1/matches/${id}?wait=20&afterTurn=5`);
    await world.clock.someoneSleeps();
    ok(await ada.post(`/v1/matches/${id}/cancel`, {}, world.instance()));
    world.clock.jump(1000);
    expect(ok(await held).status).toBe('cancelled');
  });

  test('with If-None-Match is held until anything in it changes, or the time is up', async () => {
    const { id, path, players } = await world.match({ game: 'words' });
    const hold = async () => {
      const headers = { 'if-none-match': (await world.anyone.get(path)).headers.get('etag') };
      const reply = world.anyone.get(`${path}?wait=5`, { headers });
      await world.clock.someoneSleeps();
      return { reply };
    };
    const first = await hold();
    ok(await players[0].move(id, 1, say('a')));
    expect(ok(await first.reply).players[0].ready).toBe(true);

    const second = await hold();
    world.clock.jump(5000);
    expect((await second.reply).status).toBe(304);
  });

  test('answers at once with Retry-After where long polling is off', async () => {
    world.restart({ ...withWords(), config: { longPolling: false } });
    const { path } = await world.match({ game: 'words' });
    const retryAfter = async () => (await world.anyone.get(`${path}?wait=20&afterTurn=1`)).headers.get('retry-after');
    expect(await retryAfter()).toBe('6');
    world.clock.jump(58_000);
    expect(await retryAfter()).toBe('2');
  });
});

test('every response has a Request-Id and the Server-Time', async () => {
  for (const [method, path, expected] of [
    ['GET', '/health', '200'],
    ['GET', '/v1/nothing', '404 route-not-found'],
    ['DELETE', '/v1/games', '405 method-not-allowed'],
    ['GET', '/v1/me/matches', '401 unauthenticated'],
    ['OPTIONS', '/v1/matches', '204'],
  ]) {
    const reply = await world.request(method, path);
    expect(outcome(reply)).toBe(expected);
    expect(reply.headers.get('request-id')).toMatch(/^[\w-]{36}$/);
    expect(reply.headers.get('server-time')).toBe(new Date(world.clock.now()).toISOString());
  }
});

test('CORS lets the allowed origins send and read the headers that the API uses, on errors too', async () => {
  world.restart({ config: { corsOrigins: ['https://game.example'] } });
  const from = async (origin, method = 'GET') =>
    (await world.request(method, '/v1/me/matches', { headers: { origin } })).headers;
  expect(Object.fromEntries(await from('https://game.example'))).toMatchObject({
    'access-control-allow-origin': 'https://game.example',
    'access-control-expose-headers': 'ETag,Request-Id,Retry-After,Server-Time',
    vary: 'Origin',
  });
  expect((await from('https://game.example', 'OPTIONS')).get('access-control-allow-headers')).toContain(
    'Idempotency-Key',
  );
  expect((await from('https://other.example')).get('access-control-allow-origin')).toBeNull();
  world.restart({});
  expect((await from('https://other.example')).get('access-control-allow-origin')).toBe('*');
});

test('a body is JSON whatever its Content-Type, with or without a byte-order mark, and a name is any Unicode text', async () => {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  for (const name of ['Zoë 👩‍👩‍👧 李 ﷽', '<b>"&\'\n\0', '__proto__', '😀'.repeat(64)]) {
    const { token } = ok(await world.anyone.post('/v1/players', `\uFEFF${JSON.stringify({ name })}\r\n`, { headers }));
    expect(ok(await world.caller(token).get('/v1/me')).name).toBe(name);
  }
});

test('a game is described with JSON Schemas', async () => {
  const { items } = ok(await world.anyone.get('/v1/games'));
  expect(items.map(({ id }) => id)).toEqual(['battle-royale', 'turn-royale', 'dice-combat', 'words']);
  const { schemas } = ok(await world.anyone.get('/v1/games/battle-royale'));
  expect(schemas.options.properties.endurance).toMatchObject({ default: 20, maximum: 10_000 });
  expect(outcome(await world.anyone.get('/v1/games/chess'))).toBe('404 game-not-found');
});
