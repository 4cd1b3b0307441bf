import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { recordDeployment } from '../../functions/features/operations/deployment.ts';
import { sqsQueue } from '../../functions/hosts/lambda/sqs-queue.ts';
import { MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { sweep } from '../../functions/platform/sweep.ts';
import { Table } from '../../functions/platform/table.ts';
import { createWorld } from '../support/world.ts';
import { loopbackAws } from './support/aws.ts';

/** A world whose due index has a ballot for each of `offsets`, in milliseconds from now, and whose queue is SQS. */
async function worldWithDue(offsets, { refuses, onQuery = () => {} } = {}) {
  const world = await createWorld();
  const put = (offset, index) =>
    world.store.put({ pk: `match#${index}`, sk: 'ballot', dueShard: index % 2, dueAt: world.clock.now() + offset }, []);
  await pLimit(50).map(offsets, put);
  const aws = await loopbackAws(world.clock, { refuses });
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  const sqs = { endpoint: aws.endpoint, region: 'us-east-1', credentials };
  world.restart({
    wakeUps: sqsQueue(sqs, { wakeUps: `${aws.endpoint}/0/wake-ups` }, world.clock),
    intercept: async ({ query }, send) => (query && onQuery(query, world)) ?? send(),
  });
  const woken = () => aws.messages.map(({ body }) => Number(JSON.parse(body).pk.split('#')[1])).sort((a, b) => a - b);
  return { world, aws, woken };
}

const range = (length) => Array.from({ length }, (_, index) => index);
const sweeps = (world) => world.metrics.filter(({ name }) => name === 'Sweeps').length;

test('each of 20,000 due matches gets one wake-up, over many pages and partly failed batches', async () => {
  // Many share a deadline, so that pages end in the middle of a tie.
  const offsets = range(20_000).map((index) => ((index % 7) - 3) * 30 * SECOND + 1);
  const refused = new Set();
  const refuses = (body) => /#\d*13"/.test(body) && !refused.has(body) && refused.add(body);
  let pages = 0;
  const { world, aws, woken } = await worldWithDue([...offsets, 3 * MINUTE], { refuses, onQuery: () => void pages++ });

  expect(await sweep(world.services)).toBe(true);
  expect(woken()).toEqual(range(20_000));
  expect(refused.size).toBe(200);
  expect(pages).toBeGreaterThanOrEqual(40);
  const lateness = aws.messages.map(
    ({ body, visibleAt, sentAt }) => visibleAt - Math.max(sentAt, JSON.parse(body).dueAt),
  );
  expect(lateness.filter((late) => late < 0 || late >= SECOND)).toEqual([]);
});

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
  const fewer = { ...world.services, table: new Table(world.store, 1) };
  await sweep(fewer, (await recordDeployment(fewer)).dueShards);
  expect(woken()).toEqual([0, 1]);
});
