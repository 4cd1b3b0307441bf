import { beforeEach, expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { DAY, iso } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { village } from '../../../support/hosted-games.ts';
import { hook, notifyingWorld } from '../../../support/notifications.ts';
import { ok, outcome } from '../../../support/world.ts';
import { timed } from './support.ts';

const D = 86_400;

let world;
beforeEach(async () => {
  world = await notifyingWorld();
});

const inDays = (days) => iso(world.clock.now() + days * DAY);
const leave = (player, days, extra) => player.put('/v1/me/vacation', { until: inDays(days) }, extra);
const daysLeft = async (player) => Math.round(ok(await player.get('/v1/me')).vacation.secondsLeft / D);
const byMail = (settings) => timed(world, { turnSeconds: D, vacations: true, ...settings });

test('a player has 30 days in any year, and gets back what they do not use', async () => {
  const ada = await world.player();
  expect(ok(await ada.get('/v1/me')).vacation).toEqual({ until: null, secondsLeft: 30 * D });
  expect([outcome(await leave(ada, 31)), outcome(await leave(ada, -1))]).toEqual([
    '409 vacation-limit',
    '422 invalid-request',
  ]);
  const until = inDays(20);
  expect(ok(await ada.put('/v1/me/vacation', { until })).until).toBe(until);
  expect(await daysLeft(ada)).toBe(10);
  await world.pass(5 * DAY);
  for (const _repeat of [1, 2]) ok(await ada.delete('/v1/me/vacation'));
  expect([await daysLeft(ada), ok(await ada.get('/v1/me')).vacation.until]).toEqual([25, null]);
  await world.pass(100 * DAY);
  ok(await leave(ada, 1));
  ok(await leave(ada, 24.9));
  await world.pass(100 * DAY);
  expect(outcome(await leave(ada, 1))).toBe('409 vacation-limit');
  await world.pass(165 * DAY);
  expect(await daysLeft(ada)).toBe(5);
});

test('a turn waits for a player who is away, and gives them a full turn and a reminder once they are back', async () => {
  const { id, players, move, until, clocks, secondsOf } = await byMail();
  await hook(players[1]);
  ok(await leave(players[1], 10));
  expect(await clocks()).toMatchObject({ deadline: 11 * D, own: [D, 11 * D] });
  expect(secondsOf((await players[0].view(id)).players[1].vacationUntil)).toBe(10 * D);
  await move(0);
  await until(10 * D - 1);
  expect(world.webhooks).toEqual([]);
  await until(10 * D + 1);
  expect(await players[0].view(id)).toMatchObject({ turn: 1, players: [{}, { vacationUntil: null }] });
  await until(11 * D + 1);
  expect(world.webhooks[0].type).toBe('turn.reminder');
  expect(await clocks()).toMatchObject({ turn: 2, missed: [0, 1] });
});

test('a turn that opens during a vacation waits too, unless the player has moved; an early return shortens it', async () => {
  const { players, move, until, clocks } = await byMail();
  ok(await leave(players[1], 10));
  await move(1);
  expect(await clocks()).toMatchObject({ deadline: D });
  await until(3 * D);
  expect(await clocks()).toMatchObject({ turn: 2, deadline: 11 * D, missed: [1, 0] });
  ok(await players[1].delete('/v1/me/vacation'));
  expect(await clocks()).toMatchObject({ turn: 2, deadline: 4 * D });
});

test('with short turns too, the reminder waits for the return', async () => {
  const { players, until } = await byMail({ turnSeconds: 3600 });
  await hook(players[1]);
  ok(await leave(players[1], 10));
  await until(10 * D + 1);
  expect(world.webhooks).toMatchObject([{ type: 'turn.reminder', data: { turn: 1 } }]);
});

test('a match that did not ask does not wait, and shows nothing', async () => {
  const { id, players, clocks } = await byMail({ vacations: false });
  ok(await leave(players[1], 10));
  expect([(await clocks()).deadline, (await players[0].view(id)).players[1].vacationUntil]).toEqual([D, null]);
});

test('the bank comes after the full turn, and a schedule gives a listed time', async () => {
  const schedule = { timeZone: 'UTC', times: ['18:00'] };
  const { id, players } = await byMail({ turnSeconds: undefined, schedule, timeBank: { seconds: 600 } });
  ok(await leave(players[1], 10));
  expect((await world.anyone.view(id)).deadline).toBe('2027-01-15T18:10:00.000Z');
});

test('short vacations, one after another, cannot hold a turn for ever', async () => {
  const { players, clocks } = await byMail();
  for (let tries = 0; tries < 8; tries++) {
    await world.pass(DAY / 2);
    ok(await leave(players[1], 0.001));
  }
  expect((await clocks()).turn).toBeGreaterThan(1);
});

test("a secret turn waits for any playing seat's vacation, so the deadline shows no role", async () => {
  world.restart({ games: [werewolf] });
  const { id, villagers } = await village(world, { vacations: true });
  const { until } = ok(await leave(villagers[0], 2));
  expect((await world.anyone.view(id)).deadline > until).toBe(true);
  ok(await villagers[0].post(`/v1/matches/${id}/resign`));
  expect((await world.anyone.view(id)).deadline < until).toBe(true);
});

test.each([0, 1])(
  'a slow booking after %i others does not give back the days of one that overtook it',
  async (others) => {
    const ada = await world.player();
    if (others) ok(await leave(ada, 1));
    const gate = holdAt(putOf('vacation'));
    const slow = leave(ada, 12, another(world, gate.intercept));
    await gate.reached;
    ok(await leave(ada, 5));
    await world.pass(6 * DAY);
    ok(await leave(ada, 1));
    gate.release();
    ok(await slow);
    await world.pass(20 * DAY);
    expect(await daysLeft(ada)).toBe(30 - 5 - 6);
  },
);

test.each(FAULTS)('a %s any write leaves a vacation either unbooked or heeded', (fault) =>
  atEachWrite(fault, async (intercept) => {
    const { players, until, clocks } = await byMail();
    await leave(players[1], 10, another(world, intercept));
    await until(2 * D);
    const isBooked = ok(await players[1].get('/v1/me')).vacation.until !== null;
    expect((await clocks()).turn === 1).toBe(isBooked);
  }),
);

test.each([
  ['a moment', 0, 20],
  ['an hour', 3600, 3630],
])('with 8 s of a bank of 10 spent, a vacation of %s leaves 2', async (_, seconds, deadline) => {
  const { players, move, until, clocks } = await byMail({ turnSeconds: 10, timeBank: { seconds: 10 } });
  await move(1);
  await until(18);
  ok(await leave(players[0], 1));
  await until(18.1 + seconds);
  ok(await players[0].delete('/v1/me/vacation'));
  expect((await clocks()).deadline).toBe(deadline);
  await move(0);
  expect(await clocks()).toMatchObject({ turn: 2, banks: [2, 10] });
});

test('a seat that ran out, and was then given more time, still gets a full turn after a vacation', async () => {
  const { id, players, vote, until, clocks } = await byMail({ turnSeconds: 10, timeBank: { seconds: 10 } });
  ok(await leave(players[0], 1));
  await until(60);
  await vote('extend', [0, 1], { seconds: 60, deadline: (await players[0].view(id)).deadline });
  ok(await leave(players[1], 40 / D));
  expect((await clocks()).own[1]).toBe(110);
});
