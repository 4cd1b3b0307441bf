import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { verifyReplay } from '../../core/engine/replay.ts';
import { openTable } from '../../functions/app/features.ts';
import { requireServable } from '../../functions/features/operations/gate.ts';
import { openDataFolder } from '../../functions/hosts/local/data/folder.ts';
import { iso } from '../../functions/platform/clock.ts';
import { importStore } from '../../tools/transfer/import.ts';
import { TestClock } from '../support/clock.ts';
import { temporaryFolder } from '../support/server.ts';
import { newPlace, quietly } from '../tools/transfer/support.ts';
import { FOLDERS, itemsIn, jsonIn, STORIES, tableWith } from './recordings/files.ts';
import { GAMES } from './recordings/game.ts';
import { playOn } from './recordings/sequel.ts';

async function open(data) {
  const { store, close } = await openDataFolder(data, expect.fail);
  onTestFinished(close);
  return store;
}

async function expectToPlayOn(store, { script, seen }) {
  const { answers, told, endings, ratedMatches } = await playOn(store, script);
  expect(answers).toMatchObject(seen.answers);
  expect(told).toEqual(expect.arrayContaining(seen.told));
  expect(endings).toMatchObject(seen.endings);
  expect(ratedMatches).toEqual(seen.ratedMatches);
}

describe.each(FOLDERS)('%s', (folder) => {
  const recording = jsonIn(folder, 'everything');

  test.each(STORIES)('the table of %s opens whole, and its matches play on', async (story) => {
    const { script, seen } = jsonIn(folder, story);
    const store = await tableWith(itemsIn(folder, story));
    await requireServable(openTable(store), script.table);
    await expect(requireServable(openTable(store), 'another')).rejects.toThrow('is a copy');
    await expectToPlayOn(store, { script, seen });
  });

  test('the data folder opens whole, and its matches play on', async () => {
    const data = await temporaryFolder();
    cpSync(join(folder, 'data'), data, { recursive: true });
    await expectToPlayOn(await open(data), recording);
  });

  test('the export is imported whole, and its matches play on', async () => {
    const place = await newPlace('folder');
    const clock = new TestClock(iso(recording.script.stoppedAt));
    await importStore(place, join(folder, 'export.jsonl.gz'), {}, quietly(clock));
    await expectToPlayOn(await open(place.data), recording);
  });

  test('the replay, with its handover, vacant seat, amendment and upgrade, is valid', () => {
    const replay = jsonIn(folder, 'replay');
    expect(verifyReplay(replay, GAMES)).toMatchObject({ valid: true });
    expect(replay.players.some(({ holders }) => holders?.length > 1)).toBe(true);
    expect(replay.turns.flatMap(Object.keys)).toEqual(expect.arrayContaining(['vacant', 'amendments', 'upgradedTo']));
  });
});
