import { beforeEach, expect, test } from 'vitest';
import { workOfATurn } from '../../../../bench/work.ts';
import { another, holdAt } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { fixRandomBytes } from '../../../support/random.ts';
import { newStore } from '../../../support/store.ts';
import { createWorld, ok } from '../../../support/world.ts';

// The dice decide the size of a turn's item, which is near a kilobyte. So every match here has the same seed.
beforeEach(() => fixRandomBytes(32, () => Buffer.alloc(32, 1)));

const work = (reads, writes, writeUnits) => ({ reads, readUnits: reads, writes, writeUnits });

test.each([
  { turnSeconds: 86_400, wakeUps: 0, writeUnits: 10 },
  { turnSeconds: 10, wakeUps: 1, writeUnits: 8 },
])(
  'a warm ten-player turn of $turnSeconds seconds takes 9 + $writeUnits write units',
  async ({ turnSeconds, wakeUps, writeUnits }) => {
    expect(await workOfATurn(await newStore(), turnSeconds)).toEqual({
      ordinaryMoves: work(0, 9, 9),
      lastMove: work(1, 5, writeUnits),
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

test.each([
  ['a time bank', { timeBank: { seconds: 60 } }],
  ['vacations', { vacations: true }],
  ['aliases', { anonymous: true }],
  ['ratings', { rated: true }],
  ['a schedule', { schedule: { timeZone: 'Europe/Paris', times: ['09:00'] } }],
  ['a hard bot', { seats: 4, bots: 1, botLevel: 'hard', onMissedLimit: 'bot' }],
  ['secret turns', {}, { secretTurn: () => true, viewEvent: (event) => event }],
  [
    'rooms and turn lengths',
    {},
    { talk: () => ({ rooms: {}, whispers: [] }), turnLength: (_, seconds) => seconds / 2 },
  ],
])('with %s, an ordinary move is still one write and no read', async (_, settings, members) => {
  const world = await createWorld(withWords({ ...words, ...members }));
  const { id, players } = await world.match({ game: 'words', seats: 3, ...settings });
  const calls = [];
  const { app } = another(world, (call, send) => {
    calls.push(`${call.operation} ${call.key?.sk}`);
    return send();
  });
  const move = (body) => players[0].put(`/v1/matches/${id}/turns/1/move`, body, { app });
  ok(await move({ move: say('cold'), ready: false, revision: 1 }));

  calls.length = 0;
  ok(await move({ move: say('warm'), revision: 2 }));
  expect(calls).toEqual(['update ballot']);
});

test.each([
  { padding: 0, asked: [] },
  { padding: 40_000, asked: [1, 2] },
])(
  'the process that resolved a turn asks the rules again only for views too large to keep: $asked',
  async ({ padding, asked }) => {
    const viewers = [];
    function view({ said }, viewer) {
      viewers.push(viewer);
      return { turns: said.length, viewer, padding: 'x'.repeat(padding) };
    }
    const world = await createWorld(withWords({ ...words, view }));
    const { id, path, players } = await world.match({ game: 'words', seats: 3 });
    for (const player of players) ok(await player.move(id, 1, say('word')));

    viewers.length = 0;
    const seen = [];
    for (const reader of [world.anyone, ...players]) seen.push(ok(await reader.get(path)).state);
    expect(seen).toMatchObject([null, 0, 1, 2].map((viewer) => ({ turns: 1, viewer })));
    expect(viewers).toEqual(asked);
    expect(ok(await players[0].get(`${path}/turns/0`)).state).toMatchObject({ turns: 0, viewer: 0 });
  },
);
