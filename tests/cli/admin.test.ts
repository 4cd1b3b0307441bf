import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../../functions/app/features.ts';
import { recordDeployment } from '../../functions/features/operations/deployment.ts';
import { DAY, HOUR } from '../../functions/platform/clock.ts';
import { runCommand } from '../support/command.ts';
import { endpoint, storeOnDynamo } from '../support/dynamo.ts';
import { serve, temporaryFolder } from '../support/server.ts';
import { createWorld } from '../support/world.ts';

const admin = (...args) => runCommand('admin', ...args);

async function json(...args) {
  const { code, stdout, stderr } = await admin(...args, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The command's own AWS client gets its endpoint and credentials as an operator's does. */
function useLoopbackAccount() {
  const account = { AWS_ENDPOINT_URL: endpoint, AWS_ACCESS_KEY_ID: 'local', AWS_SECRET_ACCESS_KEY: 'local' };
  for (const [name, value] of Object.entries({ ...account, AWS_PROFILE: undefined })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return ['--region', 'us-east-1'];
}

test('it works on a data folder while its server runs, after that is killed, and when it is at rest', async () => {
  const data = await temporaryFolder();
  const server = await serve(data);
  const { token } = (await server.request('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const body = { game: 'battle-royale', seats: 2, bots: 1, turnSeconds: 86_400 };
  const { id, deadline } = (await server.request('POST', '/v1/matches', { token, body })).body;

  expect(await json('extend', '2h', '--data', data)).toEqual({ extended: [id], failures: [] });
  const extended = new Date(Date.parse(deadline) + 2 * HOUR).toISOString();
  expect((await server.request('GET', `/v1/matches/${id}`)).body.deadline).toBe(extended);

  await server.stop('SIGKILL');
  expect(await json('--data', data, 'show', id)).toMatchObject({ status: 'active', deadline: extended });
  expect(await json('--data', data, 'abort', id)).toMatchObject({ status: 'cancelled' });
});

test("on a deployed table it uses the deployment's shards and retention", async () => {
  const region = useLoopbackAccount();
  const world = await createWorld({ store: await storeOnDynamo() });
  world.restart({ config: { retentionDays: 3 }, table: openTable(world.store, 1) });
  const { id } = await world.match();
  const abort = ['abort', id, '--table', world.store.name, ...region];
  expect(await admin(...abort)).toMatchObject({ code: 1, stderr: expect.stringContaining('No Turnseal server') });

  await recordDeployment(world.services);
  const before = await world.dump();
  expect(await json('check-rules', ...abort.slice(2))).toMatchObject({ matches: 1, turns: 1, isComplete: true });
  expect(await world.dump()).toEqual(before);
  await json(...abort);
  const ballot = await world.services.table.get({ pk: `match#${id}`, sk: 'ballot' });
  expect(ballot).toMatchObject({ phase: 'aborted', dueShard: 0, deleteAt: ballot.endedAt + 3 * DAY });
});

test('it says what DynamoDB said of a table that is not there', async () => {
  const { code, stderr } = await admin('list', '--table', 'missing', ...useLoopbackAccount());
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^turnseal: Cannot use the table\. ResourceNotFound.*\n$/)]);
});

test('it creates nothing at a mistyped folder', async () => {
  const data = join(await temporaryFolder(), 'typo');
  const { code, stderr } = await admin('list', '--data', data);
  expect([code, stderr, existsSync(data)]).toEqual([1, expect.stringContaining('is not a data folder'), false]);
});

test('it refuses a time with no unit', async () => {
  expect(await admin('extend', '30')).toMatchObject({ code: 1, stderr: expect.stringContaining('such as 30m or 2h') });
});
