import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SQSClient } from '@aws-sdk/client-sqs';
import { catalogueOf } from '../../core/engine/catalogue.ts';
import type { Game } from '../../core/engine/game.ts';
import { systemClock } from '../platform/clock.ts';
import { configSchema } from '../platform/config.ts';
import { type Services, servicesOf } from '../platform/services.ts';
import { Table } from '../platform/table.ts';
import { DYNAMO_TIMEOUTS } from '../platform/timeouts.ts';
import { dynamoStore } from '../store/dynamo.ts';
import { environmentSchema, METRIC_NAMESPACE } from './environment.ts';
import { sqsQueue } from './sqs-queue.ts';

export interface LambdaHost {
  services: Services;
  /** Runs one invocation, with `about` in each log line, and publishes its metrics before it ends. */
  invoke<Outcome>(about: { requestId: string; matchId?: string }, work: () => Promise<Outcome>): Promise<Outcome>;
}

export function lambdaHost(games: readonly Game[]): LambdaHost {
  const environment = environmentSchema.parse(process.env);
  const logger = new Logger();
  const metrics = new Metrics({ namespace: METRIC_NAMESPACE });
  const services = servicesOf({
    table: new Table(dynamoStore(new DynamoDBClient(DYNAMO_TIMEOUTS), environment.TABLE_NAME), environment.DUE_SHARDS),
    clock: systemClock,
    wakeUps: sqsQueue(new SQSClient(DYNAMO_TIMEOUTS), environment.WAKE_UP_QUEUE_URL, systemClock),
    games: catalogueOf(games),
    config: configSchema.parse(JSON.parse(environment.TURNSEAL_CONFIG)),
    log: {
      info: (message, fields = {}) => logger.info(message, fields),
      error: (message, fields = {}) => logger.error(message, fields),
      metric: (name, value) => metrics.addMetric(name, name === 'DeadlineLag' ? 'Milliseconds' : 'Count', value),
    },
  });
  return {
    services,
    async invoke(about, work) {
      logger.appendKeys(about);
      try {
        return await work();
      } finally {
        logger.resetKeys();
        if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
      }
    },
  };
}
