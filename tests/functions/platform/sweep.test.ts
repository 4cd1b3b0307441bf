import { expect, test } from 'vitest';
import { openTable } from '../../../functions/app/features.ts';
import { recordDeployment } from '../../../functions/features/operations/deployment.ts';
import { MINUTE } from '../../../functions/platform/clock.ts';
import { sweep } from '../../../functions/platform/sweep.ts';
import { range, worldWithDue } from '../../infra/support/due-matches.ts';

const sweeps = (world) => world.metrics.filter(({ name }) => name === 'Sweeps').length;

test('a message that SQS keeps refusing costs no other its wake-up, and the sweep does not count as done', async () => {
  const { world, woken } = await worldWithDue(Array(30).fill(0), { refuses: (body) => body.includes('#0"') });
  expect(await sweep(world.services)).toBe(false);
  expect(woken()).toEqual(range(30).slice(1));
  expect(sweeps(world)).toBe(0);
});

test('a shard that cannot be read does not stop the others', async () => {
  const onQuery = ({ shard }) => (shard === 0 ? Promise.reject(new Error()) : undefined);
  const { world, woken } = await worldWithDue([0, 0, 0, 0], { onQuery });
  expect(await sweep(world.services)).toBe(false);
  expect(woken()).toEqual([1, 3]);
});

test('a sweep that runs out of time has sent the oldest', async () => {
  const onQuery = ({ start }, { clock }) => void (start && clock.jump(MINUTE));
  const offsets = range(1200).map((index) => index - MINUTE);
  const { world, woken } = await worldWithDue(offsets, { onQuery });
  expect(await sweep(world.services, 1)).toBe(false);
  expect(woken()).toEqual(range(500).map((index) => 2 * index));
});

test('after a deploy with fewer shards, the sweep still covers all that were ever used', async () => {
  const { world, woken } = await worldWithDue([0, 0]);
  await recordDeployment(world.services);
  const fewer = { ...world.services, table: openTable(world.store, 1) };
  await sweep(fewer, (await recordDeployment(fewer)).dueShards);
  expect(woken()).toEqual([0, 1]);
});
