import { beforeEach, expect, test } from 'vitest';
import { workOfATurn } from '../../bench/work.ts';
import { another, holdAt } from '../support/faults.ts';
import { say, withWords } from '../support/games.ts';
import { fixRandomBytes } from '../support/random.ts';
import { newStore } from '../support/store.ts';
import { createWorld, ok } from '../support/world.ts';

// The dice decide the size of a turn's item, which is near a kilobyte. So every match here has the same seed.
beforeEach(() => fixRandomBytes(32, () => Buffer.alloc(32, 1)));

const work = (reads, writes, writeUnits) => ({ reads, readUnits: reads, writes, writeUnits });

test.each([
  { turnSeconds: 86_400, wakeUps: 0, writeUnits: 8 },
  { turnSeconds: 10, wakeUps: 1, writeUnits: 6 },
])(
  'a warm ten-player turn of $turnSeconds seconds takes 9 + $writeUnits write units',
  async ({ turnSeconds, wakeUps, writeUnits }) => {
    expect(await workOfATurn(await newStore(), turnSeconds)).toEqual({
      ordinaryMoves: work(0, 9, 9),
      lastMove: work(1, 4, writeUnits),
      view: work(1, 0, 0),
      resolver: work(wakeUps, 0, 0),
      wakeUps,
    });
  },
);

const readsBallot = ({ operation, key }) => operation === 'get' && key.sk === 'ballot';

test('views that arrive together share their reads', async () => {
  const world = await createWorld(withWords());
  const { path, players } = await world.match({ game: 'words', seats: 10 });
  let reads = 0;
  const { app } = another(world, (call, send) => {
    if (readsBallot(call)) reads++;
    return send();
  });
  const viewAll = () => Promise.all(players.map(async (player) => ok(await player.get(path, { app })).you.seat));
  await viewAll();

  reads = 0;
  expect(await viewAll()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(reads).toBeLessThanOrEqual(2);
});

test("a view never shares a read that began before its caller's write, even one made by another process", async () => {
  const world = await createWorld(withWords());
  const { id, path, players } = await world.match({ game: 'words' });
  const answer = holdAt(readsBallot);
  const { app } = another(world, async (call, send) => {
    const result = await send();
    return answer.intercept(call, () => result);
  });
  ok(await players[0].get('/v1/me', { app }));
  const earlier = players[1].get(path, { app });
  await answer.reached;

  ok(await players[0].move(id, 1, say('new')));
  const later = players[0].get(path, { app });
  ok(await players[0].get('/v1/me/sessions', { app }));
  answer.release();

  expect(ok(await earlier).players[0].ready).toBe(false);
  expect(ok(await later).you.move).toEqual(say('new'));
});
