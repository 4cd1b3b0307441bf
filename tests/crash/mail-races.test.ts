import { expect, test } from 'vitest';
import { receiveReply } from '../../functions/features/replies/receive.ts';
import { MAIL_HOLD } from '../../functions/match/ballot/closure.ts';
import { DAY } from '../../functions/platform/clock.ts';
import { another, putOf } from '../support/faults.ts';
import { say } from '../support/games.ts';
import { compose, handOver, postalMatch, replyingWorld } from '../support/replies.ts';
import { ok, outcome } from '../support/world.ts';

// These need an order of steps that seeds rarely find.

test('a withdrawal in the hold gets no verdict, since a reply that has arrived may still be counted', async () => {
  const world = await replyingWorld();
  const { path, players, mails } = await postalMatch(world);
  const withdraw = () => players[0].delete(`${path}/turns/1/move`);
  ok(await withdraw());
  await world.pass(DAY - MAIL_HOLD);
  const incoming = await compose(world, mails[0], '1');
  await world.pass(MAIL_HOLD);

  const withdrawal = await withdraw();
  expect((await handOver(world, incoming)).subject).toMatch(/was received$/);
  expect([withdrawal, await withdraw()].map(outcome)).toEqual(['503 unavailable', '409 turn-closed']);
});

test('a reply that was counted is not refused, though its seat changes hands before it is tried again', async () => {
  const world = await replyingWorld();
  const { id, path, players, mails } = await postalMatch(world);
  const incoming = await compose(world, mails[0], '1');
  const { services } = another(world, (call, send) =>
    putOf('delivery')(call) ? Promise.reject(new Error('Killed')) : send(),
  );
  await expect(receiveReply(services, incoming)).rejects.toThrow();
  ok(await players[1].move(id, 1, say('no')));
  ok(await players[0].put(`${path}/vacancy`));
  ok(await (await world.player()).post(`${path}/join`));

  expect((await players[1].view(id)).state.said).toEqual([['yes', 'no']]);
  expect((await handOver(world, incoming)).text).toMatch(/was taken[\s\S]*Your move for turn 1:\n{"say":"yes"}/);
});

test('a request that the hold puts off is no error in the log', async () => {
  const world = await replyingWorld();
  const { path, players } = await postalMatch(world);
  await world.pass(DAY);
  expect(outcome(await players[0].post(`${path}/resign`))).toBe('409 turn-held');
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
