import { Duration, Stack } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Schedule, ScheduleExpression } from 'aws-cdk-lib/aws-scheduler';
import { LambdaInvoke } from 'aws-cdk-lib/aws-scheduler-targets';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import type { Queues } from './storage.ts';

/** The two bulk queues then take at most half of the concurrency of 100 that `turnseal doctor` asks for. */
const DEFAULT_BULK_CONCURRENCY = 25;

/** The lowest cap that Lambda allows. */
const REPORT_CONCURRENCY = 2;

/** Anyone can send mail, so replies are capped too. Each instance takes ten at once. */
const REPLY_CONCURRENCY = 10;

/** Makes the queues and the sweep's schedule invoke the resolver. */
export function triggerResolver(
  scope: Construct,
  resolver: IFunction,
  queues: Queues,
  bulkConcurrency = DEFAULT_BULK_CONCURRENCY,
): void {
  // No batching window: on a quiet queue any window can add 20 seconds.
  const poll = (queue: IQueue, maxConcurrency?: number): void =>
    resolver.addEventSource(
      new SqsEventSource(queue, { batchSize: 10, reportBatchItemFailures: true, maxConcurrency }),
    );
  poll(queues.shortTurns);
  // Uncapped, one backlog could take all of the account's concurrency from short turns and from the API.
  poll(queues.wakeUps, bulkConcurrency);
  poll(queues.deliveries, bulkConcurrency);
  if (queues.mailReports) poll(queues.mailReports, REPORT_CONCURRENCY);
  if (queues.replies) poll(queues.replies, REPLY_CONCURRENCY);

  const role = new Role(scope, 'SweepRole', {
    assumedBy: new ServicePrincipal('scheduler.amazonaws.com', {
      conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(scope).account } },
    }),
  });
  new Schedule(scope, 'Sweep', {
    description: "Turnseal's sweep, which sends wake-ups to whatever is due",
    schedule: ScheduleExpression.rate(Duration.minutes(1)),
    target: new LambdaInvoke(resolver, { role, retryAttempts: 0, maxEventAge: Duration.minutes(1) }),
  });
}
