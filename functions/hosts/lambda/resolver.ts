import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import { z } from 'zod';
import { wake } from '../../app/resolver.ts';
import { pushAll } from '../../features/live/push-budget.ts';
import { type Deployment, recordDeployment } from '../../features/operations/deployment.ts';
import { warnOfMissingRules } from '../../features/operations/missing-rules.ts';
import { MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { ResolverServices } from '../../platform/services.ts';
import { sweep } from '../../platform/sweep.ts';
import { heartbeat } from '../../platform/uptime.ts';
import { SWEEP_HORIZON } from '../../platform/wake-ups.ts';
import { environmentSchema } from './environment.ts';
import { type Bundled, lambdaHost } from './host.ts';
import { lambdaSenders } from './senders.ts';
import { handleSesEvent, sesEventSchema } from './ses-events.ts';

const wakeUpSchema = z.object({
  pk: z.string(),
  sk: z.string(),
  dueAt: z.number(),
  lane: z.string().optional(),
  isUrgent: z.boolean().optional(),
});

type Handler = (event: Partial<SQSEvent>, context: Context) => Promise<SQSBatchResponse | undefined>;

/** Handles batches of messages from SQS. Any other event comes from the schedule, and runs the sweep. */
export function resolverHandler(bundled: Bundled): Handler {
  const { services: shared, invoke } = lambdaHost(bundled, pushAll);
  const services = { ...shared, ...lambdaSenders() };
  const { REPLY_QUEUE_URL } = environmentSchema.parse(process.env);
  let deployment: Deployment | undefined;
  return (event, context) =>
    invoke({ requestId: context.awsRequestId }, async () => {
      if (!event?.Records) {
        const isFirst = !deployment;
        deployment ??= await recordDeployment(services);
        await heartbeat(services, SWEEP_HORIZON + MINUTE).catch(ignoring(unavailable));
        await sweep(services, deployment.dueShards);
        if (isFirst)
          await warnOfMissingRules(services, deployment).catch((error: unknown) =>
            services.log.error('Rules versions were not checked', errorFields(error)),
          );
        return undefined;
      }
      const handled = await Promise.all(event.Records.map((record) => handleRecord(services, record, REPLY_QUEUE_URL)));
      const failed = event.Records.filter((_, index) => !handled[index]);
      return { batchItemFailures: failed.map(({ messageId }) => ({ itemIdentifier: messageId })) };
    });
}

async function handleRecord(services: ResolverServices, record: SQSRecord, replyQueueUrl?: string): Promise<boolean> {
  const { body, messageId, eventSourceARN } = record;
  try {
    // SES sends a plain-text test message to a new topic.
    if (body.startsWith('Successfully validated SNS topic')) return true;
    // The queue decides, and never the body: only SES can write to this one, whereas the API can write to the others.
    if (replyQueueUrl?.endsWith(`/${eventSourceARN.split(':').at(-1)}`)) {
      // Imported here so that the libraries that read mail slow no other cold start.
      const { handleReplyRecord } = await import('./reply-queue.ts');
      return await handleReplyRecord(services, record, replyQueueUrl);
    }
    const message = wakeUpSchema.or(sesEventSchema).parse(JSON.parse(body));
    if ('pk' in message) return await wake(services, message);
    await handleSesEvent(services, message);
    return true;
  } catch (error) {
    services.log.error('A message on the wake-up queue is no wake-up, or failed', { messageId, ...errorFields(error) });
    return false;
  }
}
