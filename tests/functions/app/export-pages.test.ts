import { expect, test } from 'vitest';
import { joinExport } from '../../../client/export.ts';
import { createClient } from '../../../client/index.ts';
import { gatewayHandler } from '../../../functions/hosts/lambda/gateway.ts';
import { serve } from '../../client/serve.ts';
import { another } from '../../support/faults.ts';
import { say, withWords, words } from '../../support/games.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

const TURNS = 110;

const forgetful = {
  ...words,
  resolve: (state) => ({ state: { ...state, said: [...state.said, []] }, events: [] }),
};

/** Ada's moves take four pages, and more than one reply of Lambda. */
async function longHistory() {
  const world = await createWorld(withWords(forgetful));
  const { id, path, players } = await world.match({ game: 'words', options: { turns: TURNS } });
  const [ada, bo] = players;
  ok(await ada.post(`${path}/chat`, { text: 'This comes after the turns' }));
  for (let turn = 1; turn <= TURNS; turn++) {
    ok(await ada.move(id, turn, say('"'.repeat(15_000))));
    ok(await bo.move(id, turn, say('b')));
  }
  await world.pass(1000);
  return { world, ada, bo };
}

/** The text of a whole export up to its end or its failure. `meanwhile` runs once it has begun to arrive. */
async function streamed(app, { token }, meanwhile = () => {}) {
  const response = await app.request('/v1/me/export', { headers: { authorization: `Bearer ${token}` } });
  let text = '';
  await meanwhile();
  try {
    for await (const chunk of response.body) text += Buffer.from(chunk);
    return { text };
  } catch (error) {
    return { text, error };
  }
}

test('a long export is the same streamed and through the client, which reads it in pages', async () => {
  const { world, ada, bo } = await longHistory();
  const { headers, body: whole } = await ada.get('/v1/me/export');
  expect([headers.has('content-length'), whole.turns.length, whole.chat.length]).toEqual([false, TURNS, 1]);
  const page = await ada.get('/v1/me/export?paged=true');
  expect(page.text.length).toBeLessThan(1_050_000);
  expect(page.body.nextCursor).not.toBeNull();
  const client = createClient({ baseUrl: await serve(world), token: ada.token });
  expect(await client.exportData()).toEqual({ ...whole, exportedAt: expect.any(String) });

  const mixed = client.exportData();
  await new Promise(setImmediate);
  client.token = bo.token;
  await expect(mixed).rejects.toThrow('The account changed');
});

test('behind Lambda, an export that is too long for one reply is refused in words, and comes whole in pages', async () => {
  const { world, ada } = await longHistory();
  const handler = gatewayHandler((request) => world.app.fetch(request));
  async function get(rawQueryString) {
    const requestContext = { stage: '$default', domainName: 'localhost', http: { method: 'GET' } };
    const headers = { authorization: `Bearer ${ada.token}` };
    const event = { version: '2.0', rawPath: '/v1/me/export', rawQueryString, headers, requestContext };
    return JSON.parse((await handler(event)).body);
  }
  expect(await get('')).toMatchObject({ code: 'reply-too-large', detail: expect.stringContaining('paged=true') });
  const joined = await joinExport((cursor) => get(cursor ? `cursor=${cursor}` : 'paged=true'));
  expect(joined.turns).toHaveLength(TURNS);
});

test('a stream that meets an outage, the end of the allowance or a deletion fails, and is not JSON', async () => {
  const { world, ada } = await longHistory();
  const failing = another(world, (call, send) => {
    if (JSON.stringify(call).includes('spoke#')) throw new Error('Down');
    return send();
  });
  const limited = world.instance({ ...world.settings, config: { limits: { workPerHour: 100 } } });
  for (const [app, code, meanwhile] of [
    [failing.app, 'unavailable'],
    [limited.app, 'rate-limited'],
    [world.app, 'unauthenticated', () => ada.delete('/v1/me')],
  ]) {
    const { text, error } = await streamed(app, ada, meanwhile);
    expect(error?.kind.code).toBe(code);
    expect(() => JSON.parse(text)).toThrow();
  }
});

test('a cursor still works in the hour after the allowance ran out', async () => {
  const { world, ada } = await longHistory();
  world.restart({ ...world.settings, config: { limits: { workPerHour: 150 } } });
  const [turns, refusals] = [[], []];
  for (let query = 'paged=true'; query; ) {
    const reply = await ada.get(`/v1/me/export?${query}`);
    if (reply.status === 200) {
      turns.push(...reply.body.turns.map(({ turn }) => turn));
      query = reply.body.nextCursor && `cursor=${reply.body.nextCursor}`;
    } else {
      expect(refusals.push(outcome(reply))).toBeLessThan(5);
      world.clock.jump(1000 * Number(reply.headers.get('retry-after')));
    }
  }
  expect([turns, refusals[0]]).toEqual([Array.from({ length: TURNS }, (_, index) => index + 1), '429 rate-limited']);
});

test("a forged cursor is refused, or leads to nothing of anyone else's", async () => {
  const world = await createWorld();
  const { id, path, players } = await world.match();
  const message = ok(await players[0].post(`${path}/chat`, { text: 'Mine' }));
  const stranger = await world.player('Eve');
  const from = (place) => stranger.get(`/v1/me/export?cursor=${Buffer.from(place).toString('base64url')}`);
  for (const place of ['export:', 'export:profile#1', 'export:turns#', 'export:chat##', 'turns:1', 'export:turns#é'])
    expect(outcome(await from(place))).toBe('422 invalid-request');
  const { exportedAt, ...empty } = ok(await stranger.get('/v1/me/export'));
  const lists = Object.keys(empty).filter((name) => Array.isArray(empty[name]));
  for (const list of lists) {
    for (const position of ['x', id, `${id}#${message.id}`, `99999999999999#${id}#9999999999`])
      expect(JSON.stringify(ok(await from(`export:${list}#${position}`)))).not.toContain(id);
  }
});
