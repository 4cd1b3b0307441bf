import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { IHostedZone } from 'aws-cdk-lib/aws-route53';
import type { ISecret } from 'aws-cdk-lib/aws-secretsmanager';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { z } from 'zod';
import { brandSchema, settingsSchema } from '../functions/platform/settings.ts';

function resource<Resource>(what: string): z.ZodCustom<Resource, Resource> {
  return z.custom<Resource>((value) => typeof value === 'object' && value !== null, `Expected ${what}`);
}

const secret = resource<ISecret>('a secret of Secrets Manager');

const httpsUrl = z.url({ protocol: /^https$/, error: 'Expected a URL that starts with https://' });

const ruleSet = z.string().regex(/^[\w.-]{1,64}$/, "Expected the name of SES's active receipt rule set");

const { mailFrom, mailPerSecond, replyDomain, apns } = settingsSchema.shape;

/**
 * Each of the server's settings is a prop of the same name, except those that the construct sets itself or groups with
 * a secret. The props are checked at run time too, because a CDK app may be plain JavaScript.
 */
export const propsSchema = settingsSchema
  .omit({
    publicUrl: true,
    allowLocalWebhooks: true,
    mailFrom: true,
    mailPerSecond: true,
    replyDomain: true,
    webhookUrl: true,
  })
  .extend({
    /** The path of a module of your own games, hosted beside the built-in ones. */
    games: z.string().optional(),
    /** The path of a browser module of boards for your games, which the web app then shows. */
    boards: z.string().optional(),
    /** Your name, colour and logo, for mail and the web app. */
    brand: brandSchema.extend({ logo: httpsUrl.pipe(brandSchema.shape.logo.unwrap()).optional() }).optional(),
    /** The path of a JSON file of other languages, or of your own wording, for mail and pushes. */
    messages: z.string().optional(),
    /** False hides the built-in games. Their running matches go on. */
    builtIns: z.boolean().optional(),
    /**
     * Your own host name. The certificate is in the stack's region, or with `cdn` in us-east-1. With `hostedZone`, the
     * DNS record is made too.
     */
    domain: z
      .strictObject({
        name: z.string(),
        certificate: resource<ICertificate>('a certificate'),
        hostedZone: resource<IHostedZone>('a hosted zone').optional(),
      })
      .optional(),
    /** Turns on `/v1/service` for your backend. `true` makes a key. Your own secret may hold several, for rotation. */
    serviceKey: z.union([z.boolean(), secret], 'Expected true, or a secret of Secrets Manager').optional(),
    /**
     * Turns mail on. SES must have verified `from` in the stack's region. `perSecond` is the account's sending rate; by
     * default, 14. With `replies`, players move by replying: SES then takes all mail for `domain`, by a rule that is
     * added to `ruleSet`, your active receipt rule set.
     */
    mail: z
      .strictObject({
        from: mailFrom.unwrap(),
        perSecond: mailPerSecond,
        replies: z.strictObject({ domain: replyDomain.unwrap(), ruleSet }).optional(),
      })
      .optional(),
    /**
     * A public HTTPS URL that gets every player's notifications. `secret` holds a base64 signing key, or two separated
     * by a comma. By default, a new secret is created: see the output `WebhookSecretArn`. A changed secret is in use
     * within a minute.
     */
    webhook: z
      .strictObject({
        url: httpsUrl,
        secret: secret.optional(),
      })
      .optional(),
    /** Turns on pushes through Firebase. The secret holds a service account's JSON file. */
    fcm: z.strictObject({ serviceAccount: secret }).optional(),
    /** Turns on pushes through Apple. `key` holds the text of the .p8 file, and `topic` is the app's bundle id. */
    apns: apns.unwrap().omit({ endpoint: true }).extend({ key: secret, sandbox: z.boolean().optional() }).optional(),
    /**
     * Puts CloudFront and a web ACL in front of the HTTP API, which then cannot be called directly. By default, an address
     * may make 6,000 requests a minute. AWS takes some seconds to start refusing. CloudFront refuses a GET with a body.
     */
    cdn: z.union([z.boolean(), z.strictObject({ requestsPerAddressPerMinute: z.int().min(10).max(2e9) })]).optional(),
    /** Each route's limit, for all its callers together: requests a second, and burst size. By default, 500 and 1,000. */
    throttle: z.strictObject({ rateLimit: z.number().positive(), burstLimit: z.int().positive() }).optional(),
    /** Pushes matches to clients over a WebSocket API, so that they need not poll. On by default. */
    live: z.boolean().optional(),
    /** Lets `?wait` hold requests, which Lambda bills by the second. `true` holds up to 50 at once. Off by default. */
    longPolling: z.union([z.boolean(), z.strictObject({ maxHeld: z.int().positive() })]).optional(),
    /** Where alarms go. By default, a new topic with no subscriber. */
    alarmTopic: resource<ITopic>('an SNS topic').optional(),
    /** In US dollars. The alarm topic is told as the whole account's bill for a month nears it, and passes it. */
    monthlyBudget: z.number().positive().optional(),
    /** An account's first three dashboards are free, and each other costs $3 a month. On by default. */
    dashboard: z.boolean().optional(),
    /** How many instances of the resolver each of the two queues of bulk work may use at once. By default, 25. */
    bulkConcurrency: z.int().min(2).max(1000).optional(),
    /** Partitions of the index of deadlines, each good for about 500 turns a second. By default, 8. Safe to change. */
    dueShards: z.int().min(1).max(256).optional(),
    /**
     * A table to use in place of the stack's own, such as one from a point-in-time restore. It needs the same keys and
     * indexes. The stack keeps its own table, unused, and does not manage this one's settings or tags.
     */
    table: resource<ITable>('a DynamoDB table, such as Table.fromTableName(stack, id, name)').optional(),
  });

/** docs/deploy.md lists the props. Paths are relative to the working directory. */
export interface TurnsealProps extends Readonly<z.input<typeof propsSchema>> {}
