import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../../../support/command.ts';
import { serve, temporaryFolder, turnseal } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';

test('serve prints a first request that works, stops cleanly on Ctrl-C, and keeps its data', async () => {
  const data = await temporaryFolder();
  const server = await serve(data);
  const [, path, body] = server.printed.stdout.match(/curl http:\/\/[^/]+(\S+) -d '(.*)'/);
  const { token, player } = ok(await server.request('POST', path, { body: JSON.parse(body) }));
  const settings = { game: 'battle-royale', seats: 2, bots: 1 };
  const { id } = ok(await server.request('POST', '/v1/matches', { token, body: settings }));
  expect((await server.request('GET', '/docs')).text).toContain('swagger');
  expect((await server.request('GET', '/openapi.yaml')).text).toContain('openapi: 3.1');

  const { code, stdout, stderr } = await server.stop('SIGINT');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Turnseal has stopped.');

  const again = await serve(data);
  expect(ok(await again.request('GET', `/v1/matches/${id}`, { token }))).toMatchObject({
    status: 'active',
    players: [{ playerId: player.id, name: 'Ada' }, { bot: true }],
  });
});

test('serve says plainly when its port or data folder is in use, and the first server goes on', async () => {
  const data = await temporaryFolder();
  const first = await serve(data);
  const { port } = new URL(first.url);

  const samePort = await turnseal('serve', '--port', port, '--data', await temporaryFolder()).exited;
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use.`) });
  const sameFolder = await turnseal('serve', '--port', '0', '--data', data).exited;
  expect(sameFolder).toMatchObject({ code: 1, stderr: expect.stringContaining(`${data} is in use`) });
  expect(samePort.stderr + sameFolder.stderr).not.toMatch(/\n\s+at /);

  ok(await first.request('POST', '/v1/players', { body: { name: 'Ada' } }));
});

test('serve refuses a port that is no port, and a data folder that is a file', async () => {
  const file = join(await temporaryFolder(), 'notes.txt');
  await writeFile(file, 'mine');
  expect((await runCommand('serve', '--port', '70000')).stderr).toContain('Expected a whole number from 0 to 65535');
  expect((await runCommand('serve', '--port', '0', '--data', file)).stderr).toContain('Cannot open the data folder');
});

test("when a user's rules throw, the terminal names the line of their own file, and not what was thrown", async () => {
  const folder = await temporaryFolder();
  const source = [
    "import { builtInGames } from 'turnseal/core';",
    "export default { ...builtInGames[0], id: 'faulty', setup(): never {",
    "  throw new RangeError('a secret hand');",
    '} };',
  ];
  await writeFile(join(folder, 'faulty.ts'), source.join('\n'));
  const server = await serve(join(folder, 'data'), '--games', join(folder, 'faulty.ts'));
  const { token } = ok(await server.request('POST', '/v1/players', { body: { name: 'Ada' } }));
  const body = { game: 'faulty', seats: 2, bots: 1 };
  expect(ok(await server.request('POST', '/v1/matches', { token, body })).status).toBe('stalled');

  const { stderr } = await server.stop('SIGINT');
  expect(stderr).toMatch(/RangeError.*faulty\.ts:3:/s);
  expect(stderr).not.toContain('a secret hand');
});
