import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { openTable } from '../../functions/app/features.ts';
import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { servicesOn } from '../../functions/hosts/local/data/backup.ts';
import type { Database } from '../../functions/hosts/local/data/database.ts';
import type { Clock } from '../../functions/platform/clock.ts';
import { type Services, servicesOf } from '../../functions/platform/services.ts';
import type { Store } from '../../functions/store/store.ts';

/** A new table throttles until it has grown. With these, a command slows down and does not fail. */
export const PATIENT: DynamoDBClientConfig = { retryMode: 'adaptive', maxAttempts: 10 };

/** One end of a transfer. Its services call no rules and send nothing. */
export interface Place extends Services {
  store: Store;
  /** Undefined for a data folder. */
  tableName?: string;
}

/** Runs `work` on the database, and closes that. */
export async function withPlace<Outcome>(
  { store, close }: Pick<Database, 'store' | 'close'>,
  { tableName, clock }: { tableName?: string; clock: Clock },
  work: (place: Place) => Promise<Outcome>,
): Promise<Outcome> {
  try {
    // The server of a data folder always sweeps the default number of shards.
    const table = openTable(store, tableName ? (await findDeployment(openTable(store)))?.dueShards : undefined);
    return await work({ ...servicesOf({ ...servicesOn(store), table, clock }), store, tableName });
  } finally {
    close();
  }
}
