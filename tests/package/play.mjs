// Run by .ci/check-package, in a project that has installed the package: `node play.mjs GAME FILE`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createClient } from 'turnseal/client';
import { builtInGames, verifyReplay } from 'turnseal/core';
import { checkGame } from 'turnseal/testing';

const [ownGame, file] = process.argv.slice(2);

checkGame(builtInGames[0], { matches: 2 });

// In a process group of its own, since npx does not pass signals on.
const args = ['--no', 'turnseal', 'serve', '--port', '0', '--games', file];
const server = spawn('npx', args, { detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const [baseUrl] = String(printed).match(/http:\/\/127\.0\.0\.1:\d+/);
  const client = createClient({ baseUrl });
  await client.signUp('Ada');

  assert.equal(verifyReplay(await playAgainstBot(client, 'battle-royale'), builtInGames).valid, true);
  writeFileSync('replay.json', JSON.stringify(await playAgainstBot(client, ownGame)));
  execFileSync('npx', ['--no', 'turnseal', 'verify', 'replay.json', '--games', file]);

  const [, script] = (await (await fetch(baseUrl)).text()).match(/<script[^>]* src="([^"]+)"/);
  for (const path of [script, '/docs', '/docs/swagger-ui-bundle.js', '/docs/swagger-ui.css', '/openapi.yaml']) {
    assert.equal((await fetch(new URL(path, baseUrl))).status, 200, path);
  }
} finally {
  process.kill(-server.pid, 'SIGINT');
  await once(server, 'close');
}

async function playAgainstBot(client, game) {
  const { id } = await client.createMatch({ game, seats: 2, bots: 1 });
  const params = { path: { id } };
  for await (const match of client.watch(id)) {
    if (match.result || match.you.ready) continue;
    const { items } = await client.get('/v1/matches/{id}/legal-moves', { params });
    await client.move(match, items.at(-1));
  }
  return client.get('/v1/matches/{id}/replay', { params });
}
