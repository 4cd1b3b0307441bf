import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createWorld, ok } from '../../../support/world.ts';

// Reads of one match that arrive together share a snapshot, and the parts of a view that are the same for all.

const DEFEND = { type: 'defend' };

test.each([{}, { anonymous: true }])(
  'reads that arrive together get what each would get alone, with %o',
  async (settings) => {
    const world = await createWorld();
    const { id, players } = await world.match({ seats: 3, visibility: 'public', ...settings });
    ok(await players[0].move(id, 1, DEFEND));
    const callers = [...players, world.anyone];
    const alone = [];
    for (const caller of callers) alone.push(await caller.view(id));
    expect(await Promise.all(callers.map((caller) => caller.view(id)))).toEqual(alone);
    expect(alone.map(({ you }) => you?.move)).toEqual([DEFEND, null, null, undefined]);
  },
);

test('they read the ballot once, and a read that comes during that one sees a move made meanwhile', async () => {
  let [reads, onRead] = [0, async () => {}];
  async function intercept({ operation, key }, send) {
    const answer = await send();
    if (operation !== 'get' || key.sk !== 'ballot') return answer;
    reads++;
    await onRead();
    return answer;
  }
  const world = await createWorld({ intercept });
  const { id, players } = await world.match({ seats: 3 });
  let late;
  reads = 0;
  onRead = async () => {
    onRead = async () => {};
    ok(await players[0].move(id, 1, DEFEND));
    late = players[0].view(id);
    await setImmediate().then(setImmediate);
  };
  const together = await Promise.all(players.map((player) => player.view(id)));
  expect(together[0].you.move).toBeNull();
  expect([(await late).you.move, reads]).toEqual([DEFEND, 2]);
});
