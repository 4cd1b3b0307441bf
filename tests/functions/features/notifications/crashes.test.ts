import { expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { channelsOf } from '../../../../functions/features/notifications/channels/channels.ts';
import { LONGEST_MAIL_WAIT } from '../../../../functions/match/play/seen-turns.ts';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { kindOf } from '../../../../functions/platform/formats.ts';
import { sweep } from '../../../../functions/platform/sweep.ts';
import { isWrite } from '../../../support/faults.ts';
import {
  follow,
  hook,
  newMail,
  notifyingWorld,
  redeem,
  startMatch,
  subscribe,
} from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

/**
 * Runs `story(doomed)` once for each write that the doomed process makes. That process dies at that write, before
 * or after it lands, and sends nothing from then on. Returns the kinds of item at which it died.
 */
async function atEveryWrite(world, moment, story) {
  const diedAt = new Set();
  for (let target = 1, writes = 1; writes >= target - 1; target++) {
    writes = 0;
    const unlessDead = (act) => (argument) => (writes >= target ? Promise.reject(new Error('Dead')) : act(argument));
    async function intercept(call, send) {
      if (writes >= target) throw new Error('Dead');
      if (!isWrite(call) || ++writes < target) return send();
      diedAt.add(kindOf(call.key));
      if (moment === 'after') await send();
      throw new Error('Dead');
    }
    const { mailer, callWebhook, wakeUps } = world.services;
    const senders = { mailer: unlessDead(mailer), callWebhook: unlessDead(callWebhook) };
    await story(
      world.instance({ ...world.settings, ...senders, intercept, wakeUps: { send: unlessDead(wakeUps.send) } }),
    );
  }
  return [...diedAt].sort();
}

/** Hands each wake-up that is due to one process. The others are lost. */
async function wakeAllIn(world, { services }) {
  while (world.queue.some(({ dueAt }) => dueAt <= world.clock.now())) await wake(services, world.queue.shift());
  world.queue.length = 0;
}

test.each(['before', 'after'])(
  'each channel is told, under one id, if the resolver dies %s any write',
  async (moment) => {
    const world = await notifyingWorld();
    let round = 0;
    const diedAt = await atEveryWrite(world, moment, async (doomed) => {
      await startMatch(world, (player, seat) =>
        seat ? hook(player).then(() => world.pass(MINUTE)) : subscribe(world, player, `${round++}@example.com`),
      );
      await wakeAllIn(world, doomed);
      world.clock.jump(LONGEST_MAIL_WAIT);
      await sweep(world.services);
      await wakeAllIn(world, doomed);
      await world.pass(5 * MINUTE);

      const sent = [
        world.webhooks.splice(0).map(({ id }) => id),
        world.mail.splice(0).map(({ messageId }) => messageId),
      ];
      expect(sent.map((ids) => new Set(ids).size)).toEqual([1, 1]);
      expect(sent.flat().length).toBeLessThanOrEqual(3);
    });
    expect(diedAt).toEqual(['ballot', 'code', 'delivery']);
  },
);

test.each(['before', 'after'])(
  'each of the turns in a merged mail is told, if the resolver dies %s any write',
  async (moment) => {
    const world = await notifyingWorld();
    let round = 0;
    const sizes = new Set();
    await atEveryWrite(world, moment, async (doomed) => {
      const [ada, bo] = [await world.player(), await world.player()];
      await subscribe(world, ada, `${round++}@example.com`);
      const ids = [];
      while (ids.length < 3) {
        ids.push(ok(await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 30 * 86_400 })).id);
        ok(await bo.post(`/v1/matches/${ids.at(-1)}/join`));
      }
      await world.pass();
      world.clock.jump(LONGEST_MAIL_WAIT);
      await sweep(world.services);
      await wakeAllIn(world, doomed);
      await world.pass(5 * MINUTE);

      const sent = world.mail.splice(0);
      const distinct = [...new Map(sent.map((mail) => [mail.messageId, mail])).values()];
      const told = distinct.map(({ text }) => ids.filter((id) => text.includes(id)));
      expect(told.flat().sort(), 'each turn is in one mail').toEqual(ids.toSorted());
      expect(sent.length - distinct.length, 'a crash repeats at most one mail').toBeLessThanOrEqual(1);
      for (const { messageId, subject } of sent)
        expect(subject, 'a repeat is the same mail').toBe(
          distinct.find((mail) => mail.messageId === messageId).subject,
        );
      for (const { length } of told) sizes.add(length);
    });
    expect([...sizes]).toContain(3);
  },
);

test.each(['before', 'after'])('an invitation can be opened again if the server dies %s any write', async (moment) => {
  const world = await notifyingWorld();
  const host = await world.player();
  const { id } = ok(await host.post('/v1/matches', { game: 'words', seats: 100 }));
  const profiles = async () => (await world.dump()).filter(({ sk, listening }) => sk === 'profile' && listening);
  let round = 0;
  const diedAt = await atEveryWrite(world, moment, async ({ app }) => {
    ok(await host.post(`/v1/matches/${id}/invitations`, { address: `${round++}@example.com` }));
    const [mail] = await newMail(world);
    await redeem(world, mail, { app });
    const { id: playerId } = await follow(world, mail);
    expect(await channelsOf(world.services, playerId)).toMatchObject([{ status: 'active' }]);
    expect(await profiles()).toHaveLength(round);
  });
  expect(diedAt).toEqual([
    'channel',
    'code',
    'holder',
    'invitation',
    'listener',
    'mailbox',
    'match',
    'profile',
    'renewal',
    'seating',
    'session',
  ]);
});

test('wake-ups that all come three times at once send each message once', async () => {
  const world = await notifyingWorld();
  await startMatch(world, (player) => hook(player));
  while (world.queue.some(({ dueAt }) => dueAt <= world.clock.now())) {
    const wakeUps = world.queue.splice(0);
    await Promise.all([...wakeUps, ...wakeUps, ...wakeUps].map((wakeUp) => wake(world.instance().services, wakeUp)));
  }
  expect(world.webhooks).toHaveLength(2);
  await world.pass(5 * MINUTE);
  expect(world.webhooks).toHaveLength(2);
});
