import type { SQSClient, SQSClientConfig } from '@aws-sdk/client-sqs';
import pLimit from 'p-limit';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { unavailable } from '../../platform/problem.ts';
import { isDelivery, type WakeUp, type WakeUpQueue } from '../../platform/wake-ups.ts';

const BATCH_SIZE = 10;
const MAX_DELAY_SECONDS = 900;
const ATTEMPTS = 4;

/** The client is loaded when first needed, since most requests send no wake-up. */
export function sqsQueue(
  config: SQSClientConfig,
  urls: { wakeUps: string; deliveries: string },
  clock: Clock,
): WakeUpQueue {
  const limit = pLimit(32);
  let client: SQSClient | undefined;

  async function sendBatch(queueUrl: string, batch: readonly WakeUp[], attemptsLeft = ATTEMPTS): Promise<void> {
    const sdk = await import('@aws-sdk/client-sqs');
    client ??= new sdk.SQSClient(config);
    const entries = batch.map(({ pk, sk, dueAt, lane = 'swept' }, index) => ({
      Id: String(index),
      // SQS fair queuing: when one group has many messages in flight, the other groups are served first.
      MessageGroupId: queueUrl === urls.deliveries ? lane : undefined,
      MessageBody: JSON.stringify({ pk, sk, dueAt }),
      DelaySeconds: Math.min(MAX_DELAY_SECONDS, Math.max(0, Math.ceil((dueAt - clock.now()) / SECOND))),
    }));
    // Some messages of a batch can fail even though the response is a 200.
    const { Failed = [] } = await client.send(
      new sdk.SendMessageBatchCommand({ QueueUrl: queueUrl, Entries: entries }),
    );
    const failed = batch.filter((_, index) => Failed.some(({ Id }) => Id === String(index)));
    if (failed.length === 0) return;
    if (attemptsLeft === 1) throw new Error(`SQS refused ${failed.length} messages: ${Failed[0]?.Code}`);
    await sendBatch(queueUrl, failed, attemptsLeft - 1);
  }

  return {
    async send(wakeUps) {
      const sendAll = (queueUrl: string, all: WakeUp[]): Promise<void>[] =>
        Array.from({ length: Math.ceil(all.length / BATCH_SIZE) }, (_, index) =>
          limit(() => sendBatch(queueUrl, all.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE))),
        );
      const [deliveries, others] = [wakeUps.filter(isDelivery), wakeUps.filter((wakeUp) => !isDelivery(wakeUp))];
      const batches = [...sendAll(urls.wakeUps, others), ...sendAll(urls.deliveries, deliveries)];
      const outcomes = await Promise.allSettled(batches);
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure) throw unavailable('The wake-up queue is out of reach.', { cause: failure.reason });
    },
  };
}
