import { ChangeMessageVisibilityCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { SQSRecord } from 'aws-lambda';
import { receiveReply } from '../../features/replies/receive.ts';
import { backoff, MINUTE, SECOND } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { AWS_TIMEOUTS } from '../../platform/timeouts.ts';
import { incomingMailOf } from './ses-replies.ts';

const LONGEST_RETRY_DELAY = 15 * MINUTE;

const sqs = new SQSClient(AWS_TIMEOUTS);

/** Returns false if the message must be delivered again. No log line holds anything of the mail. */
export async function handleReplyRecord(services: Services, record: SQSRecord, QueueUrl: string): Promise<boolean> {
  const { body, messageId, receiptHandle: ReceiptHandle, attributes } = record;
  try {
    const mail = incomingMailOf(JSON.parse(body));
    if (mail) await receiveReply(services, mail);
    return true;
  } catch (error) {
    // The alarm StuckReplies reads this field.
    const replyAttempts = Number(attributes.ApproximateReceiveCount);
    services.log.error('A reply was not handled', { messageId, replyAttempts, ...errorFields(error) });
    // A deadline waits only a minute for a reply, which is as long as the queue would hide this one.
    const VisibilityTimeout = backoff(replyAttempts, LONGEST_RETRY_DELAY) / SECOND;
    await sqs
      .send(new ChangeMessageVisibilityCommand({ QueueUrl, ReceiptHandle, VisibilityTimeout }))
      .catch((cause: unknown) => services.log.warn("A reply's retry was not brought forward", errorFields(cause)));
    return false;
  }
}
