import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openTable } from '../../../../functions/app/features.ts';
import { isAsItStopped } from '../../../../functions/hosts/local/data/clean-stop.ts';
import { attachToDataFolder } from '../../../../functions/hosts/local/data/folder.ts';
import { layoutOf } from '../../../../functions/hosts/local/data/layout.ts';
import { lastHeartbeat } from '../../../../functions/platform/uptime.ts';
import { runCommand } from '../../../support/command.ts';
import { serve, temporaryFolder, turnseal } from '../../../support/server.ts';
import { dump } from '../../../support/store.ts';

async function read(data, look) {
  const { store, close } = await attachToDataFolder(data, () => {});
  return look(store).finally(close);
}

/** A stopped server's folder, with a match in turn 2. `games(source)` rewrites the games file, and gives its flags. */
async function playedFolder() {
  const folder = await temporaryFolder();
  const [data, file] = [join(folder, 'data'), join(folder, 'games.ts')];
  function games(exported) {
    const marked =
      'const marked = (mark) => ({ ...words, resolve: (...all) => ({ ...words.resolve(...all), events: [mark] }) });';
    const imports = `import { words } from ${JSON.stringify(resolve('tests/support/games.ts'))};`;
    writeFileSync(file, `${imports} ${marked} export default ${exported};`);
    return ['--games', file];
  }
  const server = await serve(data, ...games('words'));
  const { token } = (await server.request('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const body = { game: 'words', seats: 2, bots: 1, turnSeconds: 86_400 };
  const { id } = (await server.request('POST', '/v1/matches', { token, body })).body;
  async function move({ request }, turn) {
    const reply = await request('PUT', `/v1/matches/${id}/turns/${turn}/move`, {
      token,
      body: { move: { say: 'hi' } },
    });
    expect(reply.status).toBe(200);
  }
  await move(server, 1);
  const { deadline } = (await server.request('GET', `/v1/matches/${id}`, { token })).body;
  await server.stop('SIGINT');
  const refusal = (exported) => turnseal('serve', '--port', '0', '--data', data, ...games(exported)).exited;
  return { data, games, id, token, deadline, move, refusal };
}

test('edited rules are refused with the ways on, nothing changes, and the time until a start is given back', async () => {
  const { data, games, id, token, deadline, refusal } = await playedFolder();
  const before = await read(data, dump);
  const stoppedAt = await read(data, (store) => lastHeartbeat({ table: openTable(store) }));
  const { code, stdout, stderr } = await refusal('marked(1)');
  const refusedAt = Date.now();
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`${id}, turn 1.*Restore.*rulesVersion.*upgrade.*--accept-changed-rules`, 's'));
  expect(isAsItStopped(layoutOf(data))).toBe(true);
  expect(await read(data, dump)).toEqual(before);

  const check = (exported) => runCommand('admin', 'check-rules', '--data', data, ...games(exported));
  expect(await check('marked(1)')).toMatchObject({ code: 1, stdout: expect.stringContaining(`${id}, turn 1`) });
  const versions = '[words, { ...marked(1), rulesVersion: 2, upgrade: (state) => state }]';
  const { request } = await serve(data, ...games(versions));
  expect(await check(versions)).toMatchObject({ code: 0, stdout: expect.stringContaining('Turns played again: 2') });
  const given = Date.parse((await request('GET', `/v1/matches/${id}`, { token })).body.deadline) - Date.parse(deadline);
  expect(given).toBeGreaterThanOrEqual(refusedAt - stoppedAt);
});

test('an edit that is accepted once needs no flag again, and the next edit is refused', async () => {
  const { data, games, move, refusal } = await playedFolder();
  const accepting = await serve(data, ...games('marked(1)'), '--accept-changed-rules');
  await move(accepting, 2);
  expect((await accepting.stop('SIGINT')).stderr).toContain('Changed rules were accepted');
  expect((await (await serve(data, ...games('marked(1)'))).stop('SIGINT')).stderr).toBe('');
  expect(await refusal('marked(2)')).toMatchObject({ code: 1, stderr: expect.stringContaining('turn 2') });
});

test('an upgrade that throws is refused, and a missing version only gets a warning', async () => {
  const { data, refusal } = await playedFolder();
  const refused = await refusal('[words, { ...words, rulesVersion: 2, upgrade: (state) => state.no.such }]');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/TypeError.*games\.ts.*Mend the upgrade/s) });
  expect((await (await serve(data)).stop('SIGINT')).stderr).toContain('need a rules version that is not loaded');
});
