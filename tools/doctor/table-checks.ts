import {
  DescribeContinuousBackupsCommand,
  DescribeTableCommand,
  DescribeTimeToLiveCommand,
  DynamoDBClient,
} from '@aws-sdk/client-dynamodb';
import { DUE_INDEX, LIST_INDEX, TTL_ATTRIBUTE } from '../../functions/store/schema.ts';
import { type AwsSettings, type Diagnosis, ok, problem } from './diagnosis.ts';

/** The stack sets these on its own table. A restored one, given as the `table` prop, may have none of them. */
export async function checkTable(aws: AwsSettings, TableName: string): Promise<Diagnosis> {
  const client = new DynamoDBClient(aws);
  const { Table } = await client.send(new DescribeTableCommand({ TableName }));
  const { TimeToLiveDescription: ttl } = await client.send(new DescribeTimeToLiveCommand({ TableName }));
  const { ContinuousBackupsDescription: backups } = await client.send(
    new DescribeContinuousBackupsCommand({ TableName }),
  );
  const hasIndex = (name: string): boolean =>
    Table?.GlobalSecondaryIndexes?.some(({ IndexName }) => IndexName === name) ?? false;
  const needs: Record<string, boolean | undefined> = {
    [`the index ${DUE_INDEX}`]: hasIndex(DUE_INDEX),
    [`the index ${LIST_INDEX}`]: hasIndex(LIST_INDEX),
    'time to live': ttl?.AttributeName === TTL_ATTRIBUTE && ttl.TimeToLiveStatus?.startsWith('ENABL'),
    'point-in-time recovery': backups?.PointInTimeRecoveryDescription?.PointInTimeRecoveryStatus === 'ENABLED',
    'deletion protection': Table?.DeletionProtectionEnabled,
  };
  const lacking = Object.keys(needs).filter((need) => !needs[need]);
  if (lacking.length === 0)
    return ok('It has its indexes, time to live, point-in-time recovery and deletion protection.');
  return problem(`${TableName} lacks ${lacking.join(', ')}. See "Restoring the table" in docs/moving-data.md.`);
}
