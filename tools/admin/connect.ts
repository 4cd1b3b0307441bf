import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { openTable } from '../../functions/app/features.ts';
import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { findGate, HALF_IMPORTED } from '../../functions/features/operations/gate.ts';
import type { Database } from '../../functions/hosts/local/data/database.ts';
import { clientFor, databaseOf, TABLE_NAME } from '../../functions/hosts/local/data/emulator.ts';
import { attachToDataFolder } from '../../functions/hosts/local/data/folder.ts';
import { terminalLog } from '../../functions/hosts/local/log.ts';
import { type GameOptions, loadGames } from '../../functions/packaging/game-file.ts';
import { systemClock } from '../../functions/platform/clock.ts';
import { type Services, servicesOf } from '../../functions/platform/services.ts';
import { configFromJson } from '../../functions/platform/settings.ts';
import { printError } from '../../functions/platform/terminal.ts';
import { OPERATOR_TIMEOUTS } from '../../functions/platform/timeouts.ts';

export interface Target extends GameOptions {
  data: string;
  table?: string;
  region?: string;
  dynamodbEndpoint?: string;
}

/** Runs `work` on a server's data, with the settings that the server last ran with. */
export async function withServices(target: Target, work: (services: Services) => Promise<void>): Promise<void> {
  const games = await loadGames(target.games, target.builtIns);
  const { store, close } = await openDatabase(target);
  try {
    if ((await findGate(openTable(store)))?.state === 'importing') throw new Error(HALF_IMPORTED);
    const deployment = await findDeployment(openTable(store));
    // With the wrong number of shards, a match could be put where no sweep looks.
    if (!deployment && target.table) {
      throw new Error(
        `No Turnseal server has swept the table ${target.table}. Check its name, or wait a minute after a deploy.`,
      );
    }
    const config = configFromJson(deployment?.config ?? '{}');
    const table = openTable(store, deployment?.dueShards);
    // No queue is needed: the server's next sweep finds whatever a command makes due.
    const wakeUps = { send: async (): Promise<void> => {} };
    await work(servicesOf({ table, games, config, wakeUps, clock: systemClock, log: terminalLog }));
  } finally {
    close();
  }
}

/** Undefined for a data folder. */
export function tableNameOf({ table, region, dynamodbEndpoint }: Target): string | undefined {
  if (dynamodbEndpoint) return table ?? TABLE_NAME;
  if (region && !table) throw new Error('Give --table with --region.');
  return table;
}

export function clientOf({ region, dynamodbEndpoint }: Target, settings?: DynamoDBClientConfig): DynamoDBClient {
  if (dynamodbEndpoint) return clientFor(dynamodbEndpoint, settings);
  return new DynamoDBClient({ region, requestHandler: OPERATOR_TIMEOUTS, ...settings });
}

export async function openDatabase(target: Target, settings?: DynamoDBClientConfig): Promise<Database> {
  const name = tableNameOf(target);
  return name ? databaseOf(clientOf(target, settings), name) : attachToDataFolder(target.data, printError);
}
