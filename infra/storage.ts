import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, type ITable, ProjectionType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { DUE_INDEX, LIST_INDEX, LIST_PROJECTION, TTL_ATTRIBUTE } from '../functions/store/schema.ts';
import type { TurnsealProps } from './props.ts';

export type Queues = {
  /** The deadlines of short turns, which must never wait behind bulk work. */
  readonly shortTurns: Queue;
  readonly wakeUps: Queue;
  /** The wake-ups for mail and webhooks, which wait on external servers. */
  readonly deliveries: Queue;
  /** SES's reports of bounces and complaints. Only with `mail`. */
  readonly mailReports?: Queue;
  /** The mail that SES has received. Only with `mail.replies`. */
  readonly replies?: Queue;
  /** Apart from the other dead letters, because these hold players' mail. */
  readonly deadReplies?: Queue;
  readonly deadLetters: Queue;
};

const secured = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true };

/** The table and the queues. */
export class Storage extends Construct {
  /** The one that the functions use. */
  readonly table: ITable;
  readonly queues: Queues;

  constructor(scope: Construct, id: string, resolverTimeout: Duration, { mail, table }: TurnsealProps) {
    super(scope, id);
    // It stays in the stack beside a given table. Otherwise dropping that prop would make an empty table, and serve it.
    const own = new Table(this, 'Table', {
      partitionKey: { name: 'pk', type: AttributeType.STRING },
      sortKey: { name: 'sk', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: TTL_ATTRIBUTE,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    own.addGlobalSecondaryIndex({
      indexName: DUE_INDEX,
      partitionKey: { name: 'dueShard', type: AttributeType.NUMBER },
      sortKey: { name: 'dueAt', type: AttributeType.NUMBER },
      projectionType: ProjectionType.KEYS_ONLY,
    });
    own.addGlobalSecondaryIndex({
      indexName: LIST_INDEX,
      partitionKey: { name: 'list', type: AttributeType.STRING },
      sortKey: { name: 'listKey', type: AttributeType.STRING },
      projectionType: ProjectionType.INCLUDE,
      nonKeyAttributes: LIST_PROJECTION,
    });
    this.table = table ?? own;

    const deadLetters = new Queue(this, 'DeadLetters', { ...secured, retentionPeriod: Duration.days(14) });
    const queue = {
      ...secured,
      // As AWS advises, so that a batch which Lambda throttles is not counted as failing.
      visibilityTimeout: Duration.seconds(6 * resolverTimeout.toSeconds()),
      // The sweep resends whatever is still due, so keeping old wake-ups would only add to the backlog.
      retentionPeriod: Duration.hours(1),
      deadLetterQueue: { queue: deadLetters, maxReceiveCount: 5 },
    };
    // Nothing resends a report, so each is tried for ten days, and is then kept as a dead letter.
    const reports = {
      ...secured,
      visibilityTimeout: Duration.minutes(15),
      retentionPeriod: Duration.days(14),
      deadLetterQueue: { queue: deadLetters, maxReceiveCount: 1000 },
    };
    this.queues = {
      shortTurns: new Queue(this, 'ShortTurns', queue),
      wakeUps: new Queue(this, 'WakeUps', queue),
      deliveries: new Queue(this, 'Deliveries', queue),
      ...(mail && { mailReports: new Queue(this, 'MailReports', reports) }),
      ...(mail?.replies && this.#createReplyQueues(resolverTimeout)),
      deadLetters,
    };
  }

  /** Nothing resends a reply either. The resolver sets the time of each retry, and 100 tries take about a day. */
  #createReplyQueues(resolverTimeout: Duration): Pick<Queues, 'replies' | 'deadReplies'> {
    const durable = { ...secured, retentionPeriod: Duration.days(14) };
    const deadReplies = new Queue(this, 'DeadReplies', durable);
    const replies = new Queue(this, 'Replies', {
      ...durable,
      // The shortest that Lambda allows, because a deadline may be waiting for a reply whose resolver has crashed.
      visibilityTimeout: resolverTimeout,
      deadLetterQueue: { queue: deadReplies, maxReceiveCount: 100 },
    });
    return { replies, deadReplies };
  }

  /** Lets a function use items by key, query `indexes`, and send wake-ups. Nothing may scan the table. */
  grantUse(user: IFunction, indexes: string[]): void {
    const { tableArn } = this.table;
    const { wakeUps, shortTurns, deliveries } = this.queues;
    const grants: [string[], string[]][] = [
      [['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem'], [tableArn]],
      [['dynamodb:Query'], [tableArn, ...indexes.map((index) => `${tableArn}/index/${index}`)]],
      [['sqs:SendMessage'], [wakeUps.queueArn, shortTurns.queueArn, deliveries.queueArn]],
    ];
    for (const [actions, resources] of grants) user.addToRolePolicy(new PolicyStatement({ actions, resources }));
    this.table.encryptionKey?.grantDecrypt(user);
  }

  /** Lets a function read the table's id, by which it knows a restored copy. */
  grantDescribing(user: IFunction): void {
    const resources = [this.table.tableArn];
    user.addToRolePolicy(new PolicyStatement({ actions: ['dynamodb:DescribeTable'], resources }));
  }

  /** Lets a function use the counters of limits, and no other item. */
  grantCounting(user: IFunction): void {
    user.addToRolePolicy(
      new PolicyStatement({
        actions: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:UpdateItem'],
        resources: [this.table.tableArn],
        conditions: { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': ['limit#*'] } },
      }),
    );
    this.table.encryptionKey?.grantDecrypt(user);
  }
}
