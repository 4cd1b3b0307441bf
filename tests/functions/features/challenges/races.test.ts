import { expect, test } from 'vitest';
import { another, holdAt, putOf } from '../../../support/faults.ts';
import { notifyingWorld } from '../../../support/notifications.ts';
import { ok, outcome } from '../../../support/world.ts';
import { hosted, inbox, players } from './support.ts';

test.each([
  ['match', {}],
  ['ballot', { startNow: true }],
])('no seat is held in the %s for a player who joins while they are being invited', async (kind, settings) => {
  const world = await notifyingWorld();
  const [ada, bo] = await players(world, 'Ada', 'Bo');
  const match = await hosted(ada, { seats: 3, ...settings });
  const gate = holdAt(putOf(kind));
  const invited = match.invite(bo, ada, { app: another(world, gate.intercept).app });
  await gate.reached;
  ok(await bo.post(`${match.path}/join`));
  gate.release();
  expect([outcome(await invited), await match.held()]).toEqual(['409 already-joined', 0]);
});

test('a challenge that is sent again under its key does not undo a decline', async () => {
  const world = await notifyingWorld();
  const [ada, bo] = await players(world, 'Ada', 'Bo');
  const match = await hosted(ada);
  const headers = { 'idempotency-key': 'once' };
  const dying = another(world, (call, send) => (call.item?.reply ? Promise.reject(new Error('Killed')) : send()));
  expect((await match.invite(bo, ada, { app: dying.app, headers })).status).toBe(503);
  const [{ id }] = await inbox(bo);
  ok(await bo.post(`${match.path}/decline`, {}));
  await world.pass();

  expect(ok(await match.invite(bo, ada, { headers })).id).toBe(id);
  expect([await match.held(), await inbox(bo)]).toEqual([0, []]);
});
