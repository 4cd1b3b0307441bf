import type { CreateTableCommandInput } from '@aws-sdk/client-dynamodb';

/** Sparse and keys-only: the items with scheduled work, by `dueShard` and `dueAt`. */
export const DUE_INDEX = 'due';

/** Sparse: the lobby, the leaderboards and the stalled matches, by `list` and `listKey`. */
export const LIST_INDEX = 'list';

/** What the list index holds beside the keys. */
export const LIST_PROJECTION = ['game'];

export const TTL_ATTRIBUTE = 'ttl';

/** The table as `serve` and the tests create it. The construct declares the same one. */
export function tableDefinition(name: string): CreateTableCommandInput {
  const keys = (partition: string, sort: string): CreateTableCommandInput['KeySchema'] => [
    { AttributeName: partition, KeyType: 'HASH' },
    { AttributeName: sort, KeyType: 'RANGE' },
  ];
  return {
    TableName: name,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keys('pk', 'sk'),
    AttributeDefinitions: [
      { AttributeName: 'pk', AttributeType: 'S' },
      { AttributeName: 'sk', AttributeType: 'S' },
      { AttributeName: 'dueShard', AttributeType: 'N' },
      { AttributeName: 'dueAt', AttributeType: 'N' },
      { AttributeName: 'list', AttributeType: 'S' },
      { AttributeName: 'listKey', AttributeType: 'S' },
    ],
    GlobalSecondaryIndexes: [
      { IndexName: DUE_INDEX, KeySchema: keys('dueShard', 'dueAt'), Projection: { ProjectionType: 'KEYS_ONLY' } },
      {
        IndexName: LIST_INDEX,
        KeySchema: keys('list', 'listKey'),
        Projection: { ProjectionType: 'INCLUDE', NonKeyAttributes: LIST_PROJECTION },
      },
    ],
  };
}
