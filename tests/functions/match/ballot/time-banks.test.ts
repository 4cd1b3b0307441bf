import { beforeEach, expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { heartbeat } from '../../../../functions/platform/uptime.ts';
import { another, holdAt } from '../../../support/faults.ts';
import { say, withWords } from '../../../support/games.ts';
import { toDeadline, village } from '../../../support/hosted-games.ts';
import { createWorld, ok, playATurn } from '../../../support/world.ts';
import { timed } from './support.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ ...withWords(), live: true });
});

const banked = (timeBank, settings) => timed(world, { turnSeconds: 10, timeBank, ...settings });

test('a seat draws on its own bank after the free time, and gains the increment up to the cap', async () => {
  const { id, until, move, clocks } = await banked({ seconds: 60, incrementSeconds: 5, maxSeconds: 62 });
  expect(await clocks()).toMatchObject({ deadline: 70, own: [70, 70], banks: [60, 60] });
  await move(0);
  await until(40);
  expect(await clocks()).toMatchObject({ turn: 1, banks: [60, 60] });
  await move(0);
  await move(1);
  expect(await clocks()).toEqual({ turn: 2, deadline: 112, own: [112, 85], banks: [62, 35], missed: [0, 0] });
  await move(0);
  expect(await clocks()).toMatchObject({ deadline: 85, own: [85, 85] });
  await until(84);
  await world.pass(2000);
  expect((await world.dump()).find(({ sk }) => sk === 'ballot').turn, 'with no request').toBe(3);
  expect(await clocks()).toMatchObject({ banks: [62, 0], missed: [0, 1] });
  expect((await world.anyone.view(id)).lastTurn.trigger).toBe('deadline');
});

test.each([
  ['moves in time', true, { banks: [0, 40], missed: [0, 0] }],
  ['is outwaited', false, { banks: [0, 40], missed: [1, 0] }],
])('a seat that has run out, and %s, stops at zero', async (_, moves, expected) => {
  const { until, move, clocks } = await banked({ seconds: 60 });
  await move(1);
  await until(60);
  await move(0);
  await until(90);
  expect(await clocks()).toMatchObject({ turn: 2, own: [80, 130], deadline: 130 });
  if (moves) await move(0);
  await move(1);
  expect(await clocks()).toMatchObject({ turn: 3, ...expected });
});

test('with alternating moves it is a chess clock, and a draft does not stop it', async () => {
  const { until, move, clocks } = await banked({ seconds: 300 }, { turnSeconds: 2, options: { rota: true } });
  await move(0, { ready: false });
  await until(102);
  await move(0);
  expect(await clocks()).toMatchObject({ banks: [200, 300], own: [null, 404] });
});

test('a move in the free time is one write and no read, and followers hear of the deadline that it moves', async () => {
  const { id, players, until, move, secondsOf } = await banked({ seconds: 60 });
  await move(0);
  await until(40);
  await move(1);
  const calls = [];
  const quiet = world.instance({ ...withWords(), intercept: (call, send) => calls.push(call.operation) && send() });
  await players[1].move(id, 2, say('warm'), { ready: false }, quiet);
  calls.length = 0;
  ok(await players[1].move(id, 2, say('draft'), { ready: false }, quiet));
  expect(calls).toEqual(['update']);

  const socket = world.connect();
  await socket.send({ action: 'subscribe', matchId: id });
  await move(0);
  expect(socket.take().map(({ match }) => secondsOf(match.deadline))).toEqual([80]);
});

test('a move that draws on a bank is pushed back to the session that made it, with what is left', async () => {
  const { id, players, until, move } = await banked({ seconds: 60 }, { seats: 3 });
  const socket = world.connect();
  await socket.send({ action: 'subscribe', matchId: id, token: players[0].token });
  await until(35);
  socket.take();
  await move(0);
  const banks = socket.take().map(({ match }) => match.players.map(({ clock }) => clock.bankSeconds));
  expect(banks).toEqual([[35, 60, 60]]);
});

test('a move of the free time that lands in overtime still brings the deadline forward', async () => {
  const { id, players, until, move } = await banked({ seconds: 600 }, { seats: 2 });
  await move(0);
  await until(600);
  await move(1);
  const gate = holdAt(({ operation }) => operation === 'update');
  const slow = players[0].move(id, 2, say('slow'), {}, another(world, gate.intercept));
  await gate.reached;
  await until(612);
  gate.release();
  ok(await slow);
  await until(622);
  expect((await world.dump()).find(({ sk }) => sk === 'ballot').turn).toBe(3);
});

test('a vote to extend survives a deadline that readiness moved, and extends once', async () => {
  const { id, until, move, vote, clocks } = await banked({ seconds: 60 });
  await move(0);
  await until(40);
  await move(1);
  const body = { seconds: 100, deadline: (await world.anyone.view(id)).deadline };
  await vote('extend', [0], body);
  await move(0);
  expect(await clocks()).toMatchObject({ deadline: 80 });
  await vote('extend', [1], body);
  expect(await clocks()).toMatchObject({ deadline: 180 });
});

test('a pause changes no bank, even for a move that is made during it', async () => {
  const { until, move, vote, clocks } = await banked({ seconds: 60 });
  await until(30);
  await vote('pause', [0, 1]);
  await until(500);
  await move(0);
  await vote('resume', [0, 1]);
  expect(await clocks()).toMatchObject({ deadline: 540 });
  await until(510);
  await move(1);
  expect(await clocks()).toMatchObject({ turn: 2, banks: [40, 30] });
});

test('an outage changes no bank', async () => {
  const { move, clocks } = await banked({ seconds: 600 });
  await heartbeat(world.services, 0);
  world.clock.jump(300_000);
  await heartbeat(world.services, HOUR);
  await move(0);
  await move(1);
  expect(await clocks()).toMatchObject({ turn: 2, banks: [600, 600] });
  world.clock.jump(1_000_000);
  expect(await clocks()).toMatchObject({ turn: 3, banks: [600, 600], missed: [0, 0] });
});

test('a secret turn lasts its free time for everyone, and changes no bank', async () => {
  world.restart({ games: [werewolf] });
  const { id, wolves, players } = await village(world, {
    timeBank: { seconds: 60, incrementSeconds: 9, maxSeconds: 99 },
  });
  const { deadline, secretTurn } = await world.anyone.view(id);
  await playATurn(id, [wolves[0]]);
  expect([secretTurn, (await wolves[1].view(id)).you.deadline]).toEqual([true, deadline]);
  await toDeadline(world, id);
  expect(await world.anyone.view(id)).toMatchObject({ turn: 2, players: players.map(() => ({ bankSeconds: 60 })) });
});

test('quick match and rematch keep the settings, and only those who ask alike meet', async () => {
  const ask = async (settings) =>
    ok(await (await world.player()).post('/v1/quick-match', { game: 'words', seats: 3, ...settings }));
  const first = await ask({ timeBank: { seconds: 60 }, revealSeconds: 3 });
  expect(first).toMatchObject({ revealSeconds: 3, timeBank: { seconds: 60, incrementSeconds: 0, maxSeconds: 60 } });
  for (const other of [{}, { revealSeconds: 3 }, { timeBank: { seconds: 60 } }])
    expect((await ask(other)).id).not.toBe(first.id);
  expect((await ask({ timeBank: first.timeBank, revealSeconds: 3 })).id).toBe(first.id);

  const { path, players } = await banked({ seconds: 5 }, { vacations: true });
  ok(await players[0].post(`${path}/resign`));
  expect(ok(await players[0].post(`${path}/rematch`))).toMatchObject({ vacations: true, timeBank: { seconds: 5 } });
});

test.each([
  [{ timeBank: { seconds: 60, maxSeconds: 59 } }, 'timeBank.maxSeconds'],
  [{ timeBank: { seconds: -1 } }, 'timeBank.seconds'],
  [{ vacations: true, anonymous: true }, 'vacations'],
])('%j is refused by name', async (settings, path) => {
  const reply = await (await world.player()).post('/v1/matches', { game: 'words', seats: 2, ...settings });
  expect(reply.body.errors).toMatchObject([{ path }]);
});

test('an extension gives more time, and refunds nothing that a bank has paid', async () => {
  const { id, until, move, vote, clocks } = await banked({ seconds: 60 });
  await move(1);
  await until(50);
  await vote('extend', [0, 1], { seconds: 600, deadline: (await world.anyone.view(id)).deadline });
  expect((await clocks()).deadline).toBe(670);
  await move(0);
  expect(await clocks()).toMatchObject({ turn: 2, banks: [20, 60] });
});
