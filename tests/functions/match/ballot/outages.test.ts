import { beforeEach, expect, test } from 'vitest';
import { recordDeployment } from '../../../../functions/features/operations/deployment.ts';
import { warnOfMissingRules } from '../../../../functions/features/operations/missing-rules.ts';
import { createPulse, PULSE } from '../../../../functions/hosts/local/pulse.ts';
import { DAY, HOUR, iso, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { heartbeat, outagesSince } from '../../../../functions/platform/uptime.ts';
import { another, atEachWrite, FAULTS, isWrite } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { hook, notifyingWorld } from '../../../support/notifications.ts';
import { ok, outcome } from '../../../support/world.ts';
import { timed } from './support.ts';

let world;
beforeEach(async () => {
  world = await notifyingWorld();
});

async function outage(length, { beats = true } = {}) {
  await heartbeat(world.services, 0);
  world.clock.jump(length);
  world.restart();
  if (beats) await heartbeat(world.services, 100 * DAY);
}

const hourly = (settings) => timed(world, { turnSeconds: 3600, missedTurnLimit: 1, ...settings });
const typesSent = () => world.webhooks.splice(0).map(({ type }) => type);

test.each([true, false])(
  'a turn whose last third is lost gets that third back (heartbeat first: %s)',
  async (beats) => {
    const { move, until, clocks } = await hourly();
    await move(0);
    await until(2400);
    await outage(5 * HOUR, { beats });
    await world.pass();
    expect(await clocks()).toMatchObject({ turn: 1, deadline: 3600 + 5 * 3600 });
    await until(3590 + 5 * 3600);
    await move(1);
    expect(await clocks()).toMatchObject({ turn: 2, missed: [0, 0] });
  },
);

test.each([
  ['covered the deadline', 61, 'playing'],
  ['ended before the deadline', 20, 'forfeited'],
])('after an outage that %s, a player who lets the new one pass is %s', async (_, minutes, ...[status]) => {
  const { id, move, until } = await hourly();
  await move(0);
  await outage(minutes * MINUTE);
  await until(3601 + minutes * 60);
  expect(await world.anyone.view(id)).toMatchObject({ lastTurn: { turn: 1 }, players: [{}, { status }] });
});

test('a turn that had run out before the outage is not reopened, and the next gets only its own length', async () => {
  const { clocks } = await hourly({ missedTurnLimit: null });
  world.clock.jump(HOUR + SECOND);
  await outage(HOUR);
  expect(await clocks()).toMatchObject({ turn: 2, deadline: 3 * 3600 + 1, missed: [0, 0] });
});

test('players hear of a deadline that an outage moved far, and not of one that a restart moved a little', async () => {
  const { players, until } = await hourly();
  await hook(players[0]);
  await until(2800);
  typesSent();
  await outage(3 * SECOND);
  await until(3601);
  expect(typesSent()).toEqual([]);
  await outage(HOUR);
  await world.pass();
  expect(typesSent()).toEqual(['turn.extended']);
});

test('a restart does not make a waiting notice stale, and a view after it writes nothing', async () => {
  const { id, players, vote, until } = await hourly();
  await hook(players[0]);
  await until(60);
  await vote('extend', [0, 1], { seconds: 600, deadline: (await world.anyone.view(id)).deadline });
  const failing = world.instance({ ...world.settings, callWebhook: async () => ({ status: 500 }) });
  Object.assign(world, failing);
  await world.pass();
  await outage(3 * SECOND);
  const calls = [];
  const { app } = another(world, (call, send) => calls.push(call) && send());
  ok(await world.anyone.get(`/v1/matches/${id}`, { app }));
  expect(calls.filter(isWrite)).toEqual([]);
  await world.pass(MINUTE);
  expect(typesSent()).toEqual(['turn.extended']);
});

test('heartbeats that stop on a server that still works hold no match for ever', async () => {
  const { until, clocks } = await hourly({ missedTurnLimit: null });
  await heartbeat(world.services, 3 * MINUTE);
  await until(4 * 3600 + 60);
  expect((await clocks()).turn).toBe(4);
});

test('a slow heartbeat does not erase an outage that another instance has recorded meanwhile', async () => {
  await heartbeat(world.services, MINUTE);
  const from = world.clock.now();
  let overtake = async () => {
    overtake = () => {};
    world.clock.jump(HOUR);
    await heartbeat(world.services, MINUTE);
    world.clock.jump(SECOND);
  };
  const slow = another(world, async (call, send) => {
    if (isWrite(call)) await overtake();
    return send();
  });
  await heartbeat(slow.services, MINUTE);
  expect(await outagesSince(another(world).services, from, ['words@1'])).toEqual([{ from, to: from + HOUR }]);
});

test('a run of restarts does not push a long outage out of the record', async () => {
  const { clocks } = await timed(world, { turnSeconds: 86_400 });
  await outage(HOUR);
  for (let restarts = 0; restarts < 40; restarts++) await outage(10);
  expect((await clocks()).deadline).toBe(86_400 + 3600);
});

test('the clock of a match stops while its rules are missing, and no other does', async () => {
  async function deploy(settings) {
    world.restart(settings);
    await warnOfMissingRules(world.services, await recordDeployment(world.services));
  }
  await heartbeat(world.services, DAY);
  const [stopped, other] = [await hourly(), await hourly({ game: 'battle-royale', options: {}, turnSeconds: 9000 })];
  await deploy(withWords());
  await stopped.until(3000);
  await deploy({});
  await stopped.until(3630);
  world.restart(withWords());
  expect(await stopped.clocks()).toMatchObject({ turn: 1, deadline: 4230 });
  await deploy(withWords());
  await stopped.until(4000);
  expect([(await stopped.clocks()).deadline, (await other.clocks()).deadline]).toEqual([4230, 9000]);
});

test.each([
  ['the version that it moved to', 1, 2],
  ['the version that resolved its last turn', 2, 1],
])('an upgraded match waits with its clock stopped while %s is missing', async (_, kept, lost) => {
  const versions = [words, { ...words, rulesVersion: 2, upgrade: (state) => state }];
  async function deploy(games) {
    world.restart({ games });
    await warnOfMissingRules(world.services, await recordDeployment(world.services));
  }
  await heartbeat(world.services, DAY);
  const { id, path, players } = await world.match({ game: 'words', turnSeconds: 3600 });
  await deploy(versions);
  for (const player of players) ok(await player.move(id, 1, say('first')));
  ok(await players[0].move(id, 2, say('kept')));
  const { deadline } = await players[0].view(id);

  await deploy([versions[kept - 1]]);
  const since = world.clock.now();
  expect(world.logs).toContainEqual(expect.objectContaining({ level: 'warn', rules: `words@${lost}`, matches: 1 }));
  await world.pass(5 * HOUR);
  expect(outcome(await players[1].get(path))).toBe('503 unknown-version');
  await deploy(versions);
  const later = iso(Date.parse(deadline) + world.clock.now() - since);
  expect(await players[0].view(id)).toMatchObject({ turn: 2, rulesVersion: 2, deadline: later });
  ok(await players[1].move(id, 2, say('back')));
  expect((await players[0].view(id)).state.said[1]).toEqual(['kept', 'back']);

  world.logs.length = 0;
  await deploy([versions[1]]);
  expect([world.logs, (await players[0].view(id)).turn]).toEqual([[], 3]);
});

test('a local server counts a short restart and a frozen process as outages, and a steady pulse as none', async () => {
  const { clocks } = await timed(world, { turnSeconds: 30 });
  let pulse = createPulse(world.services);
  for (let count = 0; count <= 20; count++) {
    await pulse();
    world.clock.jump(PULSE);
  }
  expect((await clocks()).deadline).toBe(30);

  world.clock.jump(4 * SECOND - PULSE);
  // The first request after the freeze does not wait for the pulse to be stored.
  const [, afterFreeze] = await Promise.all([pulse(), clocks()]);
  expect(afterFreeze.deadline).toBe(34);

  world.clock.jump(SECOND);
  world.restart();
  pulse = createPulse(world.services);
  await pulse();
  expect((await clocks()).deadline).toBe(35);
});

test.each(FAULTS)('a %s any write gives the time back exactly once', (fault) =>
  atEachWrite(fault, async (intercept) => {
    const { id, players, until, clocks } = await hourly();
    await until(2400);
    await outage(HOUR);
    await players[0].move(id, 1, say('late'), {}, another(world, intercept));
    await world.pass();
    expect(await clocks()).toMatchObject({ turn: 1, deadline: 7200 });
  }),
);
