import { expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { byBoth, follow, hook, notifyingWorld, startMatch } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

/** Ada and Bo wait for a third. */
const lobbyIn = (world, prepare = byBoth(world), settings) => startMatch(world, prepare, { seats: 3, ...settings });

test('those who wait in a lobby that expires are told once, and their link signs them in', async () => {
  const world = await notifyingWorld();
  const { id, players } = await lobbyIn(world);
  await world.pass(15 * DAY);

  const data = { matchId: id, turn: 0, deadline: null, awaiting: false };
  expect(world.webhooks).toMatchObject(Array(2).fill({ type: 'match.cancelled', data }));
  const mail = {
    subject: expect.stringMatching(/^Words with (Ada|Bo): the match was cancelled$/),
    text: expect.stringContaining('Too few players'),
  };
  expect(world.mail).toMatchObject([mail, mail]);
  const toBo = world.mail.find(({ to }) => to === 'seat1@example.com');
  expect((await follow(world, toBo)).id).toBe(players[1].id);
  expect((await players[0].view(id)).status).toBe('cancelled');
  expect((await world.dump()).filter(({ dueAt }) => dueAt)).toMatchObject([{ dueFor: 'deletion' }]);
});

test('a cancelled lobby tells those still in it at once, and a live one sends no mail', async () => {
  const world = await notifyingWorld({ config: { retentionDays: 1 } });
  const { path, players } = await lobbyIn(world, byBoth(world), { turnSeconds: 60 });
  ok(await players[1].post(`${path}/leave`));
  ok(await players[0].post(`${path}/cancel`));
  await world.deliver();
  expect(world.webhooks).toMatchObject([{ type: 'match.cancelled', data: { playerId: players[0].id } }]);

  await world.pass(2 * DAY);
  expect([world.webhooks.length, world.mail.length]).toEqual([1, 0]);
});

test.each(FAULTS)('each player of a cancelled lobby is told once, with a %s any write', async (fault) => {
  const world = await notifyingWorld();
  const writes = await atEachWrite(fault, async (intercept) => {
    const { path, players } = await lobbyIn(world, (player) => hook(player));
    ok(await players[0].post(`${path}/cancel`));
    await wake(another(world, intercept).services, world.queue.pop());
    world.queue.length = 0;
    await world.pass(MINUTE);
    const told = world.webhooks.splice(0).map(({ data }) => data.seat);
    expect(told.sort()).toEqual([0, 1]);
  });
  // A delivery and four writes of filing for each player, and the match.
  expect(writes).toBe(11);
});
