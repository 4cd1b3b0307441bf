import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { ENDPOINTS } from '../../../functions/app/features.ts';
import { takesBody } from '../../../functions/http/serve-endpoint.ts';
import { withoutRefusals } from '../../support/store.ts';
import { createWorld, outcome } from '../../support/world.ts';

const SERVICE_KEY = 'k'.repeat(32);

let world;
let match;
let ada;
beforeEach(async () => {
  world = await createWorld({ serviceKeys: async () => SERVICE_KEY });
  match = await world.match({ seats: 3 });
  [ada] = match.players;
});

async function refused(method, path, body, headers) {
  const before = await world.dump();
  const reply = await world.request(method, path, { token: ada.token, body, headers });
  expect(withoutRefusals(await world.dump())).toEqual(withoutRefusals(before));
  return reply;
}

const game = 'battle-royale';

test.each([
  [{}, 'game', 'Required'],
  [{ game: 'chess', seats: 2 }, 'game', 'battle-royale'],
  [{ game, seats: '2' }, 'seats', 'number'],
  [{ game, seats: 2.5 }, 'seats', 'int'],
  [{ game, seats: 1 }, 'seats', '2 to 100'],
  [{ game, seats: 101 }, 'seats', '100'],
  [{ game, seats: 2, bots: 2 }, 'bots', 'at most 1'],
  [{ game, seats: 2, turnSeconds: 1 }, 'turnSeconds', '2'],
  [{ game, seats: 2, turnSeconds: 2_592_001 }, 'turnSeconds', '2592000'],
  [{ game, seats: 2, turnSecs: 5 }, 'turnSecs', 'turnSeconds'],
  [{ game, seats: 2, visibility: 'secret' }, 'visibility', 'private'],
  [{ game, seats: 2, missedTurnLimit: 0 }, 'missedTurnLimit', '1'],
  [{ game, seats: 2, seed: 'abc', bots: 1 }, 'seed', '64 hex'],
  [{ game, seats: 2, seed: 'a'.repeat(64) }, 'seed', 'one human'],
  [{ game, seats: 2, options: null }, 'options', 'object'],
  [{ game, seats: 2, options: { endurance: 10_001 } }, 'options.endurance', '10000'],
  [{ game, seats: 2, options: { health: 5 } }, 'options.health', 'endurance'],
  [{ game, seats: 2, options: { deck: [{ id: 'club' }] } }, 'options.deck.0.attack', 'Required'],
  [{ game: 'turn-royale', seats: 40, options: { size: 7 } }, 'options', 'size'],
  [{ game, seats: 3, rated: true, bots: 1 }, 'rated', 'no bots'],
  [{ game, seats: 2, rated: true, options: { endurance: 5 } }, 'rated', 'default options'],
  [{ game: 'dice-combat', seats: 1, rated: true }, 'rated', 'two seats'],
  [{ game: 'dice-combat', seats: 2, rated: true, options: { mode: 'quest' } }, 'rated', 'default options'],
  [{ game, seats: 2, schedule: { timeZone: 'Mars/Olympus', times: ['09:00'] } }, 'schedule.timeZone', 'IANA'],
  [{ game, seats: 2, schedule: { timeZone: 'UTC', times: ['24:00'] } }, 'schedule.times.0', '23:59'],
  [{ game, seats: 2, turnSeconds: 60, schedule: { timeZone: 'UTC', times: ['09:00'] } }, 'schedule', 'not both'],
  ['{"game":"battle-royale","seats":2,"__proto__":{}}', '__proto__', 'Unknown field'],
  ['{"game":"battle-royale","seats":1e999}', 'seats', 'finite'],
  ['{"game":"\\ud800","seats":2}', 'game', 'Unicode'],
  ['[]', '', 'object'],
  ['null', 'game', 'Required'],
])('creating a match with %j names the field and what would be right', async (body, path, hint) => {
  const reply = await refused('POST', '/v1/matches', body);
  expect(reply.status).toBe(422);
  expect(reply.body.errors[0]).toEqual({ path, message: expect.stringContaining(hint) });
});

test.each([
  [{}, 'move', 'Required: expected a move'],
  [{ move: null }, 'move', 'object'],
  [{ move: { type: 'dance' } }, 'move.type', 'defend'],
  [{ move: { type: 'attack' } }, 'move.target', 'Required'],
  [{ move: { type: 'attack', target: 0 } }, 'move', '1, 2'],
  [{ move: { type: 'attack', target: 3 } }, 'move', '1, 2'],
  [{ move: { type: 'defend' }, revision: -1 }, 'revision', '0'],
  [{ move: { type: 'defend' }, revision: 1e30 }, 'revision', '9007199254740991'],
  [{ move: { type: 'defend' }, ready: 'yes' }, 'ready', 'boolean'],
])('the move %j names the field and what would be right', async (body, path, hint) => {
  const reply = await refused('PUT', `${match.path}/turns/1/move`, body);
  expect(reply.status).toBe(422);
  expect(reply.body.errors[0]).toEqual({ path, message: expect.stringContaining(hint) });
});

test.each([
  ['?wait=soon', 'wait'],
  ['?wait=-1', 'wait'],
  ['?afterturn=1', 'afterturn'],
  ['/turns/1e3', 'n'],
  ['/turns/99999999999999999999', 'n'],
  ['/turns?limit=0', 'limit'],
  ['/turns?cursor=garbage', 'cursor'],
  [`/turns?cursor=${Buffer.from('turns:NaN').toString('base64url')}`, 'cursor'],
  ['/legal-moves?cursor=', 'cursor'],
])('%s names the parameter', async (rest, path) => {
  expect((await refused('GET', match.path + rest)).body).toMatchObject({ status: 422, errors: [{ path }] });
});

test('a query is read as the number or flag that it spells', async () => {
  expect((await ada.get(`${match.path}?wait=0.5`)).body.detail).toContain('expected int');
  expect((await ada.get('/v1/me/matches?awaiting=1')).body.detail).toBe('awaiting: Expected true or false');
  expect((await ada.get('/v1/me/matches?awaiting=True&limit=5.0')).body.items).toMatchObject([{ id: match.id }]);
});

test('an id that names no match, however odd, is a 404', async () => {
  for (const id of ['x', 'A'.repeat(22), 'A'.repeat(5000), '%00', '%E0%A4%A', '😀']) {
    expect(outcome(await refused('GET', `/v1/matches/${id}`))).toBe('404 match-not-found');
  }
});

test('a bad token is refused, even where none is needed', async () => {
  for (const authorization of ['Bearer', 'Bearer x', `Basic ${ada.token}`, `Bearer ${ada.token.slice(0, -4)}AAAA`]) {
    expect(outcome(await refused('GET', match.path, undefined, { authorization }))).toBe('401 unauthenticated');
  }
});

const withBodies = ENDPOINTS.filter(takesBody);
const tokenFor = ({ auth }) => (auth === 'service' ? SERVICE_KEY : ada.token);
const urlOf = ({ path }) =>
  path
    .replace('{id}', match.id)
    .replace('{playerId}', match.players[1].id)
    .replace(/\{\w+\}/g, '1');

test('every route that takes a body refuses one that is malformed, oversized, deeply nested or unknown', async () => {
  const before = await world.dump();
  for (const route of withBodies) {
    for (const [body, expected] of [
      ['{"a":', '400 not-json'],
      [new Uint8Array([0x22, 0xff, 0x22]), '400 not-json'],
      [`"${'x'.repeat(65_536)}"`, '413 too-large'],
      [`{"move":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, '422 invalid-request'],
      [{ ...route.example, surprise: 1 }, '422 invalid-request'],
    ]) {
      const reply = await world.request(route.method.toUpperCase(), urlOf(route), { token: tokenFor(route), body });
      expect(outcome(reply), route.operationId).toBe(expected);
    }
  }
  expect(await world.dump()).toEqual(before);
});

test('no value in any field of any body gets a 500', async () => {
  const fields = withBodies.flatMap((route) => Object.keys(route.body?.shape ?? {}).map((field) => ({ route, field })));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 5 }), fc.string({ unit: 'binary' }));
  const property = fc.asyncProperty(fc.constantFrom(...fields), value, async ({ route, field }, given) => {
    const body = { ...route.example, [field]: given };
    const reply = await world.request(route.method.toUpperCase(), urlOf(route), { token: tokenFor(route), body });
    expect(reply.status, reply.text).toBeLessThan(500);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
