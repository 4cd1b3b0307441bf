import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { GetAccountCommand, GetEmailIdentityCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import { paginateListSubscriptionsByTopic, SNSClient } from '@aws-sdk/client-sns';
import { senderOf } from '../../functions/features/notifications/mail/sender.ts';
import { findGate, whyClosed } from '../../functions/features/operations/gate.ts';
import { iso, MINUTE } from '../../functions/platform/clock.ts';
import { collect } from '../../functions/platform/collect.ts';
import type { Table } from '../../functions/platform/table.ts';
import { lastHeartbeat } from '../../functions/platform/uptime.ts';
import { type AwsSettings, type Diagnosis, ok, problem } from './diagnosis.ts';

/** A Lambda instance serves one request at a time, and the API and the resolver share the account's quota. */
const MIN_CONCURRENCY = 100;

const MAX_HEARTBEAT_AGE = 5 * MINUTE;

export async function checkConcurrency(aws: AwsSettings): Promise<Diagnosis> {
  const { AccountLimit } = await new LambdaClient(aws).send(new GetAccountSettingsCommand());
  const most = AccountLimit?.UnreservedConcurrentExecutions ?? 0;
  if (most >= MIN_CONCURRENCY) return ok(`${most} instances may run at once.`);
  return problem(
    `Only ${most} instances may run at once, so a busy moment gives 503s and late deadlines. In Service Quotas, ask for 1,000 of Lambda's "Concurrent executions".`,
  );
}

export async function checkSending(aws: AwsSettings, perSecond = 0): Promise<Diagnosis> {
  const account = await new SESv2Client(aws).send(new GetAccountCommand());
  const rate = account.SendQuota?.MaxSendRate ?? 0;
  if (!account.SendingEnabled) return problem("Sending is paused. SES's console says why.");
  if (!account.ProductionAccessEnabled) {
    return problem('It is in the sandbox, so mail reaches only verified addresses. Ask SES for production access.');
  }
  if (perSecond > rate)
    return problem(`It takes ${rate} mails a second, and the stack sends ${perSecond}. Lower mail.perSecond.`);
  return ok(`It takes ${rate} mails a second.`);
}

export async function checkDomain(aws: AwsSettings, from: string): Promise<Diagnosis> {
  const { domain } = senderOf(from);
  const signer = (await verifiedIdentities(aws, domain)).find(({ hasDkim }) => hasDkim);
  if (signer) return ok(`${signer.name} is verified, with DKIM.`);
  return problem(
    `${domain} is not verified with DKIM, so Gmail and Yahoo may refuse its mail. Verify the domain in SES, not just the address.`,
  );
}

/** The identities that cover `domain`, nearest first. A verified domain covers its subdomains. */
export async function verifiedIdentities(
  aws: AwsSettings,
  domain: string,
): Promise<{ name: string; hasDkim: boolean }[]> {
  const ses = new SESv2Client(aws);
  const verified = [];
  for (let labels = domain.split('.'); labels.length > 1; labels = labels.slice(1)) {
    const name = labels.join('.');
    const identity = await ses.send(new GetEmailIdentityCommand({ EmailIdentity: name })).catch((error: unknown) => {
      if (Object(error).name !== 'NotFoundException') throw error;
    });
    if (identity?.VerifiedForSendingStatus)
      verified.push({ name, hasDkim: identity.DkimAttributes?.Status === 'SUCCESS' });
  }
  return verified;
}

export async function checkTopic(aws: AwsSettings, TopicArn: string): Promise<Diagnosis> {
  const pages = await collect(paginateListSubscriptionsByTopic({ client: new SNSClient(aws) }, { TopicArn }));
  const arns = pages.flatMap((page) => page.Subscriptions ?? []).map(({ SubscriptionArn = '' }) => SubscriptionArn);
  if (arns.some((arn) => arn.startsWith('arn:'))) return ok('It has a subscriber.');
  if (arns.length > 0)
    return problem('No subscriber has confirmed, so alarms reach nobody. Open the link that SNS mailed.');
  return problem(
    `Alarms reach nobody. Run: aws sns subscribe --topic-arn ${TopicArn} --protocol email --notification-endpoint ADDRESS`,
  );
}

export async function checkSweep(table: Table, tableName: string, now: number): Promise<Diagnosis> {
  const closed = whyClosed(await findGate(table), tableName);
  if (closed) return problem(`The table is not served. ${closed}`);
  const seenAt = await lastHeartbeat({ table });
  if (seenAt !== undefined && now - seenAt <= MAX_HEARTBEAT_AGE) return ok(`It last ran at ${iso(seenAt)}.`);
  const since = seenAt === undefined ? 'It has never run' : `It has not run since ${iso(seenAt)}`;
  return problem(`${since}, so long deadlines are not kept. See SilentSweep in docs/runbook.md.`);
}
