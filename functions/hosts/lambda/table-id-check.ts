import { DescribeTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import type { Needs } from '../../platform/services.ts';
import { AWS_TIMEOUTS } from '../../platform/timeouts.ts';
import { type Gatekeeper, TableClosed } from './gatekeeper.ts';

/** A restore takes longer than this, so the first sweep after it checks. */
const INTERVAL = 5 * MINUTE;

/**
 * Returns a check for each sweep to call. It throws `TableClosed` for a copy that has taken its source's name. Any other
 * failure is left for the next sweep, so that no deadline waits for DynamoDB's control plane.
 */
export function tableIdCheck(
  { clock, log }: Needs<'clock' | 'log'>,
  gatekeeper: Gatekeeper,
  TableName: string,
): () => Promise<void> {
  const client = new DynamoDBClient(AWS_TIMEOUTS);
  let dueAt = 0;
  return async () => {
    if (clock.now() < dueAt) return;
    try {
      const { Table } = await client.send(new DescribeTableCommand({ TableName }));
      if (Table?.TableId) await gatekeeper.identify(Table.TableId);
      dueAt = clock.now() + INTERVAL;
    } catch (error) {
      if (error instanceof TableClosed) throw error;
      log.warn("The table's id was not checked", errorFields(error));
    }
  };
}
