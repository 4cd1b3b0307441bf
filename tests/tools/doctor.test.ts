import { expect, test } from 'vitest';
import { recordDeployment } from '../../functions/features/operations/deployment.ts';
import { openGate } from '../../functions/features/operations/gate.ts';
import { HOUR, MINUTE } from '../../functions/platform/clock.ts';
import { heartbeat } from '../../functions/platform/uptime.ts';
import { tableDefinition } from '../../functions/store/schema.ts';
import { Turnseal } from '../../infra/index.ts';
import { examine } from '../../tools/doctor/examine.ts';
import { listen } from '../infra/support/aws.ts';
import { withValues } from '../infra/support/cloudformation.ts';
import { newStack, resourcesOf, synthesize } from '../infra/support/synth.ts';
import { endpoint as dynamodb, storeOnDynamo } from '../support/dynamo.ts';
import { createWorld } from '../support/world.ts';

const HEALTHY = {
  concurrency: 1000,
  ses: { SendingEnabled: true, ProductionAccessEnabled: true, SendQuota: { MaxSendRate: 14 } },
  verified: 'example.com',
  subscription: 'arn:aws:sns:us-east-1:1:topic:1',
  silence: MINUTE,
  mailFrom: 'Play <play@mail.example.com>',
  isProtected: true,
  checks: 6,
};

const MX = 'inbound-smtp.us-east-1.amazonaws.com';
const OURS = { name: 'Ours' };
const RECEIVING = { ruleSet: 'inbound', rules: [OURS], mx: [MX], checks: 9 };

let outputs;
function outputValues() {
  const stack = newStack();
  const replies = { domain: 'reply.example.com', ruleSet: 'inbound' };
  new Turnseal(stack, 'Turnseal', { mail: { from: 'play@example.com', replies } });
  const { template } = synthesize(stack);
  const [rule, topic] = [resourcesOf(template, 'SES::ReceiptRule')[0], resourcesOf(template, 'SNS::Topic').at(-1)];
  const parameters = { 'AWS::Region': 'us-east-1', [rule.id]: OURS.name, [topic.id]: 'arn:topic' };
  return Object.entries(withValues(template, { parameters, tableName: 'TABLE' }).Outputs);
}

function ruleXml({ name, enabled = true, recipients = [], action = 'SNSAction' }) {
  const listed = recipients.map((recipient) => `<member>${recipient}</member>`).join('');
  const actions = `<Actions><member><${action}><TopicArn>arn</TopicArn></${action}></member></Actions>`;
  return `<member><Name>${name}</Name><Enabled>${enabled}</Enabled><Recipients>${listed}</Recipients>${actions}</member>`;
}

/** The answers to all three calls that describe a table. The emulator has none of these settings. */
function descriptionOf({ isProtected }) {
  const status = isProtected ? 'ENABLED' : 'DISABLED';
  return {
    Table: { ...tableDefinition('TABLE'), DeletionProtectionEnabled: isProtected },
    TimeToLiveDescription: { AttributeName: 'ttl', TimeToLiveStatus: status },
    ContinuousBackupsDescription: { PointInTimeRecoveryDescription: { PointInTimeRecoveryStatus: status } },
  };
}

/** What the doctor finds wrong with an account that differs so from a healthy one. */
async function troubleWith(changes, stackName = 'Games') {
  const account = { ...HEALTHY, ...changes };
  outputs ??= outputValues();
  const store = await storeOnDynamo();
  const config = { mailFrom: account.mailFrom, mailPerSecond: 14, publicUrl: 'https://example.com' };
  const world = await createWorld({ store, config });
  await recordDeployment(world.services);
  await heartbeat(world.services, MINUTE);
  await openGate(world.services.table, account.copiedFrom ?? store.name);

  const xml = (action, content) => [
    200,
    `<${action}Response><${action}Result>${content}</${action}Result></${action}Response>`,
  ];
  async function answer({ url, headers }, body) {
    if (headers['x-amz-target']?.includes('.Describe')) return [200, JSON.stringify(descriptionOf(account))];
    if (headers['x-amz-target']) {
      const { host: _host, connection: _connection, ...rest } = headers;
      const response = await fetch(dynamodb, { method: 'POST', body, headers: rest });
      return [response.status, await response.text()];
    }
    if (url.includes('account-settings')) {
      if (!account.concurrency) return [403, '{"message":"Not allowed"}', 'AccessDeniedException'];
      return [200, JSON.stringify({ AccountLimit: { UnreservedConcurrentExecutions: account.concurrency } })];
    }
    if (url === '/v2/email/account') return [200, JSON.stringify(account.ses)];
    if (url === `/v2/email/identities/${account.verified}`) {
      return [200, '{"VerifiedForSendingStatus":true,"DkimAttributes":{"Status":"SUCCESS"}}'];
    }
    if (url.startsWith('/v2/email/identities/')) return [404, '{}', 'NotFoundException'];
    if (body.includes('Action=DescribeStacks')) {
      const members = outputs
        .filter(([name]) => account.rules || !name.includes('Reply'))
        .map(
          ([name, { Value }]) =>
            `<member><OutputKey>${name}</OutputKey><OutputValue>${Value.replace('TABLE', store.name)}</OutputValue></member>`,
        );
      return xml(
        'DescribeStacks',
        `<Stacks><member><Outputs>${stackName === 'Games' ? members.join('') : ''}</Outputs></member></Stacks>`,
      );
    }
    if (body.includes('Action=DescribeActiveReceiptRuleSet')) {
      const set = `<Metadata><Name>${account.ruleSet}</Name></Metadata><Rules>${account.rules.map(ruleXml).join('')}</Rules>`;
      return xml('DescribeActiveReceiptRuleSet', account.ruleSet ? set : '');
    }
    const member =
      account.subscription && `<member><SubscriptionArn>${account.subscription}</SubscriptionArn></member>`;
    return xml('ListSubscriptionsByTopic', `<Subscriptions>${member}</Subscriptions>`);
  }
  const endpoint = await listen(async (request, body, response) => {
    const [status, reply, type] = await answer(request, body);
    response.writeHead(status, type && { 'x-amzn-errortype': type }).end(reply);
  });

  const aws = { region: 'us-east-1', endpoint, credentials: { accessKeyId: 'dummy', secretAccessKey: 'dummy' } };
  async function resolveMx(domain) {
    const code = domain === 'reply.example.com' ? account.dnsError : 'ENOTFOUND';
    if (code) throw Object.assign(new Error(`queryMx ${code} ${domain}`), { code });
    return account.mx.map((exchange) => ({ exchange, priority: 10 }));
  }
  const findings = await examine(aws, stackName ?? undefined, world.clock.now() + account.silence, { resolveMx });
  expect(findings).toHaveLength(account.checks);
  return findings
    .filter(({ verdict }) => verdict !== 'ok')
    .map(({ verdict, check, detail }) => `${verdict} ${check}: ${detail}`);
}

test('a healthy account has no finding', async () => {
  expect(await troubleWith({})).toEqual([]);
});

test.each([
  [{ concurrency: 10 }, /^problem Lambda concurrency: Only 10 /],
  [{ concurrency: undefined }, /^unknown Lambda concurrency: .*Not allowed/],
  [{ ses: { ...HEALTHY.ses, ProductionAccessEnabled: false } }, /^problem SES account: .*sandbox/],
  [{ ses: { ...HEALTHY.ses, SendQuota: { MaxSendRate: 5 } } }, /^problem SES account: .*Lower mail.perSecond/],
  [{ verified: 'other.example' }, /^problem Mail domain: mail.example.com is not verified/],
  [{ subscription: '' }, /^problem Alarm topic: .*aws sns subscribe --topic-arn arn:topic/],
  [{ subscription: 'PendingConfirmation' }, /^problem Alarm topic: No subscriber has confirmed/],
  [{ silence: HOUR }, /^problem Sweep: It has not run since 2027/],
  [{ copiedFrom: 'old' }, /^problem Sweep: The table is not served.*copy of old.*admin adopt/],
  [{ isProtected: false }, /^problem Table: .* lacks time to live, point-in-time recovery, deletion protection\./],
])('%j has one finding', async (changes, finding) => {
  expect(await troubleWith(changes)).toEqual([expect.stringMatching(finding)]);
});

const before = (rule) => ({ rules: [{ name: 'Theirs', action: 'StopAction', ...rule }, OURS] });

test.each([
  {},
  { mx: [MX.toUpperCase()] },
  { rules: [OURS, { name: 'Theirs', action: 'BounceAction' }] },
  before({ action: 'S3Action' }),
  before({ enabled: false }),
  before({ recipients: ['example.com', '.reply.example.com', 'postmaster@reply.example.com'] }),
])('replies with %j have no finding', async (changes) => {
  expect(await troubleWith({ ...RECEIVING, ...changes })).toEqual([]);
});

test.each([
  [{ ruleSet: '' }, /^problem Reply rule: No rule set is active.*set-active-receipt-rule-set --rule-set-name inbound/],
  [{ ruleSet: 'other' }, /^problem Reply rule: The active rule set is other, not inbound.*mail.replies.ruleSet/],
  [{ rules: [{ name: 'Theirs' }] }, /^problem Reply rule: inbound has lost the rule Ours. Deploy/],
  [{ rules: [{ ...OURS, enabled: false }] }, /^problem Reply rule: The rule Ours is off. Enable/],
  [before({}), /^problem Reply rule: The earlier rule Theirs .*set-receipt-rule-position .* --rule-name Ours$/],
  [before({ recipients: ['.Example.com'], action: 'BounceAction' }), /^problem Reply rule: The earlier rule Theirs/],
  [before({ recipients: ['reply.example.com'] }), /^problem Reply rule: The earlier rule Theirs/],
  [{ verified: 'mail.example.com' }, /^problem Reply domain: .*Verify reply.example.com/],
  [
    { dnsError: 'ENODATA' },
    /^problem Reply MX record: .*Add: reply.example.com. MX 10 inbound-smtp.us-east-1.amazonaws.com.$/,
  ],
  [
    { mx: [MX, 'inbound-smtp.eu-west-1.amazonaws.com'] },
    /^problem Reply MX record: .*can go to inbound-smtp.eu-west-1/,
  ],
  [{ dnsError: 'ETIMEOUT' }, /^unknown Reply MX record: .*ETIMEOUT/],
])('replies with %j have one finding, which says how to mend it', async (changes, finding) => {
  expect(await troubleWith({ ...RECEIVING, ...changes })).toEqual([expect.stringMatching(finding)]);
});

test('the sandbox is no finding without a stack, or for one that sends no mail', async () => {
  const ses = { ...HEALTHY.ses, ProductionAccessEnabled: false };
  expect(await troubleWith({ ses, checks: 1 }, null)).toEqual([]);
  expect(await troubleWith({ ses, checks: 4, mailFrom: undefined })).toEqual([]);
});

test("a sender's domain is looked up as SES knows it", async () => {
  expect(await troubleWith({ mailFrom: 'Zoë <play@Bücher.example>', verified: 'xn--bcher-kva.example' })).toEqual([]);
});

test('a stack with no Turnseal is named', async () => {
  await expect(troubleWith({}, 'Other')).rejects.toThrow('The stack Other has no Turnseal construct');
});
