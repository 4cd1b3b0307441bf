import { Table } from 'aws-cdk-lib/aws-dynamodb';
import { Key } from 'aws-cdk-lib/aws-kms';
import { beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { adoptTable } from '../../tools/transfer/adopt.ts';
import { importStore } from '../../tools/transfer/import.ts';
import { endpoint } from '../support/dynamo.ts';
import { say } from '../support/games.ts';
import { textOf } from '../support/store.ts';
import { ok, outcome } from '../support/world.ts';
import {
  dataIn,
  exported,
  failingAtTurns,
  itemsAt,
  newPlace,
  quietly,
  restoredCopyOf,
  restoreInPlace,
  stop,
  watched,
  worldAt,
} from '../tools/transfer/support.ts';
import { deploy } from './support/deployment.ts';
import { newStack, resourcesOf, synthesize } from './support/synth.ts';

// docs/moving-data.md, step by step, with the stack's own functions running under their policies.

function assemble(tableName) {
  const stack = newStack();
  const table = tableName && Table.fromTableName(stack, 'Restored', tableName);
  new Turnseal(stack, 'Turnseal', { games: 'tests/infra/support/games.ts', dueShards: 2, table });
  return synthesize(stack);
}

let assembly;
beforeAll(() => {
  assembly = assemble();
});

const placeOf = ({ tableName }) => ({ table: tableName, dynamodbEndpoint: endpoint });
const signUp = (stack) => stack.request('POST', '/v1/players', { body: { name: 'Newcomer' } });
const webPushKeyOf = async (server) => ok(await server.request('GET', '/v1/server')).webPushKey;

/** A stack whose instances are warm, and the export of a stopped server with a sealed move and an hour to go. */
async function readyToImport() {
  const [stack, from] = [await deploy(assembly), await newPlace('folder')];
  const source = await worldAt(from, { now: stack.clock.now() });
  const match = await source.match({ game: 'words', turnSeconds: 3600 });
  ok(await match.players[0].move(match.id, 1, say('sealed')));
  const webPushKey = await webPushKeyOf(source);
  await stop(source);
  const file = await exported(from, source.clock);
  expect(await webPushKeyOf(stack)).not.toBe(webPushKey);
  await stack.pass(2 * MINUTE);
  const importTo = (place) => importStore(place, file, {}, quietly(stack.clock));
  return { stack, match, webPushKey, importTo };
}

test('a running stack serves nothing of a cut import, and all of a finished one', async () => {
  const { stack, match, webPushKey, importTo } = await readyToImport();
  await expect(importTo(await failingAtTurns(placeOf(stack)))).rejects.toThrow('did not finish');
  const halfImported = await itemsAt(placeOf(stack));
  const view = () => stack.request('GET', match.path, { token: match.players[0].token });
  stack.clock.jump(2 * HOUR);
  await stack.pass(2 * MINUTE);
  expect([outcome(await view()), outcome(await signUp(stack))]).toEqual(['503 unavailable', '503 unavailable']);
  expect(await itemsAt(placeOf(stack))).toEqual(halfImported);
  expect(stack.logs).toContainEqual(expect.objectContaining({ reason: expect.stringContaining('admin import') }));

  await importTo(placeOf(stack));
  expect(await webPushKeyOf(stack)).toBe(webPushKey);
  const { turn, you, deadline } = ok(await view());
  expect([turn, you.move]).toEqual([1, say('sealed')]);
  expect(Date.parse(deadline) - stack.clock.now()).toBeCloseTo(HOUR, -3);
  await stack.pass(MINUTE);
  await stack.idle(58 * MINUTE);
  await stack.pass(4 * MINUTE);
  expect((await itemsAt(placeOf(stack))).find(({ sk }) => sk === 'ballot').turn).toBe(2);
  expect(ok(await view()).state.said).toEqual([['sealed', 'nothing']]);

  stack.aws.calls.length = 0;
  await view();
  await stack.pass(10 * MINUTE);
  const gateReaders = stack.aws.calls.filter(({ input }) => input.Key?.sk.S === 'gate').map(({ caller }) => caller);
  expect(gateReaders).toEqual(['Resolver', 'Resolver']);
  expect(stack.denied).toEqual([]);
});

test('a sign-up just after the table was found empty keeps the import out', async () => {
  const { stack, importTo } = await readyToImport();
  let reply;
  const racing = await watched(placeOf(stack), async (action) => {
    if (action === 'PutItem') reply ??= await signUp(stack);
  });
  await expect(importTo(racing)).rejects.toThrow(/^Nothing was imported.*has data/);
  expect(outcome(await stack.request('GET', '/v1/me', { token: ok(reply).token }))).toBe('200');
  expect(textOf(await itemsAt(placeOf(stack)))).not.toContain('match#');
});

test('a restored table is served only after its adoption, with no lost time and no deleted account', async () => {
  const before = await deploy(assembly);
  const [ada, bo, gone] = [await before.player('Ada'), await before.player('Bo'), await before.player('Vanishing')];
  const { id } = await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 3600 });
  const path = `/v1/matches/${id}`;
  await bo.post(`${path}/join`);
  await ada.put(`${path}/turns/1/move`, { move: say('sealed') });
  await before.pass(10 * MINUTE);
  const restored = await restoredCopyOf(placeOf(before));

  await gone.delete('/v1/me');
  await before.pass(3 * MINUTE);
  await before.idle(2 * DAY);
  await before.pass(2 * MINUTE);
  expect(textOf(await itemsAt(placeOf(before)))).not.toContain(`player#${gone.id}`);

  const withProp = assemble(restored.table);
  const tables = ({ template }) => resourcesOf(template, 'DynamoDB::Table');
  expect(tables(withProp)).toEqual(tables(assembly));
  const after = await deploy(withProp);
  after.clock.time = before.clock.now();
  const me = async ({ token }) => outcome(await after.request('GET', '/v1/me', { token }));
  const asRestored = dataIn(await itemsAt(restored));
  const wakeUp = { pk: `match#${id}`, sk: 'ballot', dueAt: 0 };
  const [{ id: queue }] = after.all('SQS::Queue').filter((one) => one.id.includes('WakeUps'));
  after.aws.messages.push({ id: 'left-over', queue, body: JSON.stringify(wakeUp), visibleAt: 0, receives: 0 });
  await after.pass(4 * MINUTE);
  expect([await me(ada), await me(gone)]).toEqual(['503 unavailable', '503 unavailable']);
  expect(dataIn(await itemsAt(restored))).toEqual(asRestored);
  expect(after.aws.messages).toEqual([]);

  const { removals } = await adoptTable(restored, { oldTable: before.tableName }, quietly(after.clock));
  expect(removals).toMatchObject({ accounts: 1, missingAccounts: 0 });
  await after.pass(MINUTE);
  expect([await me(ada), await me(gone)]).toEqual(['200', '401 unauthenticated']);
  const { turn, you, deadline } = ok(await after.request('GET', path, { token: ada.token }));
  expect([turn, you.move, Math.round((Date.parse(deadline) - after.clock.now()) / MINUTE)]).toEqual([
    1,
    say('sealed'),
    50,
  ]);
  expect(textOf(await itemsAt(restored))).not.toContain('Vanishing');
  expect(after.denied).toEqual([]);

  const rolledBack = await deploy(assemble(before.tableName));
  expect(outcome(await signUp(rolledBack))).toBe('503 unavailable');
});

test("a copy that takes its source's name is closed by the first sweep, and can be adopted", async () => {
  const before = await deploy(assembly);
  await before.pass(MINUTE);
  const gone = await before.player('Vanishing');
  const [place, items] = [placeOf(before), await itemsAt(placeOf(before))];
  await gone.delete('/v1/me');
  await restoreInPlace(place, items);
  before.clock.jump(10 * MINUTE);
  await before.pass(2 * MINUTE);
  const reasons = before.logs.flatMap(({ reason }) => reason ?? []);
  expect(reasons).toEqual(Array(2).fill(expect.stringMatching(/is a copy of another of that name.*admin adopt/)));

  const after = await deploy(assemble(place.table));
  after.clock.time = before.clock.now();
  expect(outcome(await after.request('GET', '/v1/me', { token: gone.token }))).toBe('503 unavailable');
  await expect(adoptTable(place, {}, quietly(after.clock))).rejects.toThrow('what players have deleted');
  await adoptTable(place, { acceptLostDeletions: true }, quietly(after.clock));
  await after.pass(6 * MINUTE);
  expect(outcome(await signUp(after))).toBe('201');
  expect(after.logs.filter(({ level }) => level === 'ERROR' || level === 'WARN')).toHaveLength(1);
});

test("deadlines pass while the table's id cannot be read", async () => {
  const edit = ({ template }) => {
    for (const statement of resourcesOf(template, 'IAM::Policy').flatMap((one) => one.PolicyDocument.Statement)) {
      statement.Action = [statement.Action].flat().filter((action) => action !== 'dynamodb:DescribeTable');
    }
  };
  const stack = await deploy(assembly, { edit });
  const [ada, bo] = [await stack.player('Ada'), await stack.player('Bo')];
  const { id } = await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 600 });
  await bo.post(`/v1/matches/${id}/join`);
  await stack.pass(11 * MINUTE);
  expect(stack.denied).toEqual(['Resolver dynamodb:DescribeTable']);
  expect((await itemsAt(placeOf(stack))).find(({ sk }) => sk === 'ballot').turn).toBe(2);
});

test('a given table that an earlier release used must be adopted too, and a new one need not be', async () => {
  const [used, fresh] = [await newPlace('table'), await newPlace('table')];
  await stop(await worldAt(used));
  const stack = await deploy(assemble(used.table));
  expect(outcome(await signUp(stack))).toBe('503 unavailable');
  await adoptTable(used, { acceptLostDeletions: true }, quietly(stack.clock));
  expect(outcome(await signUp(stack))).toBe('201');
  expect(outcome(await signUp(await deploy(assemble(fresh.table))))).toBe('201');
});

test("each function may use a given table's own key", () => {
  const stack = newStack();
  const keyArn = 'arn:aws:kms:eu-west-1:111122223333:key/own';
  const encryptionKey = Key.fromKeyArn(stack, 'Key', keyArn);
  new Turnseal(stack, 'Turnseal', {
    table: Table.fromTableAttributes(stack, 'Own', { tableName: 'own', encryptionKey }),
  });
  const { template } = synthesize(stack);
  for (const { Role } of resourcesOf(template, 'Lambda::Function')) {
    const [role] = Role['Fn::GetAtt'];
    const policies = resourcesOf(template, 'IAM::Policy').filter(({ Roles }) => Roles[0].Ref === role);
    expect(policies.flatMap(({ PolicyDocument }) => PolicyDocument.Statement)).toContainEqual({
      Action: 'kms:Decrypt',
      Effect: 'Allow',
      Resource: keyArn,
    });
  }
});
