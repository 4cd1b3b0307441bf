import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readCount } from '../../functions/hosts/local/data/commits.ts';
import { layoutOf } from '../../functions/hosts/local/data/layout.ts';
import { runCommand } from '../support/command.ts';
import { serve, turnseal } from '../support/server.ts';
import { exported, flagsOf, itemsAt, newFile, newPlace, textIn, watched, worldAt } from '../tools/transfer/support.ts';

const admin = (...args) => runCommand('admin', ...args);
const refusal = (why) => ({ code: 1, stdout: '', stderr: expect.stringMatching(why) });

async function smallExport() {
  const place = await newPlace('folder');
  const world = await worldAt(place);
  await world.match({ game: 'words' });
  return { place, file: await exported(place, world.clock) };
}

/** The file's text, changed by `edit`, with a trailer that fits. */
function resealed(file, edit) {
  const text = edit(textIn(file).replace(/.*\n$/, ''));
  const trailer = { items: text.split('\n').length - 2, sha256: createHash('sha256').update(text).digest('hex') };
  return gzipSync(`${text}${JSON.stringify(trailer)}\n`);
}

test("a running server's data goes to a table and back, and a sealed move is played there", async () => {
  const [first, table, last] = [await newPlace('folder'), await newPlace('table'), await newPlace('folder')];
  const server = await serve(first.data);
  const { token } = (await server.request('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const body = { game: 'battle-royale', seats: 2, bots: 1, turnSeconds: 3600, resolve: 'at-deadline' };
  const path = `/v1/matches/${(await server.request('POST', '/v1/matches', { token, body })).body.id}`;
  const [move] = (await server.request('GET', `${path}/legal-moves`, { token })).body.items;
  await server.request('PUT', `${path}/turns/1/move`, { token, body: { move } });

  const [there, back] = [await newFile(), await newFile()];
  expect(await admin('export', there, ...flagsOf(first))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/holds \d+ items.*\n.*stop it and export again/),
    stderr: expect.stringContaining('Writing the file'),
  });
  expect(statSync(there).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(there))).toHaveLength(1);
  expect(await admin('import', there, ...flagsOf(first))).toMatchObject(refusal(/in use by another server/));
  expect((await admin('import', there, ...flagsOf(table))).stdout).toMatch(/^Imported \d+ items/);
  expect(JSON.parse((await admin('export', back, ...flagsOf(table), '--json')).stdout).wasRunning).toBe(false);

  // A server that nobody has used leaves a folder that still counts as empty.
  await (await serve(last.data)).stop('SIGINT');
  expect((await admin('import', back, ...flagsOf(last))).code).toBe(0);
  expect((await (await serve(last.data)).request('GET', path, { token })).body).toMatchObject({ you: { move } });
});

test('an export replaces no file, and one that fails leaves none', async () => {
  const { place, file } = await smallExport();
  const before = readFileSync(file);
  expect(await admin('export', file, ...flagsOf(place))).toMatchObject(refusal(/exists already/));
  expect(readFileSync(file)).toEqual(before);

  const other = await newFile();
  expect(await admin('export', other, ...flagsOf(await newPlace('folder')))).toMatchObject(
    refusal(/not a data folder/),
  );
  expect(await admin('export', other, ...flagsOf(await newPlace('table')))).toMatchObject(
    refusal(/No Turnseal server/),
  );
  expect(await admin('export', `${other}/file`, ...flagsOf(place))).toMatchObject(refusal(/There is no folder/));
  expect(readdirSync(dirname(other))).toEqual([]);
  mkdirSync(`${other}.partial`);
  expect(await admin('export', other, ...flagsOf(place))).toMatchObject(refusal(/partial is from an export/));
});

test('Ctrl-C during an export leaves nothing behind', async () => {
  const [place, file] = [await newPlace('table'), await newFile()];
  await (await worldAt(place)).player();
  const stalling = await watched(place, (action) => action !== 'Scan' || exporter.stop('SIGINT'));
  const exporter = turnseal('admin', 'export', file, ...flagsOf(stalling));
  expect((await exporter.exited).stderr).toContain('Reading the table');
  expect(readdirSync(dirname(file))).toEqual([]);
});

const flipped = (bytes, at) => bytes.with(at, bytes.at(at) ^ 1);

test.each([
  ['is empty', () => '', /is cut short|is empty/],
  ['is cut', (file) => readFileSync(file).subarray(0, -100), /is cut short/],
  ['lacks its last line', (file) => gzipSync(textIn(file).replace(/.*\n$/, '')), /is cut short/],
  ['has a wrong bit', (file) => flipped(readFileSync(file), -6), /is damaged/],
  ['was edited', (file) => gzipSync(textIn(file).replace('Player 0', 'Mallory')), /checksum does not match/],
  ['has an edited header', (file) => gzipSync(textIn(file).replace(':true', ':false')), /checksum does not match/],
  ['has a broken line', (file) => gzipSync(textIn(file).replace('"seed"', 'seed')), /line \d+ is not an item\./],
  ['was unpacked', (file) => textIn(file), /is not gzipped/],
  ['is some other JSON', () => gzipSync('{"name":"x"}\n'), /is not an export/],
  ['is of a later version', () => gzipSync('{"turnseal":"export","version":2}\n'), /version 2.*later Turnseal/],
  [
    'has an unknown kind',
    (file) => resealed(file, (text) => `${text}{"pk":"a","sk":"pet#1","format":1}\n`),
    /kind pet/,
  ],
  [
    'has a later format',
    (file) => resealed(file, (text) => `${text}{"pk":"a","sk":"ballot","format":99}\n`),
    /ballot in format 99/,
  ],
])('a file that %s is refused before anything is written', async (_, change, why) => {
  const [{ file }, to] = [await smallExport(), await newPlace('folder')];
  writeFileSync(file, change(file));
  expect(await admin('import', file, ...flagsOf(to))).toMatchObject(refusal(why));
  expect(existsSync(to.data)).toBe(false);
});

test('a file that was unpacked, saved by a Windows editor and packed again gives the same store', async () => {
  const [{ file }, plain, resaved] = [await smallExport(), await newPlace('folder'), await newPlace('folder')];
  await admin('import', file, ...flagsOf(plain));
  writeFileSync(file, gzipSync(`\ufeff${textIn(file).replaceAll('\n', '\r\n')}`));
  expect((await admin('import', file, ...flagsOf(resaved))).code).toBe(0);
  const played = async (place) => (await itemsAt(place)).filter(({ sk }) => !['gate', 'uptime'].includes(sk));
  expect(await played(resaved)).toEqual(await played(plain));
});

test('after an import is killed no server starts on the folder, until it is run again', async () => {
  const [{ file }, to] = [await smallExport(), await newPlace('folder')];
  const filler = Array.from({ length: 20_000 }, (_, n) => `{"pk":"handle#${n}","sk":"handle","format":1}\n`).join('');
  writeFileSync(
    file,
    resealed(file, (text) => text + filler),
  );
  const importer = turnseal('admin', 'import', file, ...flagsOf(to));
  while (!importer.printed.stderr.includes('Writing the items')) await once(importer.child.stderr, 'data');
  while (readCount(layoutOf(to.data).commits) < 4) await setImmediate();
  await importer.stop('SIGKILL');

  await expect(serve(to.data)).rejects.toThrow('run `turnseal admin import` again');
  expect((await admin('import', file, ...flagsOf(to))).code).toBe(0);
  expect((await itemsAt(to)).filter(({ sk }) => sk === 'handle')).toHaveLength(20_000);
  expect((await (await serve(to.data)).request('GET', '/health')).status).toBe(200);
});
