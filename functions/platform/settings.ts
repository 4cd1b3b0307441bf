import { domainToASCII } from 'node:url';
import { z } from 'zod';
import { appLinksSchema } from './app-links.ts';
import { isIssuerUrl } from './issuer-url.ts';
import { knownFields } from './known-fields.ts';
import { LIMIT_NAMES } from './limits.ts';

/** Google's tokens name their issuer in either of these forms. */
export const GOOGLE = { issuer: 'https://accounts.google.com', bare: 'accounts.google.com' };

export const APNS_ENDPOINTS = {
  production: 'https://api.push.apple.com',
  sandbox: 'https://api.sandbox.push.apple.com',
};

const id = z.string().min(1, 'Expected an id, not empty text');
const count = z.int('Expected a whole number').positive('Expected 1 or more');
const httpUrl = z.url({ protocol: /^https?$/, error: 'Expected a URL that starts with http:// or https://' });

const origin = z
  .string()
  .regex(
    /^(\*|[a-z][a-z\d+.-]*:\/\/[^/*\sA-Z]+)$/,
    'Expected "*", or an origin such as https://example.com, with no path or slash at the end',
  );

const sender = z
  .string()
  .trim()
  .regex(
    /^(?:[^<>\n]*<[^<>\s]+@[^<>\s]+>|[^<>\s]+@[^<>\s]+)$/,
    'Expected play@example.com, or Name <play@example.com>',
  );

const domain = z
  .string()
  .overwrite((typed) => domainToASCII(typed.trim().replace(/\.$/, '')) || typed)
  .regex(/^([a-z\d][a-z\d-]*\.)*[a-z][a-z\d-]*$/, 'Expected a domain, such as reply.example.com');

/** How mail and the web app present themselves. */
export const brandSchema = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,60}$/u, 'Expected a name of 1 to 60 characters, on one line'),
  color: z
    .string()
    .trim()
    .toLowerCase()
    .overwrite((typed) => typed.replace(/^#?([\da-f])([\da-f])([\da-f])$/, '#$1$1$2$2$3$3').replace(/^#?/, '#'))
    .regex(/^#[\da-f]{6}$/, 'Expected a colour such as #1f4e9c')
    .optional(),
  /** The URL of a picture. Its host goes into a Content-Security-Policy, where punctuation has a meaning. */
  logo: z
    .url({
      protocol: /^https?$/,
      hostname: /^[\w.-]+$/,
      normalize: true,
      error: 'Expected the https:// URL of a picture',
    })
    .optional(),
});

/** An OpenID Connect provider. */
export const providerSchema = z.strictObject({
  issuer: z.string().refine((text) => text === GOOGLE.bare || isIssuerUrl(text), 'Expected an https:// URL'),
  /** The client ids that are accepted as a token's audience. */
  audience: z.union([id, z.array(id).min(1).readonly()]),
  /** The URL of the provider's keys. By default, the one in its discovery document. */
  jwksUrl: z.string().refine(isIssuerUrl, 'Expected an https:// URL').optional(),
  /** A public client that may redirect to `URL/oidc/`. It gives the web app a sign-in button. */
  webClientId: id.optional(),
  /** The provider's name on the sign-in button. By default, the issuer's host. */
  name: z.string().min(1).optional(),
});

/**
 * Everything that an operator may set, except secrets, which each host keeps in its own way. A field here is also a
 * flag of `turnseal serve`, with its description as the help (cli/setting-flags.ts), and a prop of the construct
 * (infra/props.ts).
 */
export const settingsSchema = z.strictObject({
  publicUrl: httpUrl.optional().describe('where players reach this server, for links'),
  corsOrigins: z.array(origin).readonly().default(['*']).describe('the origins whose pages may call the API'),
  longPolling: z.boolean().default(false).describe('let ?wait hold a request'),
  retentionDays: z
    .number('Expected a number')
    .positive('Expected more than 0')
    .optional()
    .describe('how long a match is kept after its end (default: for ever)'),
  unattendedSeconds: z
    .number('Expected a number')
    .positive('Expected more than 0')
    .default(10)
    .describe('cancel a match after this much CPU time in turns in which no person moved'),

  guests: z.boolean().default(true).describe('let anyone make an account with a name alone'),
  oidc: z
    .union([providerSchema, z.array(providerSchema).min(1).readonly()])
    .optional()
    .describe(
      'a provider whose ID tokens sign players in, {issuer, audience, jwksUrl?, webClientId?, name?}, or a list',
    ),
  limits: z
    .union([z.boolean(), z.partialRecord(z.enum(LIMIT_NAMES), count)])
    .default(true)
    .describe('the limits for each address and player'),

  brand: brandSchema.optional().describe('your name in mail and in the web app, or {name, color?, logo?}'),
  appLinks: appLinksSchema
    .optional()
    .describe('the phone apps that open links to matches, {apple?: [appId], android?: [{package, fingerprints}]}'),
  mailFrom: sender.optional().describe('the sender of mail, such as "Turnseal <play@example.com>"'),
  mailPerSecond: count.optional().describe('send no more mails than this in a second'),
  replyDomain: domain.optional().describe('take moves as replies to mail, at this domain'),
  webhookUrl: z
    .url('Expected a URL that starts with https://')
    .optional()
    .describe("call this with every player's notifications"),
  allowLocalWebhooks: z
    .boolean()
    .default(false)
    .describe('let webhooks call plain HTTP and private addresses; on a public server, only --webhook-url'),
  fcm: z
    .strictObject({ endpoint: httpUrl.default('https://fcm.googleapis.com').describe('a stand-in for Firebase') })
    .optional()
    .describe('push through Firebase'),
  apns: z
    .strictObject({
      keyId: id.describe("the id of Apple's key"),
      teamId: id.describe('your team at Apple'),
      topic: id.describe("your app's bundle id"),
      endpoint: httpUrl.default(APNS_ENDPOINTS.production).describe('a stand-in for Apple'),
    })
    .optional()
    .describe('push through Apple'),
});

/** The settings, with their defaults filled in. */
export type Config = z.infer<typeof settingsSchema>;

/** Parses settings that another release may have written, and ignores unknown fields. */
export function configFromJson(json: string): Config {
  return settingsSchema.parse(knownFields(settingsSchema, JSON.parse(json)));
}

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
