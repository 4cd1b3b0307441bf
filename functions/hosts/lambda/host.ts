import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { openTable } from '../../app/features.ts';
import type { pushAll } from '../../features/live/push-budget.ts';
import { subscriptionsIn } from '../../features/live/table-subscriptions.ts';
import { systemClock } from '../../platform/clock.ts';
import { type Host, type Services, servicesOf } from '../../platform/services.ts';
import { configFromJson } from '../../platform/settings.ts';
import type { ChangeEvent, Sockets } from '../../platform/sockets.ts';
import { AWS_TIMEOUTS } from '../../platform/timeouts.ts';
import { dynamoStore } from '../../store/dynamodb/dynamo-store.ts';
import { environmentSchema, METRIC_NAMESPACE } from './environment.ts';
import { createGatekeeper, type Gatekeeper } from './gatekeeper.ts';
import { gatewaySender } from './gateway-sender.ts';
import { readSecret, SECRET_VARIABLES } from './secrets.ts';
import { sqsQueue } from './sqs-queue.ts';

/** What the construct puts in a function's code, since its environment holds only 4 KB. */
export type Bundled = Pick<Host, 'games' | 'messages'>;

export interface LambdaHost {
  services: Services;
  gatekeeper: Gatekeeper;
  /** Runs one invocation, with `about` in each log line. Flushes its change events, figures and metrics before returning. */
  invoke<Outcome>(about: { requestId: string; matchId?: string }, work: () => Promise<Outcome>): Promise<Outcome>;
}

/** `deliver` pushes an invocation's change events before it returns, because Lambda then freezes the process. */
export function lambdaHost(bundled: Bundled, deliver: typeof pushAll): LambdaHost {
  const environment = environmentSchema.parse(process.env);
  const logger = new Logger();
  const metrics = new Metrics({ namespace: METRIC_NAMESPACE });
  const store = dynamoStore(new DynamoDBClient(AWS_TIMEOUTS), environment.TABLE_NAME);
  const gatekeeper = createGatekeeper(store, environment.TABLE_NAME, environment.TABLE_IS_GIVEN !== undefined);
  const table = openTable(gatekeeper.store, environment.DUE_SHARDS);
  const queues = {
    urgent: environment.SHORT_TURN_QUEUE_URL,
    deliveries: environment.DELIVERY_QUEUE_URL,
    bulk: environment.WAKE_UP_QUEUE_URL,
  };
  const { LIVE_URL: url, LIVE_CALLBACK_URL: callbackUrl } = environment;
  const events: ChangeEvent[] = [];
  const sockets: Sockets | undefined = callbackUrl
    ? {
        url,
        subscriptions: subscriptionsIn(table),
        send: gatewaySender(callbackUrl),
        publish: (event) => events.push(event),
      }
    : undefined;
  const services = servicesOf({
    table,
    sockets,
    clock: systemClock,
    wakeUps: sqsQueue(AWS_TIMEOUTS, queues, systemClock),
    ...bundled,
    serviceKeys: process.env[SECRET_VARIABLES.serviceKey] ? () => readSecret('serviceKey') : undefined,
    config: configFromJson(environment.TURNSEAL_CONFIG),
    log: {
      info: (message, fields = {}) => logger.info(message, fields),
      warn: (message, fields = {}) => logger.warn(message, fields),
      error: (message, fields = {}) => logger.error(message, fields),
      metric: (name, value) => metrics.addMetric(name, name === 'DeadlineLag' ? 'Milliseconds' : 'Count', value),
    },
  });
  return {
    services,
    gatekeeper,
    async invoke(about, work) {
      logger.appendKeys(about);
      // An import replaces the Web Push key and the outages, which are cached.
      if (gatekeeper.reset()) services.cache.clear();
      try {
        return await work();
      } finally {
        const pushing = sockets && events.length > 0 && deliver({ ...services, sockets }, events.splice(0));
        await Promise.all([pushing, services.figures.save()]);
        logger.resetKeys();
        if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
      }
    },
  };
}
