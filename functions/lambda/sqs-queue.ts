import { SendMessageBatchCommand, type SQSClient } from '@aws-sdk/client-sqs';
import pLimit from 'p-limit';
import { type Clock, SECOND } from '../platform/clock.ts';
import { unavailable } from '../platform/problem.ts';
import type { WakeUp, WakeUpQueue } from '../platform/wake-ups.ts';

const BATCH_SIZE = 10;
const MAX_DELAY_SECONDS = 900;
const ATTEMPTS = 4;

export function sqsQueue(client: SQSClient, queueUrl: string, clock: Clock): WakeUpQueue {
  const limit = pLimit(32);

  async function sendBatch(batch: readonly WakeUp[], attemptsLeft = ATTEMPTS): Promise<void> {
    const entries = batch.map(({ pk, sk, dueAt }, index) => ({
      Id: String(index),
      MessageBody: JSON.stringify({ pk, sk, dueAt }),
      DelaySeconds: Math.min(MAX_DELAY_SECONDS, Math.max(0, Math.ceil((dueAt - clock.now()) / SECOND))),
    }));
    // A batch can partly fail inside a 200.
    const { Failed = [] } = await client.send(new SendMessageBatchCommand({ QueueUrl: queueUrl, Entries: entries }));
    const failed = batch.filter((_, index) => Failed.some(({ Id }) => Id === String(index)));
    if (failed.length === 0) return;
    if (attemptsLeft === 1) throw new Error(`SQS refused ${failed.length} messages: ${Failed[0]?.Code}`);
    await sendBatch(failed, attemptsLeft - 1);
  }

  return {
    async send(wakeUps) {
      const batches = Array.from({ length: Math.ceil(wakeUps.length / BATCH_SIZE) }, (_, index) =>
        wakeUps.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
      );
      const outcomes = await Promise.allSettled(batches.map((batch) => limit(() => sendBatch(batch))));
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure) throw unavailable('The wake-up queue is out of reach.', { cause: failure.reason });
    },
  };
}
