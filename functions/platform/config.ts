import { z } from 'zod';
import { isIssuerUrl } from './issuer-url.ts';
import { LIMIT_NAMES } from './limits.ts';

const clientId = z.string().min(1);

/** Google's tokens name their issuer in either way. */
export const GOOGLE = { issuer: 'https://accounts.google.com', bare: 'accounts.google.com' };

export const APNS_ENDPOINTS = {
  production: 'https://api.push.apple.com',
  sandbox: 'https://api.sandbox.push.apple.com',
};

/** A provider whose ID tokens sign players in. */
export const providerSchema = z.strictObject({
  issuer: z.string().refine((text) => text === GOOGLE.bare || isIssuerUrl(text), 'Expected an https:// URL'),
  /** The client ids that its tokens may be made out to. */
  audience: z.union([clientId, z.array(clientId).min(1)]),
  /** Where its keys are. By default, where its discovery document says. */
  jwksUrl: z.string().refine(isIssuerUrl, 'Expected an https:// URL').optional(),
  /** A public client, with which the web app signs in. */
  webClientId: clientId.optional(),
  /** For the web app's button. By default, the issuer's host. */
  name: z.string().min(1).optional(),
});

/** What an operator may set. On Lambda it is the JSON in `TURNSEAL_CONFIG`. */
export const configSchema = z.strictObject({
  corsOrigins: z.array(z.string()).default(['*']),
  /** Whether `?wait` holds a request. On Lambda, a held request is paid for. */
  longPolling: z.boolean().default(false),
  /** Where players reach this deployment, for links. By default, the origin of the request. */
  publicUrl: z.url().optional(),
  /** The sender of mail, such as `Turnseal <play@example.com>`. Mail is on when this and `publicUrl` are set. */
  mailFrom: z.string().optional(),
  /** The most mails to send in a second. By default, any number. */
  mailPerSecond: z.int().positive().optional(),
  /** Gets every player's notifications, signed with the host's `webhookSecret`. On Lambda, `WEBHOOK_SECRET_ARN` names it. */
  webhookUrl: z.url().optional(),
  /** Whether webhooks may call plain HTTP and private addresses. */
  allowLocalWebhooks: z.boolean().default(false),
  /** Whether anyone may make an account with a name alone. */
  guests: z.boolean().default(true),
  /** Whether a session from a mail about a match is kept from changing its account. */
  playOnlyLinks: z.boolean().default(false),
  oidc: z.union([providerSchema, z.array(providerSchema).min(1)]).optional(),
  /** Turns on pushes through Firebase. The host has the service account. */
  fcm: z.strictObject({ endpoint: z.url().default('https://fcm.googleapis.com') }).optional(),
  /** Turns on pushes through Apple. The host has the key. */
  apns: z
    .strictObject({ keyId: z.string().min(1), teamId: z.string().min(1), topic: z.string().min(1), endpoint: z.url() })
    .optional(),
  /** On, off, or on with other numbers for the limits named. */
  limits: z.union([z.boolean(), z.partialRecord(z.enum(LIMIT_NAMES), z.int().positive())]).default(true),
  /** How long a match is kept after its end. By default, for ever. */
  retentionDays: z.number().positive().optional(),
});

export type Config = z.infer<typeof configSchema>;

/** A mailed link is built from `publicUrl` alone: anyone can forge a request's Host header. */
export function mailIsOn({ mailFrom, publicUrl }: Config): boolean {
  return mailFrom !== undefined && publicUrl !== undefined;
}

export interface Provider extends Omit<z.infer<typeof providerSchema>, 'audience'> {
  audiences: string[];
}

export function providersOf({ oidc = [] }: Config): Provider[] {
  return [oidc].flat().map(({ issuer, audience, ...rest }) => ({
    ...rest,
    issuer: issuer === GOOGLE.bare ? GOOGLE.issuer : issuer,
    audiences: [...new Set([audience, rest.webClientId ?? []].flat())],
  }));
}
