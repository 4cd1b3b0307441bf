import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundleBoards } from '../../functions/packaging/board-file.ts';
import { bundlesFor } from '../../infra/bundles.ts';
import { runCommand } from '../support/command.ts';
import { serve, temporaryFolder } from '../support/server.ts';

const MARCHES = { games: 'examples/marches/game.ts', boards: 'examples/marches/boards.ts' };

test('serve offers own games and boards alone, and nothing of the workbench', async () => {
  const { request } = await serve(
    await temporaryFolder(),
    '--games',
    MARCHES.games,
    '--boards',
    MARCHES.boards,
    '--no-built-ins',
  );
  expect((await request('GET', '/v1/games')).body.items.map(({ id }) => id)).toEqual(['marches']);
  expect((await request('GET', '/boards/index.js')).text).toContain('Give no orders');
  expect((await request('GET', '/boards/index.css')).text).toContain('.marches');
  expect([(await request('POST', '/play')).status, (await request('GET', '/saves')).status]).toEqual([404, 404]);
});

test("the construct's bundles hold the boards, and nothing of the workbench", () => {
  const { site, api } = bundlesFor({ ...MARCHES, builtIns: false });
  expect(readFileSync(join(site, 'files/boards/index.js'), 'utf8')).toContain('Give no orders');
  const texts = [site, api].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => /\.(m?js|html)$/.test(path))
      .map((path) => readFileSync(join(folder, path), 'utf8')),
  );
  expect(texts.filter((text) => /workbench|botTurns/i.test(text))).toEqual([]);
});

test.each([
  ['export const draw = 1;', 'default export'],
  ['export default {', 'boards.ts:1:17'],
  ["import 'node:fs'; export default {};", 'node:fs'],
])('a boards file that cannot work is refused: %s', async (source, message) => {
  const file = join(await temporaryFolder(), 'boards.ts');
  writeFileSync(file, source);
  await expect(bundleBoards(file)).rejects.toThrow(message);
});

test("openapi has the author's types, a recursive one too", async () => {
  const file = join(await temporaryFolder(), 'games.ts');
  const tree = 'const tree = z.object({ get kids() { return z.array(tree); } });';
  const imports = `import { z } from 'turnseal/core'; import game from ${JSON.stringify(join(process.cwd(), MARCHES.games))};`;
  writeFileSync(file, `${imports} ${tree} export default { ...game, schemas: { ...game.schemas, view: tree } };`);
  const { schemas } = parse((await runCommand('openapi', '--games', file, '--no-built-ins')).stdout).components;
  expect(schemas.MarchesEntry.required).toEqual(['countries']);
  expect(schemas.MarchesView.properties.kids.items).toEqual({ $ref: '#/components/schemas/MarchesView' });
  expect(schemas.BattleRoyaleMove).toBeUndefined();
});

test("openapi has a game's amendment", async () => {
  const { stdout } = await runCommand('openapi', '--games', 'examples/empire/game.ts', '--no-built-ins');
  expect(parse(stdout).components.schemas.EmpireAmendment.anyOf).toHaveLength(2);
});

test('a server outlives rules that loop or drop a promise, and stops when it is told to', async () => {
  const folder = await temporaryFolder();
  const file = join(folder, 'games.ts');
  const resolve = "resolve() { void Promise.reject(new Error('dropped')); for (;;); }";
  writeFileSync(
    file,
    `import game from ${JSON.stringify(join(process.cwd(), 'examples/starter/game.ts'))}; export default { ...game, ${resolve} };`,
  );
  const { request, stop } = await serve(join(folder, 'data'), '--games', file);
  const { token } = (await request('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const { id } = (await request('POST', '/v1/matches', { token, body: { game: 'auction', seats: 2, bots: 1 } })).body;
  expect((await request('PUT', `/v1/matches/${id}/turns/1/move`, { token, body: { move: { coins: 1 } } })).status).toBe(
    200,
  );
  expect((await request('GET', `/v1/matches/${id}`)).body.status).toBe('stalled');
  expect(await stop('SIGINT')).toMatchObject({ code: 0, stderr: expect.stringContaining('over 2 seconds') });
});
