import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { DeleteTableCommand } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { onTestFinished } from 'vitest';
import { clientFor, ensureTable } from '../../functions/hosts/local/data/emulator.ts';
import { dynamoStore } from '../../functions/store/dynamodb/dynamo-store.ts';

// Each worker gets a dynalite of its own, in memory, unless this variable names another emulator.
const external = process.env.TURNSEAL_TEST_DYNAMODB_ENDPOINT;
const server = external ? undefined : dynalite({ createTableMs: 0, deleteTableMs: 0 });
if (server) {
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
}

export const endpoint = external ?? `http://127.0.0.1:${server.address().port}`;

const client = clientFor(endpoint);

/** A store on a new table, which lasts until the test ends. It has that table's `name`. */
export async function storeOnDynamo() {
  const name = `turnseal-test-${randomUUID()}`;
  await ensureTable(client, name);
  onTestFinished(() => client.send(new DeleteTableCommand({ TableName: name })));
  return { ...dynamoStore(client, name), name };
}
