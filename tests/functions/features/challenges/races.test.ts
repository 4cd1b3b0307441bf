import { expect, test } from 'vitest';
import { another, holdAt, putOf } from '../../../support/faults.ts';
import { notifyingWorld } from '../../../support/notifications.ts';
import { ok, outcome } from '../../../support/world.ts';
import { hosted, players } from './support.ts';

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
