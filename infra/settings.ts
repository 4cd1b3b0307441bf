import { type Stack, Token } from 'aws-cdk-lib';
import { z } from 'zod';
import { senderOf } from '../functions/features/notifications/mail/sender.ts';
import { knownFields } from '../functions/platform/known-fields.ts';
import { APNS_ENDPOINTS, providerSchema, settingsSchema } from '../functions/platform/settings.ts';
import { DEFAULT_DUE_SHARDS } from '../functions/platform/table.ts';
import { propsSchema, type TurnsealProps } from './props.ts';

const DEFAULT_MAX_HELD = 50;

/** What SES commonly allows once an account has left the sandbox. */
const USUAL_SES_RATE = 14;

export interface DeploySettings {
  /** The value of `TURNSEAL_CONFIG`. It may contain unresolved CDK tokens. */
  config: object;
  /** The same for the site's function, which needs few of the settings. */
  siteConfig: object;
  /** 0 when long polling is off. */
  maxHeld: number;
  dueShards: number;
  replies?: { domain: string; ruleSet: string };
}

/** Throws at synthesis for props that would crash a function at start-up. */
export function deploySettingsOf(props: TurnsealProps): DeploySettings {
  check(props);
  const { mail, webhook, apns, longPolling, dueShards = DEFAULT_DUE_SHARDS } = props;
  const maxHeld = typeof longPolling === 'object' ? longPolling.maxHeld : longPolling ? DEFAULT_MAX_HELD : 0;
  if (Token.isUnresolved(maxHeld))
    throw new Error('Give `longPolling.maxHeld` as a plain number, since the construct adds to it.');
  const replies = repliesOf(props);
  const config = knownFields(settingsSchema, {
    ...props,
    // Only the site needs these, and the other functions have less room in their environments.
    appLinks: undefined,
    longPolling: maxHeld > 0,
    mailFrom: mail?.from,
    mailPerSecond: mail && (mail.perSecond ?? USUAL_SES_RATE),
    replyDomain: replies?.domain,
    webhookUrl: webhook?.url,
    apns: apns && { ...apns, endpoint: APNS_ENDPOINTS[apns.sandbox ? 'sandbox' : 'production'] },
  });
  // Behind the CDN the site sees few downloads, and none of their addresses.
  const siteConfig = { limits: props.cdn ? false : props.limits, brand: props.brand, appLinks: props.appLinks };
  return { config: Object(config), siteConfig, maxHeld, dueShards, replies };
}

/** The domain is as SES knows it: in lower case, and in Punycode. */
function repliesOf({ mail }: TurnsealProps): DeploySettings['replies'] {
  if (!mail?.replies || Token.isUnresolved(mail.replies.domain)) return mail?.replies;
  const domain = settingsSchema.shape.replyDomain.unwrap().parse(mail.replies.domain);
  const sender = senderOf(mail.from);
  if (domain === sender.domain)
    throw new Error(
      `Give \`mail.replies\` a domain of its own, such as reply.${domain}. It takes all of its domain's mail, so mail to ${sender.address} would be lost.`,
    );
  return { ...mail.replies, domain };
}

/** Whether `value` contains, at any depth, a CDK token that resolves only at deploy time, such as a parameter. */
export function holdsToken(stack: Stack, value: unknown): boolean {
  if (typeof value === 'string') {
    // These three are tokens too, but never change for a stack.
    const fixed = [stack.partition, stack.region, stack.account];
    return Token.isUnresolved(fixed.reduce((text, token) => text.replaceAll(token, ''), value));
  }
  return Token.isUnresolved(value) || Object.values(value ?? {}).some((inner) => holdsToken(stack, inner));
}

/** Validates the props. CDK tokens are skipped, because they have no value until the deploy. */
function check(props: TurnsealProps): void {
  // A union would hide which field is at fault.
  const oidc = Array.isArray(props.oidc) ? z.array(providerSchema).min(1) : providerSchema.optional();
  const issues = propsSchema.extend({ oidc }).safeParse(props, { reportInput: true }).error?.issues ?? [];
  const faults = issues.filter(({ input }) => !Token.isUnresolved(input));
  if (faults.length > 0) throw new Error(`Turnseal's props are not valid.\n${z.prettifyError({ issues: faults })}`);
  if (props.guests === false && !props.oidc && !props.serviceKey)
    throw new Error('Give `oidc` or `serviceKey` with `guests: false`, or nobody could make an account.');
  if (props.limits === false && props.guests !== false && props.mail)
    throw new Error('Drop `limits: false` or `mail`, or anyone could make the stack mail strangers without end.');
}
