import { beforeAll, describe, expect, test } from 'vitest';
import { verifyReplay } from '../../core/engine/replay.ts';
import { DAY, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { say, words } from '../support/games.ts';
import { document } from '../support/openapi.ts';
import { outcome } from '../support/world.ts';
import { deploy } from './support/deployment.ts';
import { statementsOf } from './support/iam.ts';
import { newStack, synthesize } from './support/synth.ts';

let assembly;
beforeAll(() => {
  const stack = newStack();
  new Turnseal(stack, 'Turnseal', { games: 'tests/infra/support/games.ts' });
  assembly = synthesize(stack);
});

async function startMatch(stack, settings) {
  const players = [await stack.player('Ada'), await stack.player('Zoë 🎲')];
  const { id } = await players[0].post('/v1/matches', { game: 'words', seats: 2, ...settings });
  const path = `/v1/matches/${id}`;
  const { deadline } = await players[1].post(`${path}/join`);
  const move = (seat, turn, word) => players[seat].put(`${path}/turns/${turn}/move`, { move: say(word) });
  return { id, path, players, move, deadline: Date.parse(deadline) };
}

const lagOf = ({ resolvedAt, deadline }) => Date.parse(resolvedAt) - Date.parse(deadline);

describe('the functions of the template, under its policies', () => {
  test('play a whole match, with short turns that only their deadlines end', async () => {
    const stack = await deploy(assembly);
    const { id, path, players, move } = await startMatch(stack, { turnSeconds: 10 });
    await Promise.all([move(0, 1, 'sealed-one'), move(1, 1, 'sealed-two')]);
    await move(0, 2, 'sealed-three');
    await stack.pass(25 * SECOND);
    await Promise.all([move(0, 4, 'sealed-four'), move(1, 4, 'sealed-five')]);

    const replay = await players[1].get(`${path}/replay`);
    expect(verifyReplay(replay, [words])).toMatchObject({ valid: true });
    expect(replay.turns.map(({ trigger }) => trigger)).toEqual(['start', 'ready', 'deadline', 'deadline', 'ready']);
    const lags = replay.turns.slice(2, 4).map(lagOf);
    expect(Math.max(...lags)).toBeLessThan(SECOND);
    expect(stack.watchedBy('DeadlineLag')).toEqual(lags);
    expect((await players[0].get(path)).players.map(({ name }) => name)).toEqual(['Ada', 'Zoë 🎲']);
    expect(stack.denied).toEqual([]);

    expect(stack.logs.filter(({ level }) => level === 'ERROR')).toEqual([]);
    await stack.request('PUT', `${path}/turns/9/move`, { token: players[0].token, body: { move: say('sealed-late') } });
    expect(stack.logs.filter(({ route }) => route)).toMatchObject([
      { matchId: id, requestId: expect.any(String), route: '/v1/matches/*/turns/*/move', status: 409 },
    ]);
    for (const secret of [replay.seed, 'sealed-', ...players.map(({ token }) => token)]) {
      expect(JSON.stringify(stack.logs)).not.toContain(secret);
    }
  });

  test('end a turn of three days by the sweep, within a second of its deadline', async () => {
    const stack = await deploy(assembly);
    const { path, players, move, deadline } = await startMatch(stack, {
      turnSeconds: 3 * 86_400,
      options: { turns: 1 },
    });
    await move(0, 1, 'early');
    await stack.pass(2 * MINUTE);
    expect(stack.aws.messages).toEqual([]);
    await stack.idle(3 * DAY - 6 * MINUTE);
    await stack.pass(deadline + MINUTE - stack.clock.now());

    const turn = await players[0].get(`${path}/turns/1`);
    expect(turn).toMatchObject({ trigger: 'deadline', state: { said: [['early', 'nothing']] } });
    expect(lagOf(turn)).toBeLessThan(SECOND);
    expect((await players[0].get(path)).status).toBe('finished');
    expect(stack.watchedBy('SilentSweep')).toEqual(Array(7).fill(1));
    expect(stack.denied).toEqual([]);
  });

  test('give a turn back the time in which no sweep ran', async () => {
    const stack = await deploy(assembly);
    const { path, players, move, deadline } = await startMatch(stack, { turnSeconds: 15 * 60 });
    await move(0, 1, 'early');
    await stack.pass(10 * MINUTE);
    stack.clock.jump(60 * MINUTE);
    await stack.pass(MINUTE);

    const match = await players[1].get(path);
    expect(match.turn).toBe(1);
    expect(Date.parse(match.deadline) - deadline).toBe(61 * MINUTE);
    await stack.pass(6 * MINUTE);
    const turn = await players[0].get(`${path}/turns/1`);
    expect(turn).toMatchObject({ trigger: 'deadline', deadline: match.deadline });
    expect(lagOf(turn)).toBeLessThan(SECOND);
    expect((await players[1].get(path)).players[1].missedTurns).toBe(0);
    expect(stack.denied).toEqual([]);
  });

  test('serve the lobby, chat, quick match, ratings and the deletion of an account', async () => {
    const stack = await deploy(assembly);
    const { path, players, move } = await startMatch(stack, { rated: true });
    const [ada, zoe] = players;
    await ada.post(`${path}/chat`, { text: 'Good luck' });
    await move(0, 1, 'hello');
    await move(1, 1, 'goodbye');
    await zoe.post(`${path}/resign`);
    await stack.pass(SECOND);
    expect((await ada.get('/v1/games/words/leaderboard')).items).toHaveLength(2);
    await ada.post('/v1/quick-match', { game: 'battle-royale', seats: 2 });
    await ada.get('/v1/matches?status=waiting');
    expect((await ada.get('/v1/me/matches')).items).toHaveLength(2);
    await ada.delete('/v1/me');
    await stack.pass(2 * MINUTE);
    expect((await zoe.get(path)).players[0].name).toBeNull();
    expect(stack.denied).toEqual([]);
  });

  test.each([
    ['Api', 'dynamodb:UpdateItem'],
    ['Api', 'sqs:SendMessage'],
    ['Resolver', 'dynamodb:Query'],
  ])('are refused when the policy of %s lacks %s', async (name, action) => {
    const edit = ({ template }) => {
      const role = Object.keys(template.Resources).find((id) => new RegExp(`^Turnseal${name}Role[0-9A-F]+$`).test(id));
      for (const statement of statementsOf(template, role)) {
        statement.Action = [statement.Action].flat().filter((other) => other !== action);
      }
    };
    const stack = await deploy(assembly, { edit });
    await startMatch(stack, { turnSeconds: 10 }).catch(() => undefined);
    await stack.pass(MINUTE);
    expect(stack.denied).toContain(`${name} ${action}`);
  });
});

describe('what the alarms watch', () => {
  test('rules that throw are counted on each retry, and logged with their file but not their message', async () => {
    const stack = await deploy(assembly);
    const { id, move } = await startMatch(stack, { turnSeconds: 10 });
    await move(0, 1, 'boom');
    await stack.pass(30 * SECOND);
    expect(stack.watchedBy('StalledMatches')).toEqual([1, 1, 1]);
    expect(stack.logs).toContainEqual(
      expect.objectContaining({ matchId: id, errorClass: 'RangeError', frames: expect.stringContaining('games.ts:') }),
    );
    expect(JSON.stringify(stack.logs)).not.toContain('boom');
  });

  test('work that no wake-up reached is counted as overdue, and then done', async () => {
    const stack = await deploy(assembly);
    await startMatch(stack, { turnSeconds: 600 });
    stack.clock.jump(15 * MINUTE);
    await stack.pass(2 * MINUTE);
    expect(stack.watchedBy('OverdueWork')).toEqual([1]);
  });

  test('a message that is no wake-up becomes a dead letter, and the rest of its batch is handled once', async () => {
    const stack = await deploy(assembly);
    await startMatch(stack, { turnSeconds: 10, options: { turns: 1 } });
    stack.aws.messages.push({ ...stack.aws.messages[0], id: 'junk', body: 'junk' });
    await stack.pass(25 * MINUTE);
    expect(stack.deadLetters).toMatchObject([{ id: 'junk', receives: 5 }]);
    expect(stack.watchedBy('DeadlineLag')).toHaveLength(1);
    expect(stack.aws.messages).toEqual([]);
  });

  test('a throttled table gives a 503 whose Request-Id leads to the cause', async () => {
    const stack = await deploy(assembly);
    stack.aws.outage = true;
    const reply = await stack.request('POST', '/v1/players', { body: { name: 'Ada' } });
    expect(outcome(reply)).toBe('503 unavailable');
    const { requestId } = reply.event.requestContext;
    expect(reply.headers.get('request-id')).toBe(requestId);
    expect(stack.logs).toContainEqual(
      expect.objectContaining({ requestId, cause: expect.stringContaining('ProvisionedThroughputExceeded') }),
    );
  });
});

describe('routing', () => {
  test('a stack that does not mention `live` offers a socket', async () => {
    const stack = await deploy(assembly);
    expect(stack.all('ApiGatewayV2::Api')).toMatchObject([{ ProtocolType: 'HTTP' }, { ProtocolType: 'WEBSOCKET' }]);
    expect((await stack.request('GET', '/v1/server')).body.liveUrl).toMatch(/^wss?:/);
  });

  test('every documented route reaches the API function', async () => {
    const stack = await deploy(assembly);
    const names = Object.entries(document.paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => stack.route(method.toUpperCase(), path).name),
    );
    expect(new Set(names)).toEqual(new Set(['Api']));
  });

  test('the web app and the reference come from a function of their own, which calls nothing', async () => {
    const stack = await deploy(assembly);
    for (const path of ['/', '/docs']) expect((await stack.request('GET', path)).text).toMatch(/^<!doctype html>/i);
    const { text, headers } = await stack.request('GET', '/openapi.yaml', { headers: { 'accept-encoding': 'gzip' } });
    expect([headers.get('content-encoding'), text]).toEqual(['gzip', expect.stringContaining('openapi: 3.1')]);
    const again = await stack.request('GET', '/openapi.yaml', { headers: { 'if-none-match': headers.get('etag') } });
    expect(again.status).toBe(304);
    expect(outcome(await stack.request('GET', '/index.mjs'))).toBe('404 route-not-found');
    expect([stack.logs, stack.aws.calls]).toEqual([[], []]);
  });

  test('a GET that comes with a body is answered as on a local server, and a list of matches is compressed', async () => {
    const stack = await deploy(assembly);
    const { id, players, move } = await startMatch(stack, { options: { turns: 10 } });
    for (let turn = 1; turn < 6; turn++) for (const seat of [0, 1]) await move(seat, turn, 'a'.repeat(2000));
    const request = { token: players[0].token, body: {}, headers: { 'accept-encoding': 'gzip' } };
    const { headers, body } = await stack.request('GET', '/v1/me/matches', request);
    expect([headers.get('content-encoding'), body.items[0].id]).toEqual(['gzip', id]);
  });

  test("the Api function may read all of a player's export", async () => {
    const stack = await deploy(assembly);
    const { id, players, move } = await startMatch(stack);
    for (const seat of [0, 1]) await move(seat, 1, 'yes');
    const { matches, turns, nextCursor } = await players[0].get('/v1/me/export');
    expect([matches, turns, nextCursor, stack.denied]).toMatchObject([[{ id }], [{ turn: 1 }], null, []]);
  });

  test('?wait answers at once while long polling is off', async () => {
    const stack = await deploy(assembly);
    const { path } = await startMatch(stack);
    const { status, headers } = await stack.request('GET', `${path}?wait=20&afterTurn=1`);
    expect([status, headers.has('retry-after')]).toEqual([200, true]);
  });
});

test('a replay that is too long for one reply is refused in words, and comes whole in pages', async () => {
  const stack = await deploy(assembly);
  const { path, players, move } = await startMatch(stack, { options: { turns: 60 } });
  for (let turn = 1; turn <= 60; turn++) for (const seat of [0, 1]) await move(seat, turn, 'a'.repeat(2000));
  expect(outcome(await stack.request('GET', `${path}/replay`))).toBe('409 reply-too-large');

  const { body: whole } = await stack.request('GET', `${path}/replay`, { headers: { 'accept-encoding': 'gzip' } });
  const turns = [];
  for (let next = 0; next !== null; ) {
    const page = await players[0].get(`${path}/replay?fromTurn=${next}`);
    turns.push(...page.turns);
    next = page.nextTurn;
  }
  expect(turns).toEqual(whole.turns);
  expect(verifyReplay(whole, [words])).toMatchObject({ valid: true, turns: 60 });
});
