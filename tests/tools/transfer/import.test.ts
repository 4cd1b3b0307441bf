import { expect, test } from 'vitest';
import { MINUTE } from '../../../functions/platform/clock.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { runCommand } from '../../support/command.ts';
import {
  dataIn,
  exported,
  failingAtTurns,
  flagsOf,
  itemsAt,
  newFile,
  newPlace,
  quietly,
  watched,
  worldAt,
} from './support.ts';

async function anExport() {
  const place = await newPlace('folder');
  const world = await worldAt(place);
  await world.match({ game: 'words' });
  return {
    file: await exported(place, world.clock),
    items: dataIn(await world.dump()),
    terminal: quietly(world.clock),
  };
}

test.each(['the same', 'another'])(
  'a cut import is refused by commands, and ends whole with %s file',
  async (which) => {
    const [first, to] = [await anExport(), await newPlace('table')];
    await expect(importStore(await failingAtTurns(to), first.file, {}, first.terminal)).rejects.toThrow(
      'The import did not finish',
    );
    expect(dataIn(await itemsAt(to)).length).toBeGreaterThan(0);
    for (const command of [['list'], ['export', await newFile()], ['adopt', '--accept-lost-deletions']]) {
      expect(await runCommand('admin', ...command, ...flagsOf(to))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('run `turnseal admin import` again'),
      });
    }

    const second = which === 'another' ? await anExport() : first;
    await importStore(to, second.file, {}, second.terminal);
    expect(dataIn(await itemsAt(to))).toEqual(second.items);
    expect((await runCommand('admin', 'list', ...flagsOf(to))).code).toBe(0);
  },
);

test('another file must wait for an import that may still be writing, which then stops', async () => {
  const [first, second, to] = [await anExport(), await anExport(), await newPlace('table')];
  let gateReads = 0;
  const stalling = await watched(to, async (action, { Key }) => {
    // The third read of the gate is the one before the first batch.
    if (action !== 'GetItem' || Key.sk.S !== 'gate' || ++gateReads !== 3) return;
    const rival = () => importStore(to, second.file, {}, second.terminal);
    refusal = await rival().catch(({ message }) => message);
    second.terminal.clock.jump(2 * MINUTE);
    await rival();
  });
  let refusal;
  await expect(importStore(stalling, first.file, {}, first.terminal)).rejects.toThrow('Another import has taken');
  expect(refusal).toContain('Another file is being imported');
  expect(dataIn(await itemsAt(to))).toEqual(second.items);
});

test.each(['folder', 'table'])('a %s that has data is refused, and left as it was', async (kind) => {
  const [{ file, terminal }, to] = [await anExport(), await newPlace(kind)];
  await importStore(to, (await anExport()).file, {}, terminal);
  const before = await itemsAt(to);
  await expect(importStore(to, file, {}, terminal)).rejects.toThrow(/^Nothing was imported. .* has data/);
  expect(await itemsAt(to)).toEqual(before);
});
