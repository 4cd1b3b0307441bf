import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { verifyReplay } from '../../core/engine/replay.ts';
import { builtInGames } from '../../core/games/index.ts';
import { openTable } from '../../functions/app/features.ts';
import { openDataFolder } from '../../functions/hosts/local/data/folder.ts';
import { DAY, iso } from '../../functions/platform/clock.ts';
import { heartbeat, lastHeartbeat } from '../../functions/platform/uptime.ts';
import { checkStoredTurns } from '../../tools/admin/commands.ts';
import { fixtureOf, oldFolder } from '../functions/hosts/local/data/support.ts';
import { TestClock } from '../support/clock.ts';
import { storeOnDynamo } from '../support/dynamo.ts';
import { createWorld, ok } from '../support/world.ts';
import { dataIn, itemsAt, move, newPlace } from '../tools/transfer/support.ts';
import { itemFromJson, sqliteFolder } from './recordings/files.ts';

// These fixtures are what users have stored. Never record them again: write a migration.
const fixturesIn = (folder) =>
  readdirSync(join('tests/fixtures', folder)).flatMap((file) => (file.endsWith('.json') ? join(folder, file) : []));

async function open(folder) {
  const { store, close } = await openDataFolder(folder, () => {});
  onTestFinished(close);
  return store;
}

test.each(fixturesIn('format-1'))('the LevelDB folder in %s opens whole, and its match plays on', async (file) => {
  await expectWhole(fixtureOf(file), await open(await oldFolder(fixtureOf(file).level)));
});

test.each(fixturesIn('format-1'))('so do the items of %s in a DynamoDB table', async (file) => {
  const store = await storeOnDynamo();
  for (const [key, value] of fixtureOf(file).level) {
    if (key.startsWith('item-')) await store.put(itemFromJson(value), []);
  }
  await expectWhole(fixtureOf(file), store);
});

test.each(['sqlite-1', 'sqlite-2'].flatMap(fixturesIn))(
  'the SQLite folder in %s opens whole, and its match plays on',
  async (file) => {
    await expectWhole(fixtureOf(file), await open(await sqliteFolder(file)));
  },
);

test.each(['format-1', 'sqlite-1', 'sqlite-2'].flatMap(fixturesIn))(
  'the folder in %s moves whole to a table and back, and its match plays on',
  async (file) => {
    const fixture = fixtureOf(file);
    const data = fixture.level ? await oldFolder(fixture.level) : await sqliteFolder(file);
    const before = await itemsAt({ data });
    // The move takes no time, since an outage would change the deadlines in the recorded replies.
    const stoppedAt = before.find(({ sk }) => sk === 'uptime')?.seenAt ?? Date.parse(fixture.recordedAt);
    const clock = new TestClock(iso(stoppedAt));
    const [table, back] = [await newPlace('table'), await newPlace('folder')];
    await move({ data }, table, clock);
    expect(dataIn(await itemsAt(table))).toEqual(dataIn(before));
    await move(table, back, clock);
    const unexpired = before.filter(({ ttl = Infinity }) => ttl * 1000 >= stoppedAt);
    expect(dataIn(await itemsAt(back))).toEqual(dataIn(unexpired));
    await expectWhole(fixture, await open(back.data));
  },
);

/** A false alarm would keep a server from starting after an upgrade. */
async function expectRulesToFit({ services }) {
  const { json } = await checkStoredTurns({ ...services, signature: { via: 'admin' } }, { all: true });
  expect(json).toMatchObject({ isComplete: true, faults: [], notes: [] });
  expect(json.turns).toBeGreaterThan(json.matches);
}

async function expectWhole(fixture, store) {
  const config = { publicUrl: 'http://127.0.0.1:8787', mailFrom: 'play@example.com' };
  const serviceKeys = fixture.service && (async () => fixture.service.key);
  const table = openTable(store);
  // Any time since the folder's last heartbeat would be an outage, and move the deadlines.
  const start = iso((await lastHeartbeat({ table })) ?? Date.parse(fixture.recordedAt));
  const world = await createWorld({ start, store, table, config, serviceKeys });
  await heartbeat(world.services, 200 * DAY);
  await expectRulesToFit(world);
  const ada = world.caller(fixture.tokens[0]);
  for (const [path, reply] of Object.entries(fixture.replies)) {
    const now = ok(await ada.get(path));
    const isReplay = path.endsWith('/replay');
    // A replay is written in the newest format, whichever it once had.
    expect(now, path).toMatchObject(isReplay ? { ...reply, formatVersion: 2 } : reply);
    for (const replay of isReplay ? [reply, now] : [])
      expect(verifyReplay(replay, builtInGames)).toMatchObject({ valid: true });
  }
  for (const [path, reply] of Object.entries(fixture.service?.replies ?? {}))
    expect(ok(await world.caller(fixture.service.key).get(path)), path).toMatchObject(reply);

  await world.pass(120 * DAY);
  await expectRulesToFit(world);
  const replay = ok(await ada.get(`${fixture.inPlay}/replay`));
  expect(replay.turns[2].moves[0]).toEqual({
    seat: 0,
    move: fixture.replies[fixture.inPlay].you.move,
    source: 'player',
  });
  expect(verifyReplay(replay, builtInGames)).toMatchObject({ valid: true });
  await expectHistoryToFilter(ada);
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
}

/** The first filter finds pointers that are not filed, and the second finds the same matches on their shelves. */
async function expectHistoryToFilter(player) {
  const list = async (query) => ok(await player.get(`/v1/me/matches?summary=true&${query}`)).items;
  const filtered = [await list('status=finished'), await list('status=finished')];
  const finished = (await list('')).filter(({ status }) => status === 'finished');
  expect(finished.length).toBeGreaterThan(1);
  expect(filtered).toEqual([finished, finished]);
  expect(await list(`status=finished&game=${finished[0].game}`)).toEqual(finished);
}
