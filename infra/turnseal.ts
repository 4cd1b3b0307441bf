import { CfnOutput, Duration, Names, Stack } from 'aws-cdk-lib';
import type { HttpApi, WebSocketApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Distribution } from 'aws-cdk-lib/aws-cloudfront';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { RecursiveLoop } from 'aws-cdk-lib/aws-lambda';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { CfnWebACL } from 'aws-cdk-lib/aws-wafv2';
import { Construct } from 'constructs';
import type { Environment } from '../functions/hosts/lambda/environment.ts';
import { DUE_INDEX, LIST_INDEX } from '../functions/store/schema.ts';
import { bundlesFor } from './bundles.ts';
import { createAlias, createFunction, type Functions } from './function.ts';
import { Gateway } from './gateway.ts';
import { Live } from './live.ts';
import { grantMail } from './mail.ts';
import { MailFeedback } from './mail-feedback.ts';
import { MailReplies } from './mail-replies.ts';
import { Monitoring } from './monitoring.ts';
import type { TurnsealProps } from './props.ts';
import { createSecret, grantSecret } from './secrets.ts';
import { deploySettingsOf, holdsToken } from './settings.ts';
import { type Queues, Storage } from './storage.ts';
import { triggerResolver } from './triggers.ts';

/** Below API Gateway's limit of 30 seconds. */
const REQUEST_TIMEOUT = Duration.seconds(29);

/** Longer than the sweep's time budget. */
const RESOLVER_TIMEOUT = Duration.seconds(60);

/** Extra instances of the Wait function, beyond the long polls, for the reads of a match that are answered at once. */
const UNHELD_INSTANCES = 50;

/**
 * A whole Turnseal server. With no props it is safe to run and costs little while idle.
 * The ids of its children are in the logical ids of deployed resources, so changing one replaces the resource.
 */
export class Turnseal extends Construct {
  /** Where players reach the server, with no slash at the end. */
  readonly url: string;
  readonly table: ITable;
  readonly alarmTopic: ITopic;
  /** Grant your backend the right to read it. */
  readonly serviceKey?: ISecret;
  readonly functions: Functions;
  readonly queues: Queues;
  readonly httpApi: HttpApi;
  /** Unless `live` is false. */
  readonly webSocketApi?: WebSocketApi;
  /** Only with `cdn`. */
  readonly distribution?: Distribution;
  /** Only with `cdn`. */
  readonly webAcl?: CfnWebACL;

  constructor(scope: Construct, id: string, props: TurnsealProps = {}) {
    super(scope, id);
    const { config, siteConfig, maxHeld, dueShards, replies } = deploySettingsOf(props);
    const bundles = bundlesFor(props);
    const service = Names.uniqueResourceName(this, { maxLength: 100, separator: '-', allowedSpecialCharacters: '-' });
    const storage = new Storage(this, 'Storage', RESOLVER_TIMEOUT, props);
    const { table, queues } = storage;
    const gateway = new Gateway(this, 'Gateway', service, props);

    const environment = {
      TABLE_NAME: table.tableName,
      ...(props.table && { TABLE_IS_GIVEN: 'true' as const }),
      DUE_SHARDS: String(dueShards),
      WAKE_UP_QUEUE_URL: queues.wakeUps.queueUrl,
      SHORT_TURN_QUEUE_URL: queues.shortTurns.queueUrl,
      DELIVERY_QUEUE_URL: queues.deliveries.queueUrl,
      TURNSEAL_CONFIG: Stack.of(this).toJsonString({ ...config, publicUrl: gateway.url }),
      POWERTOOLS_SERVICE_NAME: service,
    } satisfies Environment;

    const api = createFunction(this, 'Api', {
      description: 'Turnseal: the API',
      folder: bundles.api,
      memorySize: 1024,
      timeout: REQUEST_TIMEOUT,
      environment,
    });
    const wait =
      maxHeld === 0
        ? undefined
        : createFunction(this, 'Wait', {
            description: 'Turnseal: reads of a match, which may be held',
            folder: bundles.api,
            memorySize: 512,
            timeout: REQUEST_TIMEOUT,
            reservedConcurrentExecutions: maxHeld + UNHELD_INSTANCES,
            environment: { ...environment, HOLD_SLOTS: String(maxHeld) } satisfies Environment,
          });
    const site = createFunction(this, 'Site', {
      description: 'Turnseal: the web app and the API reference',
      folder: bundles.site,
      memorySize: 512,
      timeout: Duration.seconds(10),
      environment: {
        TABLE_NAME: table.tableName,
        TURNSEAL_CONFIG: Stack.of(this).toJsonString(siteConfig),
      } satisfies Partial<Environment>,
    });
    const resolver = createFunction(this, 'Resolver', {
      description: 'Turnseal: deadlines, notifications and the sweep',
      folder: bundles.resolver,
      memorySize: 1024,
      timeout: RESOLVER_TIMEOUT,
      // The resolver retries every stalled match, so source maps here give the file and line where the rules throw.
      environment: { ...environment, NODE_OPTIONS: '--enable-source-maps' },
      // Each timed-out turn enqueues the next wake-up, which Lambda would stop as a runaway loop after 16 rounds.
      recursiveLoop: RecursiveLoop.ALLOW,
    });

    // Only the staff's routes look for overdue work.
    storage.grantUse(api, props.serviceKey ? [DUE_INDEX, LIST_INDEX] : [LIST_INDEX]);
    if (wait) storage.grantUse(wait, []);
    storage.grantUse(resolver, [DUE_INDEX, LIST_INDEX]);
    storage.grantDescribing(resolver);
    storage.grantCounting(site);
    if (props.mail) grantMail(resolver, props.mail.from.trim());
    if (queues.mailReports) {
      const feedback = new MailFeedback(this, 'MailFeedback', resolver, queues.mailReports);
      // In an upgrade, SNS may send reports to the queue of deliveries until their own queue is subscribed.
      queues.deliveries.node.findChild('Policy').node.addDependency(feedback.subscription);
    }
    const receiver =
      replies &&
      queues.replies &&
      new MailReplies(this, 'MailReplies', { ...replies, queue: queues.replies, resolver });
    const webhookSecret =
      props.webhook &&
      (props.webhook.secret ?? createSecret(this, 'WebhookSecret', "Signs Turnseal's deployment-wide webhook"));
    const serviceKey =
      props.serviceKey === true
        ? createSecret(this, 'ServiceKey', "Lets the operator's backend call Turnseal")
        : props.serviceKey || undefined;
    grantSecret(resolver, 'webhook', webhookSecret);
    grantSecret(resolver, 'fcm', props.fcm?.serviceAccount);
    grantSecret(resolver, 'apns', props.apns?.key);
    grantSecret(api, 'serviceKey', serviceKey);

    // A failed sweep is not retried, because the next sweep runs a minute later.
    const resolverAlias = createAlias(resolver, { retryAttempts: 0, maxEventAge: Duration.minutes(1) });
    const apiAlias = createAlias(api);
    // A deploy updates each function after those that it relies on. The resolver goes first, so that the API never
    // stores work which the resolver cannot do.
    for (const each of [api, wait]) each?.node.addDependency(resolverAlias);
    site.node.addDependency(apiAlias);
    // Browsers keep the API's games and settings until the page names another deployment.
    site.addEnvironment('API_VERSION', api.currentVersion.functionArn);
    // CDK publishes a new version only when the template changes, so it would miss a parameter's new value. A timestamp
    // forces a new version at each synthesis.
    const secrets = [props.webhook?.secret, props.serviceKey, props.fcm?.serviceAccount, props.apns?.key];
    const given = [
      config,
      siteConfig,
      dueShards,
      props.domain?.name,
      props.table?.tableName,
      secrets.map((secret) => Object(secret).secretArn),
    ];
    if (holdsToken(Stack.of(this), given)) {
      for (const each of [api, wait, resolver, site]) each?.addEnvironment('SYNTHESIZED_AT', new Date().toISOString());
    }

    gateway.route({ api: apiAlias, site: createAlias(site), wait: wait && createAlias(wait) });
    const live = props.live === false ? undefined : new Live(this, 'Live', service, props);
    if (live) {
      live.route(apiAlias);
      for (const pusher of [api, resolver, ...(wait ? [wait] : [])]) live.grantPush(pusher);
      site.addEnvironment('LIVE_URL', live.url);
    }
    triggerResolver(this, resolverAlias, queues, props.bulkConcurrency);

    const functions = { api, resolver, site, ...(wait && { wait }) };
    const monitoring = new Monitoring(this, 'Monitoring', { service, gateway, live, table, queues, functions }, props);

    this.url = gateway.url;
    this.table = table;
    this.alarmTopic = monitoring.topic;
    this.serviceKey = serviceKey;
    this.functions = functions;
    this.queues = queues;
    this.httpApi = gateway.api;
    this.webSocketApi = live?.api;
    this.distribution = gateway.cdn?.distribution;
    this.webAcl = gateway.cdn?.webAcl;
    const outputs = {
      Url: this.url,
      LiveUrl: live?.url,
      DomainTarget: gateway.domainTarget,
      TableName: this.table.tableName,
      AlarmTopicArn: this.alarmTopic.topicArn,
      DeadLetterQueueUrl: queues.deadLetters.queueUrl,
      WebhookSecretArn: webhookSecret?.secretArn,
      ServiceKeyArn: serviceKey?.secretArn,
      ApiFunctionName: api.functionName,
      WaitFunctionName: wait?.functionName,
      ResolverFunctionName: resolver.functionName,
      ...receiver?.outputs,
      DeadReplyQueueUrl: queues.deadReplies?.queueUrl,
    };
    for (const [name, value] of Object.entries(outputs)) if (value) new CfnOutput(this, name, { value });
  }
}
