import {
  CreateTableCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { openTable } from '../../../app/features.ts';
import { openGate } from '../../../features/operations/gate.ts';
import { SECOND } from '../../../platform/clock.ts';
import { messageOf } from '../../../platform/log.ts';
import { AWS_TIMEOUTS } from '../../../platform/timeouts.ts';
import { dynamoStore } from '../../../store/dynamodb/dynamo-store.ts';
import { tableDefinition } from '../../../store/schema.ts';
import type { Database } from './database.ts';

export const TABLE_NAME = 'turnseal';

/** Connects a server to an emulator that someone else runs, creating the table if need be. */
export async function openEndpoint(endpoint: string): Promise<Database> {
  const client = clientFor(endpoint, AWS_TIMEOUTS);
  await ensureTable(client, TABLE_NAME).catch((error: unknown) => {
    throw new Error(`Cannot use DynamoDB at ${endpoint}: ${messageOf(error)}`);
  });
  const database = databaseOf(client, TABLE_NAME);
  await openGate(openTable(database.store), TABLE_NAME);
  return database;
}

export function databaseOf(client: DynamoDBClient, name: string): Database {
  return { store: dynamoStore(client, name), close: () => client.destroy() };
}

/** A fixed region and credentials stop the SDK from searching for real ones. */
export function clientFor(endpoint: string, settings?: DynamoDBClientConfig): DynamoDBClient {
  return new DynamoDBClient({
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    defaultsMode: 'standard',
    requestHandler: { connectionTimeout: 0, requestTimeout: 10 * SECOND, throwOnRequestTimeout: true },
    ...settings,
  });
}

export async function ensureTable(client: DynamoDBClient, name: string): Promise<void> {
  await client.send(new CreateTableCommand(tableDefinition(name))).catch((error: unknown) => {
    if (!(error instanceof Error && error.name === 'ResourceInUseException')) throw error;
  });
  await waitUntilTableExists({ client, maxWaitTime: 120, minDelay: 0.02, maxDelay: 1 }, { TableName: name });
}
