import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { CreateTableCommand, UpdateItemCommand, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished } from 'vitest';
import { clientFor } from '../../../functions/hosts/local/data/emulator.ts';
import { TestClock } from '../../support/clock.ts';
import { endpoint as dynamodb } from '../../support/dynamo.ts';
import { expectDocumented } from '../../support/openapi.ts';
import { ok } from '../../support/world.ts';
import { loopbackAws } from './aws.ts';
import { REGION, withValues } from './cloudformation.ts';
import { answer, cloudFront } from './cloudfront.ts';
import { gatewayEvent, schedulerEvent, sqsEvent } from './events.ts';
import { isAllowed } from './iam.ts';
import { completeArnOf } from './secrets-manager.ts';
import { socketApi } from './socket-api.ts';
import { resourcesOf } from './synth.ts';

const RUNTIME = fileURLToPath(new URL('runtime.mjs', import.meta.url));

/**
 * Runs a synthesized stack for one test, knowing only what its template says: the table, the routes, the queue, the
 * schedule, and each function's code, handler, environment and policy. `edit` may first change the template.
 */
export async function deploy({ folder, template, templates }, { parameters, edit, siteUrl } = {}) {
  const tableName = `turnseal-test-${randomUUID()}`;
  const stack = new Deployment(folder, tableName);
  const allows = (call) => {
    const resource = call.action.startsWith('secretsmanager:') ? completeArnOf(call.resource) : call.resource;
    return isAllowed(stack.template, stack.function(call.caller).Role, { ...call, resource });
  };
  stack.templates = templates;
  stack.sockets = socketApi(stack);
  stack.aws = await loopbackAws(stack.clock, { allows, sockets: stack.sockets });
  stack.template = withValues(template, { endpoint: stack.aws.endpoint, tableName, parameters, siteUrl });
  edit?.(stack);

  const client = clientFor(dynamodb);
  const [{ KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode }] = stack.all('DynamoDB::Table');
  const definition = { TableName: tableName, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode };
  await client.send(new CreateTableCommand(definition));
  await waitUntilTableExists({ client, maxWaitTime: 120, minDelay: 0.02, maxDelay: 1 }, { TableName: tableName });
  client.destroy();
  return stack;
}

class Deployment {
  clock = new TestClock();
  /** Each line that a function wrote, with its name as `function`. */
  logs = [];
  deadLetters = [];
  /** How many times a function was invoked. */
  invocations = 0;
  #cdn;
  #idle = [];
  #busy = new Set();
  #hasEnded = false;

  constructor(folder, tableName) {
    this.folder = folder;
    this.tableName = tableName;
    onTestFinished(() => {
      this.#hasEnded = true;
    });
  }

  all(type) {
    return resourcesOf(this.template, type);
  }

  /** By its logical id, by the name or ARN of its alias, or by its name in the construct. */
  function(given) {
    const name = given
      .replace(/:current$/, '')
      .split(':')
      .at(-1);
    const named = this.all('Lambda::Function').map((one) => ({
      ...one,
      name: /^Turnseal(\w+)Function/.exec(one.id)[1],
    }));
    return named.find((one) => one.id === name || one.name === name);
  }

  /** The calls that a function's policy refused. */
  get denied() {
    const refused = this.aws.calls.filter(({ allowed }) => !allowed);
    return [...new Set(refused.map(({ caller, action }) => `${caller} ${action}`))];
  }

  /** As on Lambda, an instance takes one event at a time, is frozen between them, and another starts if none is idle. */
  async invoke(id, event) {
    const { name } = this.function(id);
    if (this.#hasEnded) await new Promise(() => {});
    this.invocations++;
    const at = this.#idle.findIndex((instance) => instance.name === name);
    const instance = at < 0 ? this.#start(name) : this.#idle.splice(at, 1)[0];
    for (const { child } of this.#busy) child.send({ time: this.clock.now() });
    this.#busy.add(instance);
    instance.child.kill('SIGCONT');
    instance.child.send({ event, context: { awsRequestId: randomUUID() }, time: this.clock.now() });
    const [{ result, error, output }] = await once(instance.child, 'message');
    if (this.#hasEnded) await new Promise(() => {});
    instance.child.kill('SIGSTOP');
    this.#busy.delete(instance);
    this.#idle.push(instance);
    expect(error).toBeUndefined();
    this.logs.push(...(output.match(/.+/g) ?? []).map((line) => ({ function: name, ...JSON.parse(line) })));
    return result;
  }

  #start(name) {
    const { Code, Handler, Environment } = this.function(name);
    const env = {
      ...Environment?.Variables,
      _HANDLER: Handler,
      AWS_REGION: REGION,
      AWS_ENDPOINT_URL: this.aws.endpoint,
      AWS_ACCESS_KEY_ID: name,
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    };
    // The folder lies outside any project, so a bundle that lacked a module would not find it.
    const child = fork(RUNTIME, { cwd: join(this.folder, `asset.${Code.S3Key.split('.')[0]}`), env, execArgv: [] });
    // The latest hook runs first, and a request that comes between two must not be sent to a killed instance.
    onTestFinished(() => {
      this.#hasEnded = true;
      child.kill('SIGKILL');
    });
    return { name, child };
  }

  /** API Gateway takes a full match, then a greedy one, then the default. */
  route(method, url) {
    const api = this.all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === 'HTTP');
    const fits = ({ ApiId, RouteKey }) => {
      if (ApiId !== api.id) return false;
      const pattern = RouteKey.replace('ANY', '\\w+')
        .replace('{proxy+}', '.+')
        .replace(/\{\w+\}/g, '[^/]+');
      return RouteKey === '$default' || new RegExp(`^${pattern}$`).test(`${method} ${url.split('?')[0]}`);
    };
    const rank = ({ RouteKey }) => (RouteKey === '$default' ? 2 : Number(RouteKey.includes('+')));
    const [{ RouteKey, Target }] = this.all('ApiGatewayV2::Route')
      .filter(fits)
      .sort((a, b) => rank(a) - rank(b));
    const integration = this.all('ApiGatewayV2::Integration').find(({ id }) => Target === `integrations/${id}`);
    expect(integration.PayloadFormatVersion).toBe('2.0');
    return { routeKey: RouteKey, name: this.function(integration.IntegrationUri).name };
  }

  /** What happens to a request for the deployment's URL. */
  forward(request) {
    const [distribution] = this.all('CloudFront::Distribution');
    if (!distribution) return this.callGateway(request);
    this.#cdn ??= cloudFront(this, distribution.DistributionConfig);
    return this.#cdn(request);
  }

  /** What the HTTP API does with a request. A stage's name is part of the path, unless it is `$default`. */
  async callGateway(request) {
    this.clock.jump(1);
    const api = this.all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === 'HTTP');
    const stages = this.all('ApiGatewayV2::Stage').flatMap(({ ApiId, StageName }) =>
      ApiId === api.id ? StageName : [],
    );
    const named = stages.find((name) => request.url.startsWith(`/${name}/`));
    if (!named && !stages.includes('$default')) return answer(404, '{"message":"Not Found"}');
    const { routeKey, name } = this.route(request.method, named ? request.url.slice(named.length + 1) : request.url);
    const event = gatewayEvent({ ...request, routeKey, stage: named ?? '$default', now: this.clock.now() });
    const result = await this.invoke(name, event);
    return { event, result, sent: Buffer.from(result.body, result.isBase64Encoded ? 'base64' : 'utf8') };
  }

  /** A body goes as `curl -d` sends it, unless `headers` gives a content type. */
  async request(method, url, { token, body, headers: given, sourceIp = '203.0.113.7' } = {}) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...given };
    const { event, result, sent } = await this.forward({ method, url, headers, body: JSON.stringify(body), sourceIp });
    const bytes = result.headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent;
    const reply = { status: result.statusCode, headers: new Headers(result.headers), bytes, text: `${bytes}`, event };
    reply.body = reply.headers.get('content-type')?.includes('json') ? JSON.parse(bytes) : reply.text || undefined;
    expectDocumented(method, url, reply);
    return reply;
  }

  /** Each method returns the body of a request that must succeed. */
  async player(name) {
    const { player, token } = ok(await this.request('POST', '/v1/players', { body: { name } }));
    const send = (method) => async (url, body) => ok(await this.request(method, url, { token, body }));
    return { ...player, token, get: send('GET'), post: send('POST'), put: send('PUT'), delete: send('DELETE') };
  }

  /** Time passes with no request, while the schedule fires on each minute and SQS delivers what is ripe. */
  async pass(milliseconds) {
    const [{ id, ScheduleExpression, Target }] = this.all('Scheduler::Schedule');
    const period = 60_000 * Number(/^rate\((\d+) minutes?\)$/.exec(ScheduleExpression)[1]);
    const end = this.clock.now() + milliseconds;
    for (await this.#deliver(); this.clock.now() < end; await this.#deliver()) {
      const tick = (Math.floor(this.clock.now() / period) + 1) * period;
      this.clock.jump(Math.min(end, tick, ...this.aws.messages.map(({ visibleAt }) => visibleAt)) - this.clock.now());
      if (this.clock.now() < tick) continue;
      expect(isAllowed(this.template, Target.RoleArn, { action: 'lambda:InvokeFunction', resource: Target.Arn })).toBe(
        true,
      );
      await this.invoke(Target.Arn, schedulerEvent(id, tick));
    }
  }

  /** Skips a time in which the sweeps would find nothing due. Unlike a jump of the clock, this is no outage. */
  async idle(milliseconds) {
    this.clock.jump(milliseconds);
    const client = clientFor(dynamodb);
    const heartbeat = new UpdateItemCommand({
      TableName: this.tableName,
      Key: { pk: { S: 'uptime' }, sk: { S: 'uptime' } },
      UpdateExpression: 'ADD seenAt :skipped, expectedBy :skipped',
      ExpressionAttributeValues: { ':skipped': { N: `${milliseconds}` } },
    });
    await client.send(heartbeat);
    client.destroy();
  }

  async #deliver() {
    const isRipe = ({ visibleAt }) => visibleAt <= this.clock.now();
    do for (const mapping of this.all('Lambda::EventSourceMapping')) await this.#drain(mapping, isRipe);
    while (this.aws.messages.some(isRipe));
  }

  async #drain({ EventSourceArn: resource, FunctionName, BatchSize }, isRipe) {
    const {
      id: queue,
      VisibilityTimeout,
      MessageRetentionPeriod,
      RedrivePolicy,
    } = this.all('SQS::Queue').find(({ id }) => resource.endsWith(id));
    for (const action of ['sqs:ReceiveMessage', 'sqs:DeleteMessage', 'sqs:GetQueueAttributes']) {
      expect(isAllowed(this.template, this.function(FunctionName).Role, { action, resource }), action).toBe(true);
    }
    // A message that a test puts on a queue may have no time of sending.
    const hasExpired = ({ sentAt }) => sentAt && sentAt + MessageRetentionPeriod * 1000 < this.clock.now();
    this.aws.messages = this.aws.messages.filter((message) => message.queue !== queue || !hasExpired(message));
    for (;;) {
      const batch = this.aws.messages
        .filter((message) => message.queue === queue && isRipe(message))
        .slice(0, BatchSize);
      if (batch.length === 0) return;
      this.aws.messages = this.aws.messages.filter((message) => !batch.includes(message));
      for (const message of batch) message.receives++;
      const { batchItemFailures } = await this.invoke(FunctionName, sqsEvent(batch, resource));
      for (const { itemIdentifier } of batchItemFailures) {
        const failed = batch.find(({ id }) => id === itemIdentifier);
        failed.visibleAt =
          this.aws.hiddenUntil.get(`${failed.id}#${failed.receives}`) ?? this.clock.now() + VisibilityTimeout * 1000;
        (failed.receives < RedrivePolicy.maxReceiveCount ? this.aws.messages : this.deadLetters).push(failed);
      }
    }
  }

  /** The values that the functions have published for the metric which an alarm watches. */
  watchedBy(alarm) {
    const { Namespace, MetricName, Dimensions } = this.all('CloudWatch::Alarm').find(({ AlarmName }) =>
      AlarmName.endsWith(`-${alarm}`),
    );
    const names = Dimensions.map(({ Name }) => Name).join();
    const isIt = (line) =>
      line._aws?.CloudWatchMetrics.some((set) => set.Namespace === Namespace && set.Dimensions.join() === names) &&
      Dimensions.every(({ Name, Value }) => line[Name] === Value);
    return this.logs.filter(isIt).flatMap((line) => line[MetricName] ?? []);
  }
}
