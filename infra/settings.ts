import { Token } from 'aws-cdk-lib';
import { z } from 'zod';
import { APNS_ENDPOINTS, type Config, configSchema, providerSchema } from '../functions/platform/config.ts';
import { DEFAULT_DUE_SHARDS } from '../functions/platform/table.ts';
import type { TurnsealProps } from './props.ts';

const DEFAULT_MAX_HELD = 50;

/** What SES commonly allows once an account has left the sandbox. */
const USUAL_SES_RATE = 14;

const SENDER = /^(?:[^<>\n]*<[^<>\s]+@[^<>\s]+>|[^<>\s]+@[^<>\s]+)$/;

const originSchema = z
  .string()
  .regex(
    /^(\*|[a-z][a-z\d+.-]*:\/\/[^/*\sA-Z]+)$/,
    'Expected "*", or an origin such as https://example.com, with no path or slash at the end',
  );

/** A CDK app may be plain JavaScript, where a misspelt prop would otherwise be passed over in silence. */
const propsSchema = z.strictObject({
  games: z.string().optional(),
  boards: z.string().optional(),
  builtIns: z.boolean().optional(),
  corsOrigins: z.array(originSchema).optional(),
  domain: z.strictObject({ name: z.string(), certificate: z.object(), hostedZone: z.object().optional() }).optional(),
  mail: z
    .strictObject({
      from: z.string().regex(SENDER, 'Expected play@example.com, or Name <play@example.com>'),
      perSecond: configSchema.shape.mailPerSecond,
    })
    .optional(),
  webhook: z
    .strictObject({
      url: z.url({ protocol: /^https$/, error: 'Expected a URL that starts with https://' }),
      secret: z.object().optional(),
    })
    .optional(),
  throttle: z.strictObject({ rateLimit: z.number().positive(), burstLimit: z.int().positive() }).optional(),
  live: z.boolean().optional(),
  longPolling: z.union([z.boolean(), z.strictObject({ maxHeld: z.int().positive() })]).optional(),
  guests: configSchema.shape.guests,
  playOnlyLinks: configSchema.shape.playOnlyLinks,
  oidc: z.unknown().optional(),
  serviceKey: z.union([z.boolean(), z.object()], 'Expected true, or a secret of Secrets Manager').optional(),
  fcm: z.strictObject({ serviceAccount: z.object() }).optional(),
  apns: z
    .strictObject({
      key: z.object(),
      keyId: z.string().min(1),
      teamId: z.string().min(1),
      topic: z.string().min(1),
      sandbox: z.boolean().optional(),
    })
    .optional(),
  limits: configSchema.shape.limits,
  retentionDays: configSchema.shape.retentionDays,
  alarmTopic: z.object().optional(),
  dashboard: z.boolean().optional(),
  dueShards: z.int().min(1).max(256).optional(),
} satisfies Record<keyof TurnsealProps, z.ZodType>);

export interface DeploySettings {
  /** For `TURNSEAL_CONFIG`. It may hold tokens. */
  config: Partial<Record<keyof Config, unknown>>;
  /** 0 when long polling is off. */
  maxHeld: number;
  dueShards: number;
}

/** Throws at synthesis on whatever would fail a function at its start. */
export function deploySettingsOf(props: TurnsealProps): DeploySettings {
  check(props);
  const { corsOrigins, guests, oidc, limits, retentionDays, longPolling, dueShards = DEFAULT_DUE_SHARDS } = props;
  const maxHeld = typeof longPolling === 'object' ? longPolling.maxHeld : longPolling ? DEFAULT_MAX_HELD : 0;
  const { keyId, teamId, topic, sandbox } = props.apns ?? {};
  const apns = props.apns && { keyId, teamId, topic, endpoint: APNS_ENDPOINTS[sandbox ? 'sandbox' : 'production'] };
  const mail = props.mail && { mailFrom: props.mail.from, mailPerSecond: props.mail.perSecond ?? USUAL_SES_RATE };
  const sending = { ...mail, webhookUrl: props.webhook?.url, fcm: props.fcm && {}, apns };
  const config = {
    corsOrigins,
    guests,
    playOnlyLinks: props.playOnlyLinks,
    oidc,
    limits,
    retentionDays,
    longPolling: maxHeld > 0,
    ...sending,
  };
  return { config, maxHeld, dueShards };
}

/** A token has no value until the deploy, so it is taken on trust. */
function check(props: TurnsealProps): void {
  // A union would hide which field is at fault.
  const oidc = Array.isArray(props.oidc) ? z.array(providerSchema).min(1) : providerSchema.optional();
  const issues = propsSchema.extend({ oidc }).safeParse(props, { reportInput: true }).error?.issues ?? [];
  const faults = issues.filter(({ input }) => !Token.isUnresolved(input));
  if (faults.length > 0) throw new Error(`Turnseal's props are not valid.\n${z.prettifyError({ issues: faults })}`);
  if (props.guests === false && !props.oidc && !props.serviceKey)
    throw new Error('Give `oidc` or `serviceKey` with `guests: false`, or nobody could make an account.');
}
