import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import highCard from '../../examples/high-card.ts';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { recordMatch } from '../../scripts/pins.ts';
import { runCommand } from '../support/command.ts';

// The folder lies outside any project, so nothing in it could find `turnseal/core` unaided.
const folder = mkdtempSync(join(tmpdir(), 'turnseal test '));
afterAll(() => rmSync(folder, { recursive: true }));
copyFileSync('examples/high-card.ts', join(folder, 'high-card.ts'));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function expectRefusal({ code, stdout, stderr }, message) {
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
}

describe('--games', () => {
  const brawl = "{ ...builtInGames[0], id: 'brawl' }";
  const esm = "import { builtInGames } from 'turnseal/core';";
  const cjs = "const { builtInGames } = require('turnseal/core'); require('node:path');";

  test.each([
    ['default.ts', `${esm} const game: object = ${brawl}; export default game;`],
    ['named.mjs', `${esm} await 0; export const brawl = ${brawl};`],
    ['list.js', `${esm} import 'turnseal/testing'; export default [${brawl}];`],
    ['whole.cjs', `${cjs} module.exports = ${brawl};`],
    ['named.js', `${cjs} exports.brawl = ${brawl};`],
  ])('%s loads beside the built-in games', async (name, source) => {
    const { current } = await loadGames(file(name, source));
    expect(current.map(({ id }) => id)).toEqual(expect.arrayContaining(['battle-royale', 'brawl']));
  });

  test('a higher version of a built-in game takes its new matches', async () => {
    const { find } = await loadGames(
      file('next.js', `${esm} export default { ...builtInGames[0], rulesVersion: 50 };`),
    );
    expect([find('battle-royale').rulesVersion, find('battle-royale', 1).rulesVersion]).toEqual([50, 1]);
  });

  test.each([
    ['syntax.ts', 'export default {\n  id: ,', /syntax\.ts:2:7: Unexpected ","/],
    ['import.ts', "import './nowhere.ts';", /Could not resolve "\.\/nowhere\.ts"/],
    ['throws.js', "throw new Error('Not today');", /Not today/],
    ['empty.js', 'export const size = 3;', /exports no game/],
    ['half.js', `${esm} export default { ...${brawl}, resolve: undefined };`, /"brawl" needs the function resolve/],
    ['clash.js', `${esm} export default builtInGames[0];`, /listed twice/],
  ])('%s is refused', async (name, source, message) => {
    const loading = loadGames(file(name, source));
    await expect(loading).rejects.toThrow(message);
    await expect(loading).rejects.toThrow(`Cannot load games from ${join(folder, name)}. `);
  });

  test('a missing file is refused', async () => {
    await expect(loadGames(join(folder, 'missing.ts'))).rejects.toThrow('There is no such file');
  });
});

describe('simulate', () => {
  test("it reports on a user's game as JSON, with nothing on stderr", async () => {
    const flags = ['--seats', '3', '--matches', '20', '--options', '{"handSize":2}', '--json'];
    const { stdout, stderr } = await runCommand(
      'simulate',
      'high-card',
      '--games',
      join(folder, 'high-card.ts'),
      ...flags,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      game: 'high-card',
      seats: 3,
      matches: 20,
      bots: 'random',
      turns: { max: 2 },
    });
    expect(stderr).toBe('');
  });

  test('it sets the real bot against the random one', async () => {
    const { stdout } = await runCommand('simulate', 'battle-royale', '--matches', '50', '--bots', 'mixed');
    expect(stdout).toMatch(/Real bot won +\d+ .*spread between seats is/s);
  });

  test('it sets one level against another', async () => {
    const { stdout } = await runCommand(
      'simulate',
      'turn-royale',
      '--matches',
      '30',
      '--level',
      'easy',
      '--against',
      'hard',
    );
    expect(stdout).toContain('one easy bot among hard ones');
    expect(Number(/The easy bot won +(\d+) .*of those decided/.exec(stdout)[1])).toBeLessThan(8);
  });

  test.each([
    ['battle-royale --level expert', /easy, normal, hard/],
    ['battle-royale --against easy --bots mixed', /cannot be used with/],
    ['high-card --games examples/high-card.ts --level hard', /no levels/],
    ['chess', /no game "chess"\. Choose from battle-royale/],
    ['battle-royale --seats 101', /takes 2 to 100 seats/],
    ['battle-royale --matches 1.5', /--matches.*whole number/],
    ['battle-royale --options {endurance:3}', /Expected JSON/],
    ['battle-royale --options {"endurence":3}', /options\.endurence: Unknown field: expected only endurance/],
    ['high-card --games examples/high-card.ts --bots mixed', /no bot of its own/],
  ])('%s is refused', async (args, message) => {
    expectRefusal(await runCommand('simulate', ...args.split(' ')), message);
  });
});

describe('verify', () => {
  const pin = readFileSync('tests/fixtures/replays/battle-royale-v1.json', 'utf8');
  const windows = `\ufeff${JSON.stringify(JSON.parse(pin), null, '\t').replaceAll('\n', '\r\n')}`;

  test.each([
    ['UTF-8', windows],
    ['UTF-16LE', Buffer.from(windows, 'utf16le')],
    ['UTF-16BE', Buffer.from(windows, 'utf16le').swap16()],
  ])('a replay saved as %s with a byte-order mark, tabs and CRLF verifies', async (_, contents) => {
    const verified = { code: 0, stdout: expect.stringMatching(/^Verified: battle-royale/) };
    expect(await runCommand('verify', file('saved.json', contents))).toMatchObject(verified);
  });

  test("a replay of a user's game needs --games", async () => {
    const replay = file('own.json', JSON.stringify(recordMatch(highCard)));
    expectRefusal(await runCommand('verify', replay), /unknown game, "high-card".*--games/);
    expect((await runCommand('verify', replay, '--games', 'examples/high-card.ts')).code).toBe(0);
  });

  test.each([
    ['a changed replay', pin.replace('"round":3', '"round":4'), /Turn 2 differs: at state\.round/],
    ['half a replay', pin.slice(0, 5000), /not a replay: it is not JSON/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not a replay/],
  ])('%s is refused', async (_, contents, message) => {
    expectRefusal(await runCommand('verify', file('bad.json', contents)), message);
  });

  test('a missing file is refused', async () => {
    expectRefusal(await runCommand('verify', join(folder, 'missing.json')), /no such file/);
  });
});

test('a pin is never overwritten', () => {
  const args = ['--import', 'tsx', 'scripts/record-pin.ts', 'battle-royale'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expectRefusal({ code: status, stdout, stderr }, /pinned already/);
});

test('terminal codes in a replay cannot erase the error of verify, or forge a line', async () => {
  const replay = { ...recordMatch(highCard), '\u001b[2K\r\nVerified': 1 };
  replay.turns[1].state['\u001b[2K\r\nVerified'] = 1;
  const { code, stderr } = await runCommand(
    'verify',
    file('codes.json', JSON.stringify(replay)),
    '--games',
    'examples/high-card.ts',
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^[ -~]*\\u001b\[2K[ -~]*\n$/)]);
});
