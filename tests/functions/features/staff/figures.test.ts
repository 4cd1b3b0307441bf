import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { dayOf } from '../../../../functions/platform/daily-figures.ts';
import { figures } from '../../../../tools/admin/commands.ts';
import { another, isWrite } from '../../../support/faults.ts';
import { say, withWords } from '../../../support/games.ts';
import { backendOf, staffOf, withBackend } from '../../../support/staff.ts';
import { createWorld, ok } from '../../../support/world.ts';

const nothing = { matches: 0, turns: 0, missedTurns: 0 };

async function figuresOf(world, days = 30, extra = {}) {
  return ok(await backendOf(world).get(`/v1/service/figures?days=${days}`, extra));
}

test('each day has its matches, its players, its turns and its missed turns, for each game', async () => {
  const world = await createWorld({ ...withWords(), ...withBackend });
  const first = dayOf(world.clock.now());
  const { id, players } = await world.match({ game: 'words', seats: 4, bots: 1, turnSeconds: 86_400 });
  await world.match({ turnSeconds: 7 * 86_400 });
  const elsewhere = another(world);
  for (const [turn, host] of [
    [1, world],
    [2, elsewhere],
  ]) {
    for (const player of players) ok(await player.move(id, turn, say('word'), {}, { app: host.app }));
    await host.services.figures.save();
  }
  ok(await players[0].move(id, 3, say('word')));
  await world.pass(DAY + HOUR);
  await world.services.figures.save();

  const second = dayOf(world.clock.now());
  const played = [
    { day: first, game: 'battle-royale', matches: 1, players: 0, turns: 0, missedTurns: 0 },
    { day: first, game: 'words', matches: 1, players: 3, turns: 2, missedTurns: 0 },
    { day: second, game: 'words', matches: 0, players: 1, turns: 1, missedTurns: 2 },
  ];
  expect(await figuresOf(world, 2)).toEqual({ from: first, to: second, items: played });
  expect((await figuresOf(world, 1)).items).toEqual(played.slice(2));
  expect((await figures(staffOf(world), 1)).text).toMatch(new RegExp(`^${second} +words +0 +1 +1 +2$`, 'm'));
});

test('reading them takes nine queries and no scan, and a move that resolves no turn writes none', async () => {
  const world = await createWorld({ ...withWords(), ...withBackend });
  const { id, players } = await world.match({ game: 'words' });
  await world.services.figures.save();
  const calls = [];
  const { app, services } = another(world, (call, send) => {
    calls.push(call);
    return send();
  });
  await figuresOf(world, 366, { app });
  expect(calls.map(({ query }) => query?.from)).toEqual(Array(9).fill('partition'));

  ok(await players[0].move(id, 1, say('word'), {}, { app }));
  await services.figures.save();
  expect(calls.filter(isWrite).map(({ key }) => key.sk)).toEqual(['ballot']);
});

test('players are counted once across processes: exactly below 500, and then within a tenth, in an item that stays small', async () => {
  const world = await createWorld(withBackend);
  let writes = 0;
  const hosts = [0, 1, 2].map(() =>
    another(world, (call, send) => {
      if (isWrite(call) && call.key.pk === 'figures#players') writes++;
      return send();
    }),
  );
  async function play(from, to, step) {
    for (let first = from; first < to; first += step) {
      const { figures } = hosts[first % 3].services;
      figures.add(
        'words',
        nothing,
        Array.from({ length: step }, (_, index) => `player ${first + index}`),
      );
      await figures.save();
    }
    return (await figuresOf(world)).items[0].players;
  }
  expect([await play(0, 490, 49), await play(0, 490, 70)]).toEqual([490, 490]);
  expect(Math.abs((await play(0, 100_000, 1000)) / 100_000 - 1)).toBeLessThan(0.1);
  expect((await world.dump()).find(({ hashes }) => hashes).hashes.size).toBeLessThanOrEqual(600);

  writes = 0;
  await play(100_000, 100_200, 2);
  expect(writes).toBeLessThan(10);
});

test('a save that fails is logged, and fails nothing else', async () => {
  const world = await createWorld();
  const { figures } = another(world, () => Promise.reject(new Error('Throttled'))).services;
  figures.add('words', nothing, ['ada']);
  await figures.save();
  expect(world.logs).toContainEqual(expect.objectContaining({ message: 'Daily figures were not saved' }));
});
