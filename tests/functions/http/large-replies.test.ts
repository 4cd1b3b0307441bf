import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { verifyReplay } from '../../../core/engine/replay.ts';
import { serve } from '../../client/serve.ts';
import { ok, playATurn } from '../../support/callers.ts';
import { runCommand } from '../../support/command.ts';
import { another } from '../../support/faults.ts';
import { say, withWords, words } from '../../support/games.ts';
import { temporaryFolder } from '../../support/server.ts';
import { createWorld } from '../../support/world.ts';

/** Each turn's view holds all that was said before it, so the replay takes several pages. */
async function longMatch(world, turns = 40) {
  const { id, path, players } = await world.match({ game: 'words', options: { turns: 40 } });
  for (let turn = 1; turn <= turns; turn++)
    for (const player of players) ok(await player.move(id, turn, say('a'.repeat(2000))));
  return { id, path, players };
}

test('a long replay is the same whole, by pages, through the client and saved by verify', async () => {
  const world = await createWorld(withWords());
  const { id, path } = await longMatch(world);
  const whole = ok(await world.anyone.get(`${path}/replay`));
  expect(verifyReplay(whole, [words])).toMatchObject({ valid: true, turns: 40 });
  const page = await world.anyone.get(`${path}/replay?fromTurn=0`);
  expect(page.text.length).toBeLessThan(1_100_000);
  expect(page.body.nextTurn).toBe(page.body.turns.length);

  const baseUrl = await serve(world);
  expect(await createClient({ baseUrl }).replay(id)).toEqual(whole);
  const packed = await fetch(`${baseUrl}${path}/replay`);
  expect([packed.headers.get('content-encoding'), await packed.json()]).toEqual(['gzip', whole]);
  const file = join(await temporaryFolder(), 'replay.json');
  const verified = await runCommand(
    'verify',
    `${baseUrl}/#/matches/${id}`,
    '--save',
    file,
    '--games',
    'tests/infra/support/games.ts',
  );
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining('to turn 40') });
  expect(JSON.parse(await readFile(file, 'utf8'))).toEqual(whole);
});

test('a page ends early by size, and the pages together miss nothing', async () => {
  const world = await createWorld(withWords());
  const { path } = await longMatch(world, 39);
  const turns = [];
  let cursor = '';
  do {
    const { text, body } = await world.anyone.get(`${path}/turns?limit=100${cursor && `&cursor=${cursor}`}`);
    expect(text.length).toBeLessThan(1_001_000);
    turns.push(...body.items.map(({ turn }) => turn));
    cursor = body.nextCursor;
  } while (cursor);
  expect(turns).toEqual([...Array(40).keys()]);
});

test('a cold list of many matches keeps few calls in flight, and names the one that it cannot read', async () => {
  const world = await createWorld();
  const ada = await world.player();
  const ids = [];
  while (ids.length < 60) ids.push(ok(await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 })).id);
  const flight = { now: 0, most: 0 };
  async function intercept(call, send) {
    if (JSON.stringify(call).includes(`match#${ids[7]}`)) throw new Error('Unreadable');
    flight.most = Math.max(flight.most, ++flight.now);
    await new Promise(setImmediate);
    return send().finally(() => flight.now--);
  }
  const { items, unreadable } = ok(await ada.get('/v1/me/matches?limit=100', { app: another(world, intercept).app }));
  expect([items.length, unreadable]).toEqual([59, [ids[7]]]);
  expect(flight.most).toBeLessThanOrEqual(50);
});

test("an empty poll of the chat does not read others' whispers again, and misses no later message", async () => {
  const world = await createWorld();
  const { path, players } = await world.match({ seats: 3 });
  for (let sent = 0; sent < 120; sent++) ok(await players[0].post(`${path}/chat`, { text: 'Psst', to: 1 }));
  let rows = 0;
  async function intercept(_call, send) {
    const found = await send();
    rows += JSON.stringify(found ?? '').split('Psst').length - 1;
    return found;
  }
  const { app } = another(world, intercept);
  const poll = async () => ok(await players[2].get(`${path}/chat`, { app })).items;
  expect(await poll()).toEqual([]);
  expect(rows).toBeGreaterThanOrEqual(120);
  rows = 0;
  expect([await poll(), rows]).toEqual([[], 0]);
  ok(await players[0].post(`${path}/chat`, { text: 'Hello' }));
  expect(await poll()).toMatchObject([{ text: 'Hello' }]);
});

test('a finished match shows its result after its rules are gone', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words', options: { turns: 1 } });
  await playATurn(id, players);
  const { result } = await players[0].view(id);
  world.restart({});
  expect(await players[0].view(id)).toMatchObject({ status: 'finished', result, state: null, lastTurn: null });
  expect(ok(await players[0].get('/v1/me/matches')).items).toMatchObject([{ id, result }]);
});
