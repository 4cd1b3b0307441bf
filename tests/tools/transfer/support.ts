import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DeleteTableCommand, waitUntilTableNotExists } from '@aws-sdk/client-dynamodb';
import { onTestFinished } from 'vitest';
import { openTable } from '../../../functions/app/features.ts';
import { recordDeployment } from '../../../functions/features/operations/deployment.ts';
import { clientFor, ensureTable } from '../../../functions/hosts/local/data/emulator.ts';
import { openDataFolder } from '../../../functions/hosts/local/data/folder.ts';
import { DAY, iso } from '../../../functions/platform/clock.ts';
import { heartbeat } from '../../../functions/platform/uptime.ts';
import { dynamoStore } from '../../../functions/store/dynamodb/dynamo-store.ts';
import { openDatabase } from '../../../tools/admin/connect.ts';
import { exportStore } from '../../../tools/transfer/export.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { listen } from '../../infra/support/aws.ts';
import { endpoint, storeOnDynamo } from '../../support/dynamo.ts';
import { notifyingWorld } from '../../support/notifications.ts';
import { temporaryFolder } from '../../support/server.ts';
import { dump } from '../../support/store.ts';

// A place is the flags that name a data folder or a table.

export async function newPlace(kind) {
  if (kind === 'folder') return { data: join(await temporaryFolder(), 'data') };
  return { table: (await storeOnDynamo()).name, dynamodbEndpoint: endpoint };
}

export const flagsOf = ({ data, table, dynamodbEndpoint }) =>
  table ? ['--table', table, '--dynamodb-endpoint', dynamodbEndpoint] : ['--data', data];

export const newFile = async () => join(await temporaryFolder(), 'store.jsonl.gz');
export const textIn = (file) => gunzipSync(readFileSync(file)).toString();
export const quietly = (clock) => ({ clock, printLine() {} });

/** A server on the place, which has just begun to serve. It starts at the real time, by which a backup is scrubbed. */
export async function worldAt(place, { now = Date.now(), shards = 8, ...settings } = {}) {
  const { store, close } = await (place.table ? openDatabase(place) : openDataFolder(place.data, () => {}));
  onTestFinished(close);
  const world = await notifyingWorld({ start: iso(now), store, table: openTable(store, shards), ...settings });
  await recordDeployment(world.services);
  await heartbeat(world.services, 100 * DAY);
  return world;
}

export const stop = (world) => heartbeat(world.services, 0);

export async function exported(place, clock) {
  const file = await newFile();
  await exportStore(place, file, quietly(clock));
  return file;
}

export async function move(from, to, clock) {
  return importStore(to, await exported(from, clock), {}, quietly(clock));
}

export async function itemsAt(place) {
  const { store, close } = await openDatabase(place);
  return dump(store).finally(close);
}

/** What a move must keep exactly. The two stores give bytes different classes. */
export function dataIn(items) {
  const kept = items.filter(({ sk }) => !['gate', 'deployment', 'uptime'].includes(sk));
  return structuredClone(kept.map(({ dueShard: _, ...item }) => item));
}

/** As a point-in-time restore does, which the emulator lacks: every item as it is now, in a new table. */
export async function restoredCopyOf(place) {
  const store = await storeOnDynamo();
  await Promise.all((await itemsAt(place)).map((item) => store.put(item, [])));
  return { table: store.name, dynamodbEndpoint: endpoint };
}

/** Deletes the table, and makes another of its name with these items. */
export async function restoreInPlace({ table: TableName }, items) {
  const client = clientFor(endpoint);
  await client.send(new DeleteTableCommand({ TableName }));
  await waitUntilTableNotExists({ client, maxWaitTime: 120, minDelay: 0.02, maxDelay: 1 }, { TableName });
  await ensureTable(client, TableName);
  await Promise.all(items.map((item) => dynamoStore(client, TableName).put(item, [])));
  client.destroy();
}

/** The same table, with `before(action, input)` ahead of each call. If that returns false, the call is refused. */
export async function watched(place, before) {
  const dynamodbEndpoint = await listen(
    async ({ headers: { host: _, connection: __, ...headers } }, body, response) => {
      if ((await before(headers['x-amz-target'].split('.')[1], JSON.parse(body))) === false) {
        return response.writeHead(400).end('{"__type":"AccessDeniedException","message":"Refused by the test."}');
      }
      const reply = await fetch(endpoint, { method: 'POST', headers, body });
      response.writeHead(reply.status).end(await reply.text());
    },
  );
  return { ...place, dynamodbEndpoint };
}

/** The same table, which refuses to store any turn, so that an import into it is cut short. */
export const failingAtTurns = (place) => watched(place, (_, { Item }) => !Item?.sk.S.startsWith('turn#'));
