import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { findDeployment } from '../../functions/entry/admin/deployment.ts';
import { SECOND, systemClock } from '../../functions/platform/clock.ts';
import { configSchema } from '../../functions/platform/config.ts';
import { type Services, servicesOf } from '../../functions/platform/services.ts';
import { Table } from '../../functions/platform/table.ts';
import { loadGames } from '../../functions/platform/game-file.ts';
import { type Database, FolderInUse, openDataFolder, readRunningFile, TABLE_NAME } from '../local/database.ts';
import { terminalLog } from '../local/log.ts';
import { clientFor } from '../local/table.ts';

export interface Target {
  data: string;
  table?: string;
  region?: string;
  dynamodbEndpoint?: string;
  games?: string;
}

/** Runs `work` on a server's data, with the settings that the server last ran with. */
export async function withServices(target: Target, work: (services: Services) => Promise<void>): Promise<void> {
  const games = await loadGames(target.games);
  const { client, close } = await openDatabase(target);
  try {
    const name = target.table ?? TABLE_NAME;
    const deployment = await findDeployment(new Table(client, name));
    // With the wrong number of shards, a match could be put where no sweep looks.
    if (!deployment && target.table) {
      throw new Error(
        `No Turnseal server has swept the table ${name}. Check its name, or wait a minute after a deploy.`,
      );
    }
    const config = configSchema.safeParse(JSON.parse(deployment?.config ?? '{}')).data;
    if (!config) throw new Error('The server has settings that this version lacks. Use the version that it runs.');
    const table = new Table(client, name, deployment?.dueShards);
    // Whatever a command makes due, the server's next sweep takes up.
    const wakeUps = { send: async (): Promise<void> => {} };
    await work(servicesOf({ table, games, config, wakeUps, clock: systemClock, log: terminalLog }));
  } finally {
    await close();
  }
}

async function openDatabase({ data, table, region, dynamodbEndpoint }: Target): Promise<Database> {
  if (dynamodbEndpoint) return borrowed(clientFor(dynamodbEndpoint));
  if (region && !table) throw new Error('Give --table with --region.');
  if (!table) return openFolder(data);
  const requestHandler = { connectionTimeout: 5 * SECOND, requestTimeout: 10 * SECOND, throwOnRequestTimeout: true };
  return borrowed(new DynamoDBClient({ region, requestHandler }));
}

/** A killed server leaves its running file behind, so that is trusted only while the folder is locked. */
async function openFolder(folder: string): Promise<Database> {
  if (!existsSync(join(folder, 'db'))) {
    throw new Error(`${folder} is not a data folder. Give the server's --data, or a deployed --table.`);
  }
  return openDataFolder(folder).catch(async (error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    const { endpoint, accessKey } = await readRunningFile(folder).catch(() => Promise.reject(error));
    return borrowed(clientFor(endpoint, accessKey));
  });
}

function borrowed(client: DynamoDBClient): Database {
  return { client, close: async () => client.destroy() };
}
