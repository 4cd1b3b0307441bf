import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import { z } from 'zod';
import { wake } from '../../app/resolver.ts';
import { pushAll } from '../../features/live/push-budget.ts';
import { type Deployment, recordDeployment } from '../../features/operations/deployment.ts';
import { recordErased } from '../../features/operations/erased-accounts.ts';
import { warnOfMissingRules } from '../../features/operations/missing-rules.ts';
import { MINUTE } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { ResolverServices } from '../../platform/services.ts';
import { sweep } from '../../platform/sweep.ts';
import { heartbeat } from '../../platform/uptime.ts';
import { SWEEP_HORIZON } from '../../platform/wake-ups.ts';
import { playerIdOf } from '../../players/players.ts';
import { environmentSchema } from './environment.ts';
import { TableClosed } from './gatekeeper.ts';
import { type Bundled, lambdaHost } from './host.ts';
import { lambdaSenders } from './senders.ts';
import { handleSesEvent, sesEventSchema } from './ses-events.ts';
import { tableIdCheck } from './table-id-check.ts';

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
  const { services: shared, gatekeeper, invoke } = lambdaHost(bundled, pushAll);
  const services: ResolverServices = {
    ...shared,
    ...lambdaSenders(),
    onErased: (pass) => recordErased(shared, playerIdOf(pass)),
  };
  const { REPLY_QUEUE_URL, TABLE_NAME } = environmentSchema.parse(process.env);
  const checkTableId = tableIdCheck(services, gatekeeper, TABLE_NAME);
  let deployment: Deployment | undefined;
  let importId: string | undefined;

  async function runSweep(): Promise<void> {
    const gate = await gatekeeper.check();
    await checkTableId();
    // An import brings matches whose rules have not been checked.
    if (gate.importId !== importId) deployment = undefined;
    importId = gate.importId;
    const isFirst = !deployment;
    deployment ??= await recordDeployment(services);
    await heartbeat(services, SWEEP_HORIZON + MINUTE).catch(ignoring(unavailable));
    await sweep(services, deployment.dueShards);
    if (isFirst)
      await warnOfMissingRules(services, deployment).catch((error: unknown) =>
        services.log.error('Rules versions were not checked', errorFields(error)),
      );
  }

  return (event, context) =>
    invoke({ requestId: context.awsRequestId }, async () => {
      if (!event?.Records) {
        await runSweep().catch((error: unknown) => {
          if (!(error instanceof TableClosed)) throw error;
          services.log.error('The table is not served', { reason: error.message });
        });
        return undefined;
      }
      const isClosed = await gatekeeper.check().then(
        () => false,
        (error: unknown) => error instanceof TableClosed,
      );
      const handled = await Promise.all(
        event.Records.map((record) => handleRecord(services, record, { replyQueueUrl: REPLY_QUEUE_URL, isClosed })),
      );
      const failed = event.Records.filter((_, index) => !handled[index]);
      return { batchItemFailures: failed.map(({ messageId }) => ({ itemIdentifier: messageId })) };
    });
}

async function handleRecord(
  services: ResolverServices,
  record: SQSRecord,
  { replyQueueUrl, isClosed }: { replyQueueUrl?: string; isClosed: boolean },
): Promise<boolean> {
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
    // A wake-up for a closed table is dropped, since the first sweep after it opens sends all that are due.
    if ('pk' in message) return isClosed || (await wake(services, message));
    await handleSesEvent(services, message);
    return true;
  } catch (error) {
    services.log.error('A message on the wake-up queue is no wake-up, or failed', { messageId, ...errorFields(error) });
    return false;
  }
}
