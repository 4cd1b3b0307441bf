import { expect, test } from 'vitest';
import { laterFormats } from '../../../crash/formats.ts';
import { another, putOf } from '../../../support/faults.ts';
import { say, withWords } from '../../../support/games.ts';
import { createWorld, ok } from '../../../support/world.ts';

async function startMatch() {
  const world = await createWorld(withWords());
  const { path, players } = await world.match({ game: 'words', seats: 2 });
  const move = (player, turn, word) => player.put(`${path}/turns/${turn}/move`, { move: say(word), revision: 1 });
  async function handOver(player) {
    const newcomer = await world.player();
    ok(await player.put(`${path}/vacancy`));
    ok(await newcomer.post(`${path}/join`));
    return newcomer;
  }
  return { world, path, players, move, handOver };
}

test('a former player who sends a counted move again gets its receipt, and their substitute does not', async () => {
  const { players, move, handOver } = await startMatch();
  const second = await handOver(players[0]);
  const receipt = ok(await move(second, 1, 'mine'));
  ok(await move(players[1], 1, 'yours'));
  const third = await handOver(second);

  expect(ok(await move(second, 1, 'mine'))).toEqual({ ...receipt, turnClosed: true });
  expect((await move(third, 1, 'mine')).body.code).toBe('turn-closed');
  expect((await move(players[0], 1, 'mine')).status).toBe(403);
  expect((await move(second, 2, 'late')).status).toBe(403);
});

test('a repeated join leaves alone a pointer that a later release wrote', async () => {
  const { world, path, players } = await startMatch();
  const newcomer = await world.player();
  ok(await players[0].put(`${path}/vacancy`));
  const intercept = (call, send) => (putOf('ballot')(call) ? Promise.reject(new Error('Killed')) : send());
  const later = world.instance({ ...world.settings, formats: laterFormats(['seat']), intercept });
  const join = ({ app }) => world.request('POST', `${path}/join`, { token: newcomer.token, app });

  expect((await join(later)).status).toBe(503);
  expect((await join(another(world))).status).toBe(503);
  const pointers = (await world.dump()).filter(({ pk, sk }) => pk.includes(newcomer.id) && sk.startsWith('seat#'));
  expect(pointers.map(({ format }) => format)).toEqual([2]);
});
