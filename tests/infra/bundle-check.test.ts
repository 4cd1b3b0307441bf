import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGames } from '../../functions/packaging/game-file.ts';
import { bundlesFor } from '../../infra/bundles.ts';
import { temporaryFolder } from '../support/server.ts';

const ADVICE = "import map from './map.json'";
const FS = "import { readFileSync } from 'node:fs';";
const BESIDE = "readFileSync(new URL('map.json', import.meta.url), 'utf8')";

/** The starter game with `members`, beside a file `map.json`. `$ABSOLUTE` and `$RELATIVE` stand for that file's path. */
async function gamesFile(top, members = '') {
  const folder = await temporaryFolder();
  const [file, map] = [join(folder, 'games.ts'), join(folder, 'map.json')];
  writeFileSync(map, '{"size":3}');
  const source = `import game from ${JSON.stringify(resolve('examples/starter/game.ts'))};
    ${top}
    export default { ...game, ${members} };`;
  const paths = { $ABSOLUTE: map, $RELATIVE: relative('.', map) };
  writeFileSync(
    file,
    source.replace(/\$[A-Z]+/g, (name) => JSON.stringify(paths[name])),
  );
  return file;
}

function inSetup(code) {
  return `setup(...given) { const start = game.setup(...given); ${code}; return start; }`;
}

test.each([
  ['beside it', `${FS} ${BESIDE};`, '', /games\.ts would not load: .*'\.\/map\.json'/],
  ['from the working directory', `${FS} readFileSync($RELATIVE);`, '', /would not load: .*map\.json/],
  ['by its absolute path, in setup', FS, inSetup('readFileSync($ABSOLUTE)'), /1 of auction would fail: .*map\.json/],
  ['through __dirname, in resolve', FS, "resolve: () => readFileSync(__dirname + '/map.json')", /fail: __dirname/],
  [
    'with require',
    "import { createRequire } from 'node:module';",
    inSetup("createRequire(import.meta.url)('./map.json')"),
    /would fail: Cannot find module '\.\/map\.json'/,
  ],
  ['and does without it', FS, inSetup(`try { start.state.map = ${BESIDE}; } catch {}`), /would play differently/],
])('a games file that reads a file %s fails the synthesis, and is told what to do', async (_, top, members, fault) => {
  const games = await gamesFile(top, members);
  expect(() => bundlesFor({ games })).toThrow(new RegExp(`On Lambda, .*${fault.source}.*${ADVICE}`, 's'));
});

test.each(['__dirname', "(import.meta.dirname ?? '')"])('a read from %s does not load anywhere', async (folder) => {
  const games = await gamesFile(`${FS} readFileSync(${folder} + '/map.json');`);
  await expect(loadGames(games)).rejects.toThrow(ADVICE);
});

test('imported JSON passes in silence, and so do rules that throw here too', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  bundlesFor({ games: await gamesFile(`${ADVICE};`, inSetup('if (map.size === 3) throw new Error("No grant")')) });
  expect(stderr.mock.calls.join('')).toBe('');
});

test('a read that the first turns do not reach gets a warning', async () => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  bundlesFor({ games: await gamesFile(FS, `remove: () => ${BESIDE}`) });
  expect(stderr.mock.calls.join('')).toMatch(/^Warning: node:fs is imported by \S*games\.ts\..*map\.json/);
});

test('the bundle is loaded with no network and no AWS credentials', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'dummy');
  const call = `await fetch('http://127.0.0.1:${server.address().port}')`;
  const games = await gamesFile(`if (!process.env.AWS_SECRET_ACCESS_KEY) ${call};`);
  expect(() => bundlesFor({ games })).toThrow(/would not load: .*uses the network/);
});
