import { expect, test } from 'vitest';
import { say } from '../support/games.ts';
import { ok } from '../support/world.ts';
import { turnsOf, wired } from './wired.ts';

const NEVER = new Promise(() => {});

test('a deferred watch asks for nothing until it is told to follow, and then misses no turn', async () => {
  const { client, line, pass, watch, playTurn } = await wired();
  let follow;
  const updates = await watch(client, {
    followAfter: new Promise((resolve) => {
      follow = resolve;
    }),
  });
  for (const turn of [1, 2]) await playTurn(turn);
  await pass(90);
  expect([updates.length, line.reads, line.sockets.length]).toEqual([1, 0, 0]);
  follow();
  await pass(1);
  expect([turnsOf(updates), line.sockets.length]).toEqual([[1, 2], 1]);
});

test('a deferred watch shows its own move with no read, and reads once when that move ends the turn', async () => {
  const { id, players, client, line, pass, watch } = await wired();
  const updates = await watch(client, { followAfter: NEVER });
  expect(await client.move(updates.at(-1), say('draft'), { ready: false })).not.toHaveProperty('turnClosed');
  await pass(5);
  expect([updates.at(-1).you.move, line.reads]).toEqual([say('draft'), 0]);
  for (const player of players.slice(1)) ok(await player.move(id, 1, say('yes')));
  expect(await client.move(updates.at(-1), say('mine'))).toMatchObject({ turnClosed: true });
  await pass(5);
  expect([turnsOf(updates), line.reads, line.sockets.length]).toEqual([[1], 1, 0]);
});

test('a deferred watch catches up when a move is refused for a turn that has gone', async () => {
  const { client, pass, watch, playTurn } = await wired();
  const updates = await watch(client, { followAfter: NEVER });
  await playTurn(1);
  await expect(client.move(updates.at(-1), say('late'))).rejects.toMatchObject({ code: 'turn-closed' });
  await pass(1);
  expect(turnsOf(updates)).toEqual([1]);
});
