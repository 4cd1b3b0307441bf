import { Resolver } from 'node:dns/promises';
import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { openTable } from '../../functions/app/features.ts';
import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { SECOND } from '../../functions/platform/clock.ts';
import { errorText } from '../../functions/platform/log.ts';
import { configFromJson } from '../../functions/platform/settings.ts';
import { OPERATOR_TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { dynamoStore } from '../../functions/store/dynamodb/dynamo-store.ts';
import { checkConcurrency, checkDomain, checkSending, checkSweep, checkTopic } from './checks.ts';
import type { AwsSettings, Diagnosis } from './diagnosis.ts';
import { checkReplyDomain, checkReplyMx, checkReplyRule, type Dns, type Replies } from './reply-checks.ts';
import { checkTable } from './table-checks.ts';

export interface Finding extends Diagnosis {
  check: string;
}

/** Runs read-only checks. A check that throws, for example for lack of a permission, does not stop the others. */
export async function examine(
  where: AwsSettings,
  stack: string | undefined,
  now: number,
  dns: Dns = new Resolver({ timeout: 3 * SECOND, tries: 2 }),
): Promise<Finding[]> {
  const aws = { requestHandler: OPERATOR_TIMEOUTS, ...where };
  const findings: Finding[] = [];
  async function run(check: string, work: () => Promise<Diagnosis>): Promise<void> {
    const unknown = (error: unknown): Diagnosis => ({ verdict: 'unknown', detail: errorText(error) });
    findings.push({ check, ...(await work().catch(unknown)) });
  }

  await run('Lambda concurrency', () => checkConcurrency(aws));
  if (stack === undefined) return findings;
  const { topic, tableName, replies } = await outputsOf(aws, stack);
  const table = openTable(dynamoStore(new DynamoDBClient(aws), tableName));
  await run('Alarm topic', () => checkTopic(aws, topic));
  await run('Table', () => checkTable(aws, tableName));
  await run('Sweep', () => checkSweep(table, tableName, now));
  // The sweep records the settings, so the stack's mail settings are unknown until the first sweep.
  const deployment = await findDeployment(table).catch(() => undefined);
  const { mailFrom, mailPerSecond } = configFromJson(deployment?.config ?? '{}');
  if (mailFrom) {
    await run('SES account', () => checkSending(aws, mailPerSecond));
    await run('Mail domain', () => checkDomain(aws, mailFrom));
  }
  if (replies) {
    await run('Reply rule', () => checkReplyRule(aws, replies));
    await run('Reply domain', () => checkReplyDomain(aws, replies));
    await run('Reply MX record', () => checkReplyMx(dns, replies));
  }
  return findings;
}

interface Outputs {
  topic: string;
  tableName: string;
  replies?: Replies;
}

async function outputsOf(aws: AwsSettings, StackName: string): Promise<Outputs> {
  const { Stacks } = await new CloudFormationClient(aws).send(new DescribeStacksCommand({ StackName }));
  // CDK puts the construct's id before an output's name, and a hash after it.
  const output = (name: string): string =>
    Stacks?.[0]?.Outputs?.find(({ OutputKey = '' }) => new RegExp(`${name}[0-9A-F]{8}$`).test(OutputKey))
      ?.OutputValue ?? '';
  const [topic, tableName] = [output('AlarmTopicArn'), output('TableName')];
  if (!topic || !tableName)
    throw new Error(`The stack ${StackName} has no Turnseal construct, or has not finished deploying.`);
  const replies = {
    domain: output('ReplyDomain').toLowerCase(),
    mxTarget: output('ReplyMxTarget'),
    ruleSet: output('ReplyRuleSet'),
    rule: output('ReplyRule'),
  };
  return { topic, tableName, replies: replies.rule ? replies : undefined };
}
