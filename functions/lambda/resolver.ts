import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import { z } from 'zod';
import type { Game } from '../../core/engine/game.ts';
import { recordDeployment } from '../entry/admin/deployment.ts';
import { pushAll } from '../entry/live/handing-over.ts';
import { sweep } from '../entry/resolver/sweep.ts';
import { wake } from '../entry/resolver/wake.ts';
import type { ResolverServices } from '../platform/services.ts';
import { lambdaHost } from './host.ts';
import { lambdaSenders } from './senders.ts';

const wakeUpSchema = z.object({ pk: z.string(), sk: z.string(), dueAt: z.number() });

type Handler = (event: Partial<SQSEvent>, context: Context) => Promise<SQSBatchResponse | undefined>;

/** The handler for batches of wake-ups from SQS. Any other event is the schedule's, and runs the sweep. */
export function resolverHandler(games: readonly Game[]): Handler {
  const { services: shared, invoke } = lambdaHost(games, pushAll);
  const services = { ...shared, ...lambdaSenders() };
  let shards: number | undefined;
  return (event, context) =>
    invoke({ requestId: context.awsRequestId }, async () => {
      if (!event?.Records) {
        shards ??= (await recordDeployment(services)).dueShards;
        return void (await sweep(services, shards));
      }
      const handled = await Promise.all(event.Records.map((record) => deliver(services, record)));
      const failed = event.Records.filter((_, index) => !handled[index]);
      return { batchItemFailures: failed.map(({ messageId }) => ({ itemIdentifier: messageId })) };
    });
}

async function deliver(services: ResolverServices, { body, messageId }: SQSRecord): Promise<boolean> {
  try {
    return await wake(services, wakeUpSchema.parse(JSON.parse(body)));
  } catch {
    services.log.error('A message on the wake-up queue is no wake-up', { messageId });
    return false;
  }
}
