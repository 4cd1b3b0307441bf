import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, CfnResource } from 'aws-cdk-lib';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Turnseal } from '../../infra/index.ts';
import { propsSchema } from '../../infra/props.ts';
import { everyProp } from '../../scripts/every-prop.ts';
import { arn, withValues } from './support/cloudformation.ts';
import { isAllowed } from './support/iam.ts';
import { checkedStack, findingsIn, newStack, resourcesOf, synthesize } from './support/synth.ts';

describe("this repository's app, which sets no props", () => {
  let folder;
  let template;
  const all = (type) => resourcesOf(template, type);

  beforeAll(() => {
    folder = App.of(newStack()).outdir;
    const { app, context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
    const env = { ...process.env, CDK_OUTDIR: folder, CDK_CONTEXT_JSON: JSON.stringify(context) };
    const { status, stderr } = spawnSync(app, { shell: true, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    template = JSON.parse(readFileSync(join(folder, 'Turnseal.template.json'), 'utf8'));
  });

  test("passes cdk-nag and CDK's own validation", () => expect(findingsIn(folder)).toEqual([]));

  test('cannot lose its table', () => {
    expect(all('DynamoDB::Table')).toMatchObject([
      {
        BillingMode: 'PAY_PER_REQUEST',
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        DeletionProtectionEnabled: true,
        DeletionPolicy: 'Retain',
      },
    ]);
  });

  test('keeps the logical ids of what holds data or gives the URL, since a new id replaces the resource', () => {
    expect([...all('DynamoDB::Table'), ...all('ApiGatewayV2::Api')].map(({ id }) => id)).toEqual([
      'TurnsealStorageTable8705571D',
      'TurnsealGatewayApi36C7F275',
      'TurnsealLiveApi8B0CB856',
    ]);
  });

  test('runs three functions on Node 24 and arm64, whose logs expire', () => {
    const expected = { Runtime: 'nodejs24.x', Architectures: ['arm64'], LoggingConfig: expect.anything() };
    expect(all('Lambda::Function')).toMatchObject([expected, expected, expected]);
    expect(all('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays)).toEqual([30, 30, 30, 30]);
  });

  test('grants no managed policy, no scan, and nothing by a bare wildcard', () => {
    expect(all('IAM::Role').flatMap(({ ManagedPolicyArns = [] }) => ManagedPolicyArns)).toEqual([]);
    expect(JSON.stringify(all('IAM::Policy'))).not.toMatch(/Scan|"\*"|\w:\*"/);
  });

  test('has no batching window, and lets the resolver wake itself', () => {
    const [mapping] = all('Lambda::EventSourceMapping');
    expect(mapping.MaximumBatchingWindowInSeconds).toBeUndefined();
    expect(mapping.FunctionResponseTypes).toEqual(['ReportBatchItemFailures']);
    const resolver = all('Lambda::Function').find(({ id }) => id.startsWith('TurnsealResolver'));
    expect(resolver.RecursiveLoop).toBe('Allow');
    const queue = all('SQS::Queue').find(({ RedrivePolicy }) => RedrivePolicy);
    expect(queue.VisibilityTimeout).toBe(6 * resolver.Timeout);
  });

  test('gives short turns a queue like that of wake-ups, and keeps bulk work from taking their concurrency', () => {
    const queue = (name) => all('SQS::Queue').find(({ id }) => id.includes(name));
    const { id } = queue('ShortTurns');
    expect(queue('ShortTurns')).toEqual({ ...queue('WakeUps'), id });
    const caps = all('Lambda::EventSourceMapping').map(({ EventSourceArn, ScalingConfig }) => [
      /Storage(\w+)\w{8}$/.exec(EventSourceArn['Fn::GetAtt'][0])[1],
      ScalingConfig?.MaximumConcurrency,
    ]);
    expect(Object.fromEntries(caps)).toStrictEqual({ ShortTurns: undefined, WakeUps: 25, Deliveries: 25 });

    const deployed = withValues(template, {});
    const users = resourcesOf(deployed, 'Lambda::Function').filter(({ id }) => !id.includes('Site'));
    for (const { Role, Environment } of users) {
      expect(Environment.Variables.SHORT_TURN_QUEUE_URL).toContain(id);
      expect(isAllowed(deployed, Role, { action: 'sqs:SendMessage', resource: arn('sqs', id) })).toBe(true);
    }
    expect(resourcesOf(deployed, 'CloudWatch::Dashboard')[0].DashboardBody).toContain(id);
  });

  test('sends each alarm to the topic, and has an entry for it in the runbook', () => {
    const [topic] = all('SNS::Topic');
    const headings = readFileSync('docs/runbook.md', 'utf8').match(/(?<=^### )\w+$/gm);
    const names = all('CloudWatch::Alarm').map(({ AlarmName }) => AlarmName.split('-').at(-1));
    expect([...names, 'MailBounces', 'MailComplaints', 'StuckReplies']).toEqual(headings);
    for (const { AlarmActions } of all('CloudWatch::Alarm')) expect(AlarmActions).toEqual([{ Ref: topic.id }]);
  });

  test('graphs the throttles of each index', () => {
    const [{ DashboardBody }] = resourcesOf(withValues(template, {}), 'CloudWatch::Dashboard');
    const { metrics } = JSON.parse(DashboardBody).widgets.find(({ properties }) =>
      /^Throttles/.test(properties.title),
    ).properties;
    for (const { IndexName } of all('DynamoDB::Table')[0].GlobalSecondaryIndexes) {
      expect(metrics).toContainEqual(expect.arrayContaining(['WriteThrottleEvents', IndexName]));
    }
  });

  test('keeps its access log where a full resource policy cannot fail the deploy, and keeps the log that this replaces', () => {
    const deployed = withValues(template, {});
    const [{ AccessLogSettings }] = resourcesOf(deployed, 'ApiGatewayV2::Stage');
    expect(deployed.Resources[AccessLogSettings.DestinationArn]).toMatchObject({
      Properties: { LogGroupName: expect.stringMatching(/^\/aws\/vendedlogs\//) },
      UpdateReplacePolicy: 'Retain',
    });
  });

  test('has the routes that docs/deploy.md lists as throttled, each with the numbers that it gives', () => {
    const docs = readFileSync('docs/deploy.md', 'utf8');
    const section = /^### Throttle\n[^#]+/m.exec(docs)[0];
    for (const { RouteKey } of all('ApiGatewayV2::Route')) expect(section).toContain(`\`${RouteKey}\``);
    for (const {
      DefaultRouteSettings: { ThrottlingRateLimit, ThrottlingBurstLimit },
    } of all('ApiGatewayV2::Stage'))
      expect(docs).toContain(
        `\`throttle\` | ${ThrottlingRateLimit} and ${ThrottlingBurstLimit.toLocaleString('en')} |`,
      );
  });

  test("keeps the site, the mailer and zod's translations out of the API's bundle", () => {
    const { Code } = all('Lambda::Function').find(({ id }) => id.startsWith('TurnsealApi'));
    const asset = join(folder, `asset.${Code.S3Key.split('.')[0]}`);
    const maps = readdirSync(asset).filter((name) => name.endsWith('.map'));
    const sources = maps.flatMap((name) => JSON.parse(readFileSync(join(asset, name), 'utf8')).sources);
    expect(sources).toContainEqual(expect.stringMatching(/locales\/en\.js$/));
    expect(
      sources.filter((source) =>
        /functions\/site|nodemailer|postal-mime|html-to-text|smtp-server|sesv2|locales\/(?!en\.|index)/.test(source),
      ),
    ).toEqual([]);
  });
});

test('a stack with every prop passes both checks, and has its domain, throttle, cap and topic', () => {
  const stack = checkedStack({ region: 'us-east-1' });
  const props = everyProp(stack);
  expect(Object.keys(props).sort()).toEqual(Object.keys(propsSchema.shape).sort());
  new Turnseal(stack, 'Turnseal', props);
  const { folder, template } = synthesize(stack);
  const all = (type) => resourcesOf(withValues(template, {}), type);

  expect(findingsIn(folder)).toEqual([]);
  expect(all('Route53::RecordSet')).toMatchObject([{ Name: 'play.example.com.', Type: 'A' }]);
  expect(
    all('Lambda::EventSourceMapping').filter(({ ScalingConfig }) => ScalingConfig?.MaximumConcurrency === 200),
  ).toHaveLength(2);
  expect(all('CloudFront::Distribution')[0].DistributionConfig.WebACLId).toBe(all('WAFv2::WebACL')[0].id);
  const throttle = { ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40 };
  expect(all('ApiGatewayV2::Stage').map(({ DefaultRouteSettings }) => DefaultRouteSettings)).toEqual([
    throttle,
    throttle,
  ]);
  const capped = all('Lambda::Function').filter(({ ReservedConcurrentExecutions }) => ReservedConcurrentExecutions);
  expect(capped).toMatchObject([
    { ReservedConcurrentExecutions: 100, Environment: { Variables: { DUE_SHARDS: '64' } } },
  ]);
  expect(JSON.parse(capped[0].Environment.Variables.TURNSEAL_CONFIG)).toMatchObject({
    publicUrl: 'https://play.example.com',
    guests: false,
    limits: false,
  });
  expect(all('CloudWatch::Alarm')[0].AlarmActions).toEqual([expect.stringMatching(/:pager$/)]);
  expect([...all('SNS::Topic'), ...all('CloudWatch::Dashboard')]).toMatchObject([
    { id: expect.stringContaining('MailFeedback') },
    { id: expect.stringContaining('MailReplies') },
  ]);
});

test('an upgrade keeps each resource of release 0.2 that holds data or has a name of its own', () => {
  const stack = newStack();
  const { domain, mail, webhook } = everyProp(stack);
  new Turnseal(stack, 'Turnseal', { domain, mail, webhook, serviceKey: true, longPolling: true });
  const { Resources } = synthesize(stack).template;
  const released = readFileSync('tests/fixtures/release-0.2/logical-ids.txt', 'utf8').match(/.+/g);
  expect(released.filter((id) => !Resources[id])).toEqual([]);
});

test("the construct exposes each function, queue and API, and its CDN, for a user's own app", () => {
  const stack = newStack({ region: 'us-east-1' });
  const { functions, queues, httpApi, webSocketApi, distribution, webAcl } = new Turnseal(
    stack,
    'Turnseal',
    everyProp(stack),
  );
  functions.api.addEnvironment('MOTTO', 'Play on');
  const { template } = synthesize(stack);
  const exposed = [...Object.values(functions), ...Object.values(queues), httpApi, webSocketApi, distribution, webAcl];
  const types = ['Lambda::Function', 'SQS::Queue', 'ApiGatewayV2::Api', 'CloudFront::Distribution', 'WAFv2::WebACL'];
  expect(exposed.map((each) => stack.getLogicalId(each.node.defaultChild ?? each)).sort()).toEqual(
    types.flatMap((type) => resourcesOf(template, type).map(({ id }) => id)).sort(),
  );
  const changed = resourcesOf(template, 'Lambda::Function').filter(({ Environment }) => Environment.Variables.MOTTO);
  expect(changed).toMatchObject([{ id: expect.stringMatching(/^TurnsealApi/) }]);
});

test('`live: false` leaves out the WebSocket API, and tells no function of one', () => {
  const stack = checkedStack();
  new Turnseal(stack, 'Turnseal', { live: false });
  const { folder, template } = synthesize(stack);
  expect(findingsIn(folder)).toEqual([]);
  expect(resourcesOf(template, 'ApiGatewayV2::Api')).toMatchObject([{ ProtocolType: 'HTTP' }]);
  expect(JSON.stringify(template)).not.toMatch(/LIVE_URL|LiveUrl|ManageConnections/);
});

test.each([
  ['cdk-nag', (stack) => new Queue(stack, 'Unsecured'), /AwsSolutions-SQS/],
  ["CDK's validation", (stack) => new CfnResource(stack, 'Empty', { type: 'AWS::DynamoDB::Table' }), /F3003/],
])('%s can fail', (_name, addFault, rule) => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    quiet.mockRestore();
    process.exitCode = undefined;
  });
  const stack = checkedStack();
  addFault(stack);
  expect(() => synthesize(stack)).toThrow();
  expect(findingsIn(App.of(stack).outdir).join()).toMatch(rule);
});
